import type { Static, TInteger } from '@sinclair/typebox';
import { fullDeck } from '../kernel/cards';
import { die, sidesOf } from '../kernel/dice';
import { choice } from '../kernel/fields';
import { asProblem, asWarning, type Problem } from '../kernel/problem';
import type { SheetKeys } from '../kernel/rule-set';
import {
  byNameShape,
  cardShape,
  flagShape,
  listShape,
  nameShape,
  numberShape,
  sheetShape,
  wordsShape,
} from '../kernel/shapes';
import { capitalised, listed } from '../kernel/spelling';
import type { BaseCharacter } from '../kernel/table';
import type { Mapping } from '../kernel/normalize';
import { goneShape } from '../party/table';
import { repeatRefusal } from './fate-deck';
import { fullGrit, stats, statTerms, type DrifterTable, type Stat } from './table';
import { usageDie } from './usage';

const usualStat = 10;

export function perStat<Value>(valueOf: (stat: Stat, index: number) => Value): Record<Stat, Value> {
  return Object.fromEntries(stats.map((stat, index) => [stat, valueOf(stat, index)])) as Record<Stat, Value>;
}

export function statShape(stat: Stat): TInteger {
  return numberShape(`${capitalised(stat)}, where lower is better. ${statTerms[stat].covers}`, 1, 20);
}

/** A low Stamina is a good one, so it gives more. */
export function usualHp(stamina: number): number {
  return Math.max(1, 20 - stamina);
}

/** A usage die, or the word for having none. */
function dieOr(word: string, { schema }: typeof usageDie): typeof usageDie {
  return choice(schema.description ?? '', [...schema.enum, word], { 'x-synonyms': schema['x-synonyms'] });
}

export const gritDie = dieOr('spent', die('The Grit Die; ud8 when full', fullGrit, 'ud'));
const gearDie = dieOr('lasting', usageDie).schema;

const character = sheetShape('A drifter', {
  kin: nameShape('The people that the drifter comes from'),
  trade: nameShape('What the drifter does for a living'),
  look: wordsShape('How the drifter looks'),
  ...perStat(statShape),
  drew: listShape('The cards that the stats were drawn from', cardShape('A card', fullDeck)),
  hp: numberShape('Full HP; 20 less Stamina unless stated', 1),
  'hp-left': numberShape('The HP to start with; full unless stated'),
  grit: gritDie.schema,
  exhausted: flagShape('Grit ran out, and there has been no long rest since'),
  gone: goneShape,
  abilities: listShape('The abilities of kin and trade', nameShape('An ability')),
  gear: byNameShape('What is carried, each with its usage die or "lasting"', nameShape('A piece of gear'), {
    ...gearDie,
    'x-synonyms': { ...gearDie['x-synonyms'], '': 'lasting' },
  }),
});

export const sheets: SheetKeys = {
  character: character.properties,
  game: { fateweaver: nameShape('Who is the Fateweaver') },
};

export function welcomeDrifter(table: DrifterTable, name: string, raw: Mapping): Problem[] {
  const sheet = raw as Static<typeof character> & BaseCharacter;
  const { player, pronouns, look, kin, trade, stamina = usualStat, hp = usualHp(stamina) } = sheet;
  const grit = sheet.grit ? sidesOf(sheet.grit) : fullGrit;
  table.characters.set(name, {
    ...{ player, pronouns, look, kin, trade, gone: sheet.gone, grit, exhausted: sheet.exhausted ?? grit === 0 },
    ...{ hp: Math.min(hp, sheet['hp-left'] ?? hp), maxHp: hp },
    ...perStat((stat) => sheet[stat] ?? usualStat),
    abilities: [...new Set(sheet.abilities)],
    gear: new Map(Object.entries(sheet.gear ?? {}).map(([item, die]) => [item, sidesOf(die)])),
  });
  const missing = stats.filter((stat) => sheet[stat] === undefined).map(capitalised);
  const message = `${name}'s sheet gives no ${listed(missing, 'or')}, so ${usualStat} is used.`;
  const repeated = repeatRefusal(sheet.drew ?? []);
  return [...(missing.length ? [asWarning(message)] : []), ...(repeated ? [asProblem(repeated)] : [])];
}
