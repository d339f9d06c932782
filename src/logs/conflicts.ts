import type { Refused } from '../engine/kernel/problem';
import { proseOf, readLog } from './log-format';

const conflict = /^<{7} .*\r?\n([^]*?)(?:^\|{7}.*\r?\n[^]*?)?^={7}\r?\n([^]*?)^>{7} .*(?:\r?\n|$)/gm;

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
  const first = text.search(conflict);
  const refused = 'This log holds a merge conflict. Settle it, and then refresh.';
  if (first < 0) {
    const leftOver = text.search(/^<{7} |^>{7} /m);
    return leftOver < 0 ? text : { refused, start: leftOver };
  }
  const [ours, theirs] = [text.replace(conflict, '$1'), text.replace(conflict, '$2')];
  const prose = proseIn(ours);
  const isInProse = proseOf(readLog(text)).some((piece) => piece.text.search(conflict) >= 0);
  if (!isInProse && prose !== undefined && prose === proseIn(theirs)) return ours;
  return { refused, start: first };
}

/** The log has conflict markers, and only around generated text. */
export function isSettledByRefresh(text: string): boolean {
  const settled = withoutConflicts(text);
  return typeof settled === 'string' && settled !== text;
}
