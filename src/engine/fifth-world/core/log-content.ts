import { pronounsOf } from '../../kernel/pronouns';
import { capitalised, counted, listed, sentence } from '../../kernel/spelling';
import type { Appendix, Standing, LogContent } from '../../kernel/log-content';
import { archetypeOf } from '../book/persons';
import { placeCards } from '../book/places';
import { capacityOf, isAlive } from './awareness';
import { needInWords } from './endgame';
import { ancestorOf, atPlace, descriptorOf, placeName, trueNameOf } from './row';
import { characterOf, type FifthTable } from './table';
import { treeDiagram } from './tree-diagram';

const stanceInWords = { embody: 'embodying', aspire: 'aspiring to', rebel: 'rebelling against', subvert: 'subverting' };

function introduce(table: FifthTable, name: string): string {
  const { card, custom, stance, value, look, scars } = characterOf(table, name);
  const their = capitalised(pronounsOf(table, name).their);
  const role = [card && archetypeOf(card), custom && `${stance ? stanceInWords[stance] : 'bound to'} ${custom}`];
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

function appendices(table: FifthTable): Appendix[] {
  const { characters, family } = table;
  const kin = [...characters].map(([name, sheet]) => {
    const { card, parents, partners } = sheet;
    const about = `${introduce(table, name)}${isAlive(sheet) ? '' : ` ${name} has passed out of the story.`}`;
    return [name, card ? { card } : '', listed(parents), listed(partners), about];
  });
  const atlas = [...placeCards.keys()]
    .filter((card) => trueNameOf(table, card))
    .map((card) => [placeName(table, card), { card }, capitalised(descriptorOf(card)), ancestorOf(table, card) ?? '']);
  const customs = [...family.customs].map(([name, { value = '', ancestor = '', text = '' }]) => [
    name,
    value,
    ancestor,
    text,
  ]);
  return [
    {
      title: 'Family tree',
      diagram: treeDiagram(table),
      columns: ['Name', 'Card', 'Parents', 'Partners', 'Who'],
      rows: kin,
    },
    { title: 'Customs', columns: ['Custom', 'Value', 'Ancestor', 'What we do'], rows: customs },
    { title: 'Atlas', columns: ['True name', 'Card', 'Place', 'Ancestor'], rows: atlas },
  ];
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
  appendices,
};
