import type { Span } from '../nodes';
import type { Source } from '../source';

/** The key under which a bundle holds the whole texts of those that it depends on. */
export const packKey = 'packed-bundles';

/** The file that a packed text stands in, and where a span of that text is in the file. */
export interface Holder {
  source: Source;
  spanOf(span: Span): Span;
}

/** For the text of the item at `start`. If a tool has rewritten its block in quotes, all of it is at that start. */
export function holderOf(source: Source, start: number, packed: string): Holder {
  const { text } = source;
  const ends = [...text.slice(start).matchAll(/\r?\n|$/g)].map(({ index }) => start + index);
  const lines = packed.split('\n');
  const offsetOf = (offset: number): number => {
    const before = packed.slice(0, offset).split('\n');
    const [line = '', end] = [lines[before.length - 1], ends[before.length]];
    const isThere = text[start] === '|' && end !== undefined && text.endsWith(line, end);
    return isThere ? end - line.length + (before.at(-1)?.length ?? 0) : start;
  };
  return { source, spanOf: (span) => ({ start: offsetOf(span.start), end: offsetOf(span.end) }) };
}
