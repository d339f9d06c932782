import { cardInWords, fullDeck, jokers, rankOf, type Card } from '../kernel/cards';
import type { Chance } from '../kernel/chance';
import { bare, card, drawn, many, offering, type Field } from '../kernel/fields';
import { impossible, type Refusal } from '../kernel/problem';
import { listed } from '../kernel/spelling';
import { theReferee } from '../party/table';
import { emit } from './events';
import type { TArray, TUnsafe } from '@sinclair/typebox';
import { move, type DrifterTable } from './table';

export const deckGroup = 'The Fate Deck';

const courtValues: Record<string, number> = { J: 11, Q: 12, K: 13, A: 14 };

export function isJoker(card: Card): boolean {
  return jokers.includes(card);
}

/** A Joker has no value of its own. */
export function valueOf(card: Card): number {
  return isJoker(card) ? 0 : (courtValues[rankOf(card)] ?? Number(rankOf(card)));
}

export function remaining({ drawn }: DrifterTable): Card[] {
  return fullDeck.filter((card) => !drawn.includes(card));
}

export function twoCards(help: string): Field<TArray<TUnsafe<Card>>> {
  const left = offering(card(help, fullDeck), (table: DrifterTable) =>
    remaining(table).map((value) => ({ value, label: cardInWords(value) })),
  );
  // A list keeps the order in which they were drawn, which ticks would not.
  return drawn({ ...many(left), control: 'list' });
}

export function drawTwo(table: DrifterTable, _: unknown, luck: Chance): { drew: Card[] } {
  return { drew: luck.shuffled(remaining(table)).slice(0, 2) };
}

export function repeatRefusal(drew: Card[]): Refusal {
  const index = drew.findIndex((card, place) => drew.indexOf(card) < place);
  const why = `There is only one ${cardInWords(drew[index] ?? '')} in the deck. Give another card.`;
  return index < 0 ? undefined : impossible(why, ['drew', index]);
}

export function drawRefusal(table: DrifterTable, drew: Card[]): Refusal {
  if (drew.length !== 2) return impossible(`This check draws two cards, not ${drew.length}. Give two.`, ['drew']);
  const index = drew.findIndex((card) => table.drawn.includes(card));
  const why = `The ${cardInWords(drew[index] ?? '')} is already drawn. Give another card, or shuffle first.`;
  return index < 0 ? repeatRefusal(drew) : impossible(why, ['drew', index]);
}

export function takeCards(table: DrifterTable, drew: Card[]): void {
  table.drawn.push(...drew);
  if (remaining(table).length >= 2) return;
  table.drawn = [];
  emit(table, 'shuffled', {}, 'The Fate Deck has run out, and is shuffled.');
}

export function cardsInWords(drew: Card[]): string {
  return listed(drew.map((card) => `the ${cardInWords(card)}`));
}

export const shuffle = move({
  fields: { shuffle: bare('Puts every drawn card back') },
  title: 'Shuffle the Fate Deck',
  rule: 'Drawn cards stay out until the Fateweaver shuffles, fewer than two are left, or the game ends.',
  group: deckGroup,
  eagerness: 0.05,
  who: theReferee,
  apply: (table) => void (table.drawn = []),
  narrate: () => 'The Fate Deck is shuffled.',
});
