import { personsDeck } from '../book/persons';
import { placesDeck } from '../book/places';
import { colourOf, fullDeck, numberRanks, rankOf, readCard, readSuit, suitOf, suits } from '../../kernel/cards';
import { card, drawn, suit, type Field } from '../../kernel/fields';
import { fold } from '../../kernel/spelling';
import { applyEffects, tell } from './effects';
import type { TablePart } from './format';
import { cached, type Scope } from './context';
import { listField } from './lists';

const decks = { needs: suits, places: placesDeck, persons: personsDeck, full: fullDeck };
const ranks = [...numberRanks, 'J', 'Q', 'K', 'A'];

/** What can be drawn: a list's entries, or cards. The needs deck is drawn as its four suits. */
export function deckOf({ deck = 'needs', list }: TablePart): readonly string[] {
  return list ?? decks[deck];
}

function rankCalled(typed: string): number {
  return ranks.indexOf(rankOf(readCard(typed) ?? readCard(`${typed} of clubs`) ?? ''));
}

/** The cards of a deck that `7D`, `2D-4D`, `K`, `2-5`, `hearts`, `red` or `joker` means. `else` means none by itself. */
export function cardsMeant(typed: string, deck: readonly string[]): string[] {
  // Left alone, "kings" would read as the king of spades.
  const word = fold(typed).replace(/^(jack|queen|king|ace)s$/, '$1');
  const [one, ofSuit] = [readCard(word), readSuit(word)];
  if (word === 'red' || word === 'black') return deck.filter((drew) => colourOf(drew) === word);
  if (/^jokers?$/.test(word)) return deck.filter((drew) => rankOf(drew) === 'joker');
  if (one && deck !== suits) return deck.filter((drew) => drew === one);
  if (ofSuit) return deck.filter((drew) => (suitOf(drew) ?? drew) === ofSuit);
  const [from = '', to = from] = word.split(/\s*[-–]\s*/);
  const [low, high, only] = [rankCalled(from), rankCalled(to), suitOf(readCard(to) ?? '')];
  return deck.filter((drew) => {
    const rank = suitOf(drew) ? ranks.indexOf(rankOf(drew)) : -1;
    return low >= 0 && rank >= low && rank <= high && (!only || suitOf(drew) === only);
  });
}

/** Each row, with the cards that it means. */
const rowsOf = cached((part: TablePart) =>
  (part.rows ?? []).map((row) => ({ row, cards: row.cards.flatMap((typed) => cardsMeant(typed, deckOf(part))) })),
);

function rowFor(part: TablePart, drew: string): NonNullable<TablePart['rows']>[number] | undefined {
  return (
    rowsOf(part).find(({ cards }) => cards.includes(drew))?.row ??
    part.rows?.find(({ cards }) => cards.map(fold).includes('else'))
  );
}

export function drawField(part: TablePart): Field {
  if (part.list) return listField(part.list);
  return drawn<Field['schema']>(
    deckOf(part) === suits ? suit('The need card drawn') : card('The card drawn', deckOf(part)),
  );
}

export function readRow(scope: Scope, part: TablePart, drew: string): void {
  const row = rowFor(part, drew);
  const within = { ...scope, facts: { ...scope.facts, drew } };
  tell(within, row?.text, row?.story);
  tell(within, undefined, part.story);
  applyEffects(within, row?.effects);
  applyEffects(within, part.effects);
}
