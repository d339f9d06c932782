import type { Bundle } from '../kernel/rule-set';
import { capitalised, listed } from '../kernel/spelling';
import type { Standing, LogContent } from '../kernel/log-content';
import { sheetOf } from '../party/table';
import { sceneHeading, sentences } from '../party/log-content';
import { isBeaten } from './creatures';
import { stats, statTerms, type Creature, type Drifter, type DrifterTable } from './table';

function introduce(table: DrifterTable, name: string): string {
  const { kin, trade, look } = sheetOf(table, name);
  return sentences([trade, kin].filter(Boolean).join(', '), look).join(' ');
}

function statsInWords(sheet: Drifter): string {
  return stats.map((stat) => `${statTerms[stat].short} ${sheet[stat]}`).join(', ');
}

function stateInWords({ hp, maxHp, grit, exhausted }: Drifter): string {
  return `${hp} of ${maxHp} HP, Grit ${grit ? `ud${grit}` : 'spent'}${exhausted ? ', at Disadvantage' : ''}`;
}

export function creatureInWords(met: Creature): string {
  const { hp, maxHp, number, killed, moraleScore, attitude, broken } = met;
  const facts = [
    isBeaten(met) ? 'beaten' : broken ? { flee: 'fled', surrender: 'surrendered' }[broken] : attitude,
    hp !== undefined && `${hp} of ${maxHp} HP`,
    number > 1 && `${number - killed} of ${number} left`,
    moraleScore !== undefined && `Morale ${moraleScore}`,
  ];
  return facts.filter(Boolean).join(', ');
}

function standings(table: DrifterTable): Standing[] {
  return [
    ...table.cast.map((name) => ({ name, note: sheetOf(table, name).gone ?? stateInWords(sheetOf(table, name)) })),
    ...[...table.creatures].map(([name, met]) => ({ name, note: creatureInWords(met) })),
  ];
}

export const logContent: LogContent<DrifterTable> = {
  introduce,
  heading: sceneHeading,
  asides: ['shuffle', 'dismiss'],
  recap: (table) =>
    table.cast.flatMap((name) => {
      const sheet = sheetOf(table, name);
      return sentences((sheet.hp < sheet.maxHp || sheet.exhausted) && `${name} sets out with ${stateInWords(sheet)}`);
    }),
  standings,
  appendices: (table) => [
    {
      title: 'The drifters',
      columns: ['Name', 'Who', 'Stats', 'Abilities', 'Fate'],
      rows: [...table.characters].map(([name, sheet]) => [
        name,
        introduce(table, name),
        statsInWords(sheet),
        listed(sheet.abilities),
        sheet.gone ?? 'still drifting',
      ]),
    },
  ],
};

export function sheetInWords(table: DrifterTable, name: string): string[] {
  const sheet = sheetOf(table, name);
  const gear = listed([...sheet.gear].map(([item, sides]) => (sides ? `${item} ud${sides}` : item)));
  const state = sheet.gone ? `${name} is ${sheet.gone}` : stateInWords(sheet);
  return sentences(introduce(table, name), statsInWords(sheet), state, gear && `Gear: ${gear}`);
}

export const headlines: Bundle['headlines'] = {
  shuffled: false,
  shaken: false,
  'grit-regained': false,
  rested: false,
  died: ({ who }) => `${String(who)} died.`,
  'fought-on': ({ who }) => `${capitalised(String(who))} fought on after all.`,
  'cards-read': ({ who, verdict }) =>
    ({
      miracle: `${String(who)} was granted a miracle.`,
      flee: `${capitalised(String(who))} fled.`,
      surrender: `${capitalised(String(who))} surrendered.`,
    })[String(verdict)],
};
