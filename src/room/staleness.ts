import type { SagaFile } from '../document/saga-file';
import { lastGameOf } from '../document/steps';
import { refuse, type Refused } from '../engine/kernel/problem';
import type { Step } from '../engine/kernel/replay';

/** Story lines and "I don't see it" neither go stale nor make other moves stale. */
const asides = new Set(['say', 'veto', 'thread']);

function stepsThatCount(file: SagaFile): Step[] {
  return file.retell(lastGameOf(file), { tell: true }).steps.filter(({ entry }) => !asides.has(entry?.verb ?? ''));
}

/** Names the point that play has reached. Words are no part of it, so they can change at any time. */
export function stampOf(file: SagaFile): string {
  const steps = stepsThatCount(file);
  return `${lastGameOf(file)} ${steps.length} ${steps.at(-1)?.entry?.verb ?? ''}`;
}

/** Refuses a move that was chosen at an earlier point of play, and says what has happened since. */
export function whyStale(file: SagaFile, move: object, seen: string): Refused | undefined {
  if (file.unplayable || asides.has(Object.keys(move)[0] ?? '') || seen === stampOf(file)) return undefined;
  const latest = stepsThatCount(file).at(-1)?.narration;
  return refuse(`The table has moved on, so that was not played.${latest ? ` The last move: ${latest}` : ''}`);
}
