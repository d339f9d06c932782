import { readSuit, type Suit } from '../../kernel/cards';
import { fold, onOneLine } from '../../kernel/spelling';
import { slot } from '../../kernel/table';
import type { FifthTable, Need } from './table';

/** How a move names a need: by its words or its suit, and by the game that drew it where that is not enough. */
export type NeedReference = { met: string; began?: number };

/** The need that was met last, which has left the family's list. */
export const lastMet = slot('last-met', (): { need?: Need } => ({}));

export function addNeed({ family, game }: FifthTable, suit: Suit, text: string): void {
  const last = family.needs.at(-1);
  family.needs.push({ suit, text, game, ...(last?.game === game && { order: (last.order ?? 0) + 1 }) });
}

export function needCalled({ family }: FifthTable, { met, began }: NeedReference): Need | undefined {
  const bare = (text: string): string => fold(text).replace(/\.$/, '');
  const open = family.needs.filter(({ game }) => game === (began ?? game));
  const ofSuit = open.filter(({ suit }) => suit === readSuit(met));
  return open.find(({ text }) => bare(text) === bare(met)) ?? ofSuit.find(({ text }) => !text.trim()) ?? ofSuit[0];
}

/** The plainest first. */
export function referencesTo({ suit, text, game }: Need): NeedReference[] {
  const met = onOneLine(text) || suit;
  return [{ met }, { met, began: game }, { met: suit, began: game }];
}
