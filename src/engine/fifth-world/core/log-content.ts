import { pronounsOf } from '../../kernel/pronouns';
import { capitalised, counted, sentence } from '../../kernel/spelling';
import type { Standing, LogContent } from '../../kernel/log-content';
import { capacityOf, isAlive } from './awareness';
import { needInWords } from './endgame';
import { atPlace, placeName } from './row';
import { characterOf, type FifthTable } from './table';
import { treeDiagram } from './tree-diagram';
import { personCardName } from './wording';

const stanceInWords = { embody: 'embodying', aspire: 'aspiring to', rebel: 'rebelling against', subvert: 'subverting' };

function introduce(table: FifthTable, name: string): string {
  const { card, custom, stance, value, look, scars } = characterOf(table, name);
  const their = capitalised(pronounsOf(table, name).their);
  const role = [
    card && personCardName(table, card),
    custom && `${stance ? stanceInWords[stance] : 'bound to'} ${custom}`,
  ];
  const sentences = [
    capitalised(role.filter(Boolean).join(', ')),
    value && `${their} highest value is ${value}`,
    scars > 0 && `${their} body bears ${counted(scars, 'scar')}`,
    look?.trim(),
  ];
  return sentences.flatMap((text) => (text ? sentence(text) : [])).join(' ');
}

function recap({ family, cast, characters }: FifthTable): string[] {
  const unmet = family.needs.map((need) => sentence(needInWords(need)));
  const wonders = cast.flatMap((name) =>
    (characters.get(name)?.wonders ?? []).map(({ text }) => `We still wonder about ${name}: ${sentence(text)}`),
  );
  return [...(unmet.length ? [`Still unmet: ${unmet.join(' ')}`] : []), ...wonders];
}

function standings(table: FifthTable): Standing[] {
  const cast = table.cast.map((name): Standing => {
    const sheet = characterOf(table, name);
    const { card, awareness: held, scars: closed, at } = sheet;
    if (!isAlive(sheet)) return { name, card, note: 'out of the story' };
    const gauge = { of: 'awareness', held, capacity: capacityOf(sheet), closed };
    return { name, card, gauge, note: at && atPlace(table, at) };
  });
  const row = table.row.map(({ place, awareness }) => ({
    name: capitalised(placeName(table, place)),
    card: place === 'home' ? undefined : place,
    gauge: { of: 'awareness', held: awareness },
  }));
  return [...cast, ...row];
}

/** The core game in logs and in the chronicle. */
export const logContent: LogContent<FifthTable> = {
  introduce,
  recap,
  heading: (table, { encounter }) =>
    typeof encounter === 'string'
      ? `${encounter} ${atPlace(table, table.characters.get(encounter)?.at ?? 'home')}`
      : undefined,
  closing: ['endgame'],
  asides: ['draw', 'call', 'first', 'extend'],
  standings,
  tree: treeDiagram,
};
