import { hunksIn, keeping } from '../document/merge/hunks';
import type { Refused } from '../engine/kernel/problem';
import { proseOf, readLog } from './log-format';

function proseIn(text: string): string | undefined {
  const log = readLog(text);
  if (log.parts.some(({ isEdited }) => isEdited)) return undefined;
  return proseOf(log)
    .map((prose) => prose.text.trim())
    .filter(Boolean)
    .join('\0');
}

/**
 * Two branches that refresh one log conflict in its generated text. If their prose is the same, either side will do.
 * Otherwise the choice is the group's, and the refusal has the offset of the first conflict.
 */
export function withoutConflicts(text: string): string | (Refused & { start: number }) {
  const hunks = text.includes('<<<<<<<') ? hunksIn(text) : [];
  const [first] = hunks;
  const refused = 'This log holds a merge conflict. Settle it, and then refresh.';
  if (!first) {
    const leftOver = text.search(/^<{7} |^>{7} /m);
    return leftOver < 0 ? text : { refused, start: leftOver };
  }
  const [ours, theirs] = [keeping(text, hunks, 'ours'), keeping(text, hunks, 'theirs')];
  const prose = proseIn(ours);
  const isInProse = proseOf(readLog(text)).some((piece) => hunksIn(piece.text).length);
  if (!isInProse && prose !== undefined && prose === proseIn(theirs)) return ours;
  return { refused, start: first.start };
}

/** The log has conflict markers, and only around generated text. */
export function isSettledByRefresh(text: string): boolean {
  const settled = withoutConflicts(text);
  return typeof settled === 'string' && settled !== text;
}
