import { fold, listed, quoted } from '../../../kernel/spelling';
import { suits } from '../../../kernel/cards';
import { isOpen } from '../../../kernel/propose';
import type { TablePart } from '../format';
import { partsOf } from '../context';
import { cardsMeant, deckOf } from '../tables';
import { error, unknown, warning, type BundleProblem, type Vocabulary } from './vocabulary';

function some(cards: readonly string[]): string {
  return listed(cards.length > 12 ? [...cards.slice(0, 10), `${cards.length - 10} more`] : cards);
}

function rowProblems(id: string, part: TablePart): BundleProblem[] {
  const deck = deckOf(part);
  const rowOf = new Map<string, number>();
  const problems: BundleProblem[] = [];
  let otherwise: BundleProblem['path'] | undefined;
  let isUnread = false;
  for (const [row, { cards }] of (part.rows ?? []).entries()) {
    for (const [index, typed] of cards.entries()) {
      const path = ['tables', id, 'rows', row, 'cards', index];
      if (fold(typed) === 'else') {
        if (otherwise) problems.push(error(path, 'This table has "else" twice. Keep one of the two.'));
        otherwise = path;
        continue;
      }
      const meant = cardsMeant(typed, deck);
      const twice = meant.filter((card) => (rowOf.get(card) ?? row) !== row);
      if (!meant.length) {
        isUnread = true;
        const hint =
          deck === suits ? ' For whole cards, give the table "deck: full".' : ' Cards are written 7D, 2D-4D, K or 2-5.';
        const complaint = `${quoted(typed)} means no card of the ${part.deck ?? 'needs'} deck.${hint}`;
        problems.push(unknown(path, complaint, typed, [...suits, 'red', 'black', 'else']));
      } else if (twice.length) {
        const first = (rowOf.get(twice[0] ?? '') ?? 0) + 1;
        const why = `This overlaps row ${first}, which already has ${some(twice)}. Give each card one row.`;
        problems.push(error(path, why));
      }
      for (const card of meant) rowOf.set(card, rowOf.get(card) ?? row);
    }
  }
  const gap = deck.filter((card) => !rowOf.has(card));
  if (gap.length && !otherwise && !isUnread) {
    const why = `This table has a gap: no row has ${some(gap)}. Add them to a row, or add a row with "cards: else".`;
    problems.push(error(['tables', id, 'rows'], why, { inKey: true }));
  }
  if (otherwise && !gap.length)
    problems.push(warning(otherwise, 'The other rows leave no card for "else". Remove this row.'));
  return problems;
}

function listProblems(id: string, { list = [], ...part }: TablePart): BundleProblem[] {
  const at = ['tables', id];
  const strays = (['rows', 'deck'] as const).flatMap((key) =>
    part[key]
      ? error([...at, key], `A table with a "list" needs no "${key}". Keep one of the two.`, { inKey: true })
      : [],
  );
  const entries = list.flatMap((entry, index) => {
    const first = list.findIndex((other) => fold(other) === fold(entry));
    const why = isOpen(entry)
      ? `In a saga, ${quoted(entry)} asks for a draw, so it cannot be an entry. Put it in other words.`
      : first < index && `This is entry ${first + 1} again. Remove it, or put it in other words.`;
    return why ? error([...at, 'list', index], why) : [];
  });
  const empty = list.length ? [] : [error([...at, 'list'], 'This list is empty. Add its entries.', { inKey: true })];
  return [...strays, ...entries, ...empty];
}

/** A table has a list, or exactly one row for every card of its deck. */
export function tableProblems({ context }: Vocabulary): BundleProblem[] {
  return partsOf(context, 'tables').flatMap(({ id, part }) => {
    if (part.list) return listProblems(id, part);
    const why = 'This table has nothing to draw. Give it a "list", or "rows" with their cards.';
    return part.rows ? rowProblems(id, part) : error(['tables', id], why, { inKey: true });
  });
}
