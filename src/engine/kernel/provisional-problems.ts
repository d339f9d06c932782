import type { Problem } from './problem';
import { slot, type Table } from './table';

/** The name of each `provisional` problem on the sheets that later play has shown to be none. */
export const clearedProblems = slot<string[]>('cleared-problems', () => []);

/** The problems that remain, given the table after the last move. */
export function remainingProblems(problems: Problem[], table: Table): Problem[] {
  return problems.filter(({ provisional }) => !provisional || !clearedProblems(table).includes(provisional));
}
