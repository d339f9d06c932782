import type { Span } from './nodes';

/** Replaces a span with a text. */
export interface Edit extends Span {
  text: string;
}

/** Applies edits that do not overlap, and whose offsets all refer to `text` as it is. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  const ordered = inOrder(edits);
  const pieces = ordered.map((edit, index) => text.slice(ordered[index - 1]?.end ?? 0, edit.start) + edit.text);
  return pieces.join('') + text.slice(ordered.at(-1)?.end ?? 0);
}

export function inOrder(edits: readonly Edit[]): Edit[] {
  return edits.toSorted((one, other) => one.start - other.start);
}

export function shifted<Thing extends Span>(thing: Thing, by: number): Thing {
  return { ...thing, start: thing.start + by, end: thing.end + by };
}

/** Adds an edit of the edited text to the edits that made it. It must lie inside one of them, or clear of all. */
export function composed(earlier: readonly Edit[], next: Edit): Edit[] {
  const edits = inOrder(earlier);
  let growth = 0;
  for (const [index, edit] of edits.entries()) {
    const start = edit.start + growth;
    if (next.start < start) break;
    if (next.end <= start + edit.text.length) {
      return edits.with(index, { ...edit, text: applyEdits(edit.text, [shifted(next, -start)]) });
    }
    growth += edit.text.length - (edit.end - edit.start);
  }
  return inOrder([...edits, shifted(next, -growth)]);
}

/** The edits that take back `edits`, once those have been applied to `text`. */
export function inverseOf(edits: readonly Edit[], text: string): Edit[] {
  let growth = 0;
  return inOrder(edits).map(({ start, end, text: inserted }) => {
    const inverse = { start: start + growth, end: start + growth + inserted.length, text: text.slice(start, end) };
    growth += inserted.length - (end - start);
    return inverse;
  });
}
