import type { PartyTable, Throw } from './table';

const throwsKept = 6;

export function showThrow(table: PartyTable, thrown: Omit<Throw, 'dice' | 'cards'> & Partial<Throw>): void {
  table.throws = [...table.throws, { dice: [], cards: [], ...thrown }].slice(-throwsKept);
}

/** Dice as they fell. If only one face `counts`, the first die that shows it is the one. */
export function thrownDice(dice: number[], rolled: number[], counts?: number): Throw['dice'] {
  const kept = counts === undefined ? undefined : rolled.indexOf(counts);
  return dice.map((sides, index) => ({ sides, face: rolled[index] ?? 0, counts: (kept ?? index) === index }));
}
