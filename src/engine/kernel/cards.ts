import { fold, remembering } from './spelling';

export const suits = ['clubs', 'hearts', 'diamonds', 'spades'] as const;
export type Suit = (typeof suits)[number];
export type Colour = 'red' | 'black';

/** A card as we write it: `7D`, `10S`, `KC`, `red joker`. */
export type Card = string;

export const numberRanks = ['2', '3', '4', '5', '6', '7', '8', '9', '10'];
export const jokers = ['red joker', 'black joker'];

const rankWords: Record<string, string> = {
  ...{ 2: 'two', 3: 'three', 4: 'four', 5: 'five', 6: 'six', 7: 'seven', 8: 'eight', 9: 'nine', 10: 'ten' },
  ...{ J: 'jack', Q: 'queen', K: 'king', A: 'ace' },
};
const pips: Record<Suit, string> = { clubs: '♣♧', hearts: '♥♡', diamonds: '♦♢', spades: '♠♤' };
const suitsByLetter: Record<string, Suit> = { C: 'clubs', H: 'hearts', D: 'diamonds', S: 'spades' };

/** The cards of these ranks, suit by suit. */
export function cardsOf(ranks: readonly string[]): Card[] {
  return Object.keys(suitsByLetter).flatMap((letter) => ranks.map((rank) => rank + letter));
}

export const fullDeck: readonly Card[] = [...cardsOf([...numberRanks, 'J', 'Q', 'K', 'A']), ...jokers];
const deck = new Set(fullDeck);

/** Undefined for a joker, and for anything that is not a card. */
export function suitOf(card: Card): Suit | undefined {
  return deck.has(card) ? suitsByLetter[card.slice(-1)] : undefined;
}

export function rankOf(card: Card): string {
  return jokers.includes(card) ? 'joker' : card.slice(0, -1);
}

export function colourOf(cardOrSuit: string): Colour {
  const suit = suitOf(cardOrSuit) ?? cardOrSuit;
  return suit === 'hearts' || suit === 'diamonds' || suit === 'red joker' ? 'red' : 'black';
}

export function pipOf(suit: Suit): string {
  return pips[suit].charAt(0);
}

/** "seven of diamonds". */
export function cardInWords(card: Card): string {
  const suit = suitOf(card);
  return suit ? `${rankWords[rankOf(card)]} of ${suit}` : card;
}

const bare = remembering((typed) => fold(typed).replace(/^the |\bof\b|[-\s_]|\uFE0E|\uFE0F/g, ''));

function spellingsOfSuit(suit: Suit): string[] {
  return [suit, suit.slice(0, -1), suit.charAt(0), ...pips[suit]];
}

function spellingsOfCard(card: Card): string[] {
  const suit = suitOf(card);
  const [heads, tails] = suit
    ? [[rankOf(card), rankWords[rankOf(card)] ?? ''], spellingsOfSuit(suit)]
    : [
        [colourOf(card), card.charAt(0)],
        ['joker', 'jkr', 'j'],
      ];
  return heads.flatMap((head) => tails.flatMap((tail) => [bare(head + tail), bare(tail + head)]));
}

const cardSpellings = new Map(fullDeck.flatMap((card) => spellingsOfCard(card).map((typed) => [typed, card] as const)));
const suitSpellings = new Map(suits.flatMap((suit) => spellingsOfSuit(suit).map((typed) => [typed, suit] as const)));

/** Reads a card as people type it: `7d`, `7♦`, `seven of diamonds`, `RJkr`. */
export function readCard(typed: string): Card | undefined {
  return deck.has(typed) ? typed : cardSpellings.get(bare(typed));
}

/** Reads a suit, or the ace that stands for it. */
export function readSuit(typed: string): Suit | undefined {
  const card = readCard(typed);
  return card && rankOf(card) === 'A' ? suitOf(card) : suitSpellings.get(bare(typed));
}
