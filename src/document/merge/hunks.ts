import { applyEdits } from '../edits';
import type { Span } from '../nodes';

export type Side = 'ours' | 'theirs';

/** One conflict in a text, from its first marker to the end of its last. */
export interface Hunk extends Span, Record<Side, string> {
  /** The reason that Fifth's merge wrote on the first marker. */
  why?: string;
}

/** Git's markers are longer where `conflict-marker-size` says so, and the diff3 styles add one before the base. */
export function isMarker(line: string): boolean {
  return /^(([<>|])\2{6,}( .*)?|={7,})\s*$/.test(line);
}

/** The conflicts whose markers are whole. */
export function hunksIn(text: string): Hunk[] {
  const hunks: Hunk[] = [];
  let open: (Hunk & { part: Side | 'base' }) | undefined;
  for (const { 0: line, index } of text.matchAll(/[^\n]*\n|[^\n]+/g)) {
    const marker = isMarker(line) ? line[0] : undefined;
    if (marker === '<' && open?.part !== 'base') {
      open = { start: index, end: index, ours: '', theirs: '', why: /^<+ ours: (.+)/.exec(line)?.[1], part: 'ours' };
    } else if (!open) continue;
    else if (marker === '|' && open.part === 'ours') open.part = 'base';
    else if (marker === '=' && open.part !== 'theirs') open.part = 'theirs';
    else if (marker === '>' && open.part === 'theirs') {
      const { start, ours, theirs, why } = open;
      hunks.push({ start, end: index + line.length, ours, theirs, why });
      open = undefined;
    } else if (open.part !== 'base') open[open.part] += line;
  }
  return hunks;
}

/** The text with one side kept in each of these conflicts. */
export function keeping(text: string, hunks: Hunk[], side: Side): string {
  return applyEdits(
    text,
    hunks.map((hunk) => ({ start: hunk.start, end: hunk.end, text: hunk[side] })),
  );
}

/** Lines of YAML as comments, for words that cannot stand where they were written. */
export function asComments(lines: string): string {
  return lines.replace(/^( *)(?=\S)/gm, '$1# ');
}
