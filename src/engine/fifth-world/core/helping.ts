import { character, optional } from '../../kernel/fields';
import { refuse, refuseAt, type Refusal } from '../../kernel/problem';
import { alternatives } from '../../kernel/spelling';
import { needsAble } from './presence';
import { inPlay } from './row';
import { characterOf, duringGame, move, type FifthTable } from './table';
import { whoseTurn } from './turns';

function beside(table: FifthTable, name: string): string[] {
  const { at } = characterOf(table, name);
  return inPlay(table).filter((other) => other !== name && characterOf(table, other).at === at);
}

/** For whom she pays unless she says: whoever has the turn, or else whoever beside her has the least. */
function neediest(table: FifthTable, by: string): string | undefined {
  const held = (name: string): number => (name === whoseTurn(table) ? -1 : characterOf(table, name).awareness);
  return beside(table, by).sort((one, other) => held(one) - held(other))[0];
}

export function coverRefusal(table: FifthTable, by: string, whom: string | undefined): Refusal {
  if (!inPlay(table).includes(by)) return `${by} is not at the table. Someone who is can pay.`;
  const others = beside(table, by);
  if (!others.length) return `Nobody is with ${by}. A character can pay only for someone at the same place.`;
  if (whom === undefined || !others.includes(whom))
    return refuse(`${by} can pay only for someone else at the same place: ${alternatives(others)}.`, ['for']);
  const isSpare = characterOf(table, by).awareness > table.covers.filter((cover) => cover.by === by).length;
  return (
    needsAble(table, by) ??
    refuseAt(needsAble(table, whom), 'for') ??
    (isSpare ? undefined : `${by} has no awareness to spare. Someone else here can pay.`)
  );
}

export function coverInWords(by: string, whom: string | undefined): string {
  return `${by} offers a moment of awareness for what ${whom} does next.`;
}

export const cover = move({
  fields: { cover: character('Who pays', inPlay), for: optional(character('For whom', inPlay)) },
  title: 'Offer to pay for someone',
  rule: 'Whenever a character spends awareness, on a question or anything else, someone at the same place may pay instead. Offer first: the next moment that she spends in this turn is yours. An offer that is not used costs nothing.',
  page: 9,
  group: 'Ask',
  asks: ['for'],
  eagerness: (table, { for: whom = '' }) => (table.characters.get(whom)?.awareness ? 0.03 : 0.5),
  when: duringGame,
  // Outside an encounter there is seldom anything to pay for, so it is offered only for someone who has run out.
  candidates: (table) =>
    inPlay(table).flatMap((by) => {
      const { phase, encounter } = table;
      const isHere = phase === 'encounter' && characterOf(table, by).at === encounter?.place;
      const whom = isHere ? neediest(table, by) : beside(table, by).find((name) => !characterOf(table, name).awareness);
      return whom && (isHere || phase !== 'encounter') ? { cover: by, for: whom } : [];
    }),
  label: ({ cover: by }) => `${by} offers to pay`,
  draw: (table, { cover: by = '' }) => (table.characters.has(by) ? { for: neediest(table, by) } : {}),
  refusal: (table, { cover: by, for: whom = neediest(table, by) }) => coverRefusal(table, by, whom),
  apply: (table, { cover: by, for: whom = neediest(table, by) ?? '' }) => void table.covers.push({ by, whom }),
  narrate: ({ cover: by, for: whom }, table) => coverInWords(by, whom ?? neediest(table, by)),
});
