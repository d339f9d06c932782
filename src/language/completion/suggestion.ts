import type { TSchema } from '@sinclair/typebox';
import type { Edit } from '../../document/edits';
import type { Span } from '../../document/nodes';
import { renderScalar, type Style } from '../../document/render';
import { plainOptions, type Option } from '../../engine/kernel/fields';
import { foldWord } from '../../engine/kernel/spelling';
import { aboutShape } from '../hover';
import { pairsIn, type Term } from '../terms';
import type { Cursor, Reading } from './cursor';

export interface Suggestion {
  label: string;
  kind: 'move' | 'key' | 'value' | 'snippet';
  /** A few words beside the label, and a longer text beneath the list. Both are plain. */
  detail?: string;
  about?: string;
  /** In snippet syntax. Later lines start at the word's column, less one for each NUL that leads them. */
  lines: string[];
  /** There is more to choose once it is in. */
  continues?: boolean;
  /** What it replaces, if that is less than the whole key or value. */
  span?: Span;
}

export interface Completion extends Span, Omit<Suggestion, 'lines' | 'span'> {
  /** In snippet syntax, with all its indentation. */
  snippet: string;
  /** What the typed word is matched against. */
  filter: string;
  also: Edit[];
}

/** Where the cursor stands, once the schema has had its say. */
export interface Site {
  term: Term;
  cursor: Cursor;
  style: Style;
}

/** Keeps a text from being read as snippet syntax. */
export function literal(text: string): string {
  return text.replace(/[\\$}]/g, '\\$&');
}

export function completed(
  { lines, span, ...suggestion }: Suggestion,
  cursor: Cursor,
  { lead, also }: Reading,
): Completion {
  const margin = (line: string): number => cursor.column + lead.length - (/^\0*/.exec(line)?.[0].length ?? 0);
  const snippet = lines.map((line, index) =>
    index ? ' '.repeat(Math.max(0, margin(line))) + line.replace(/^\0+/, '') : lead + line,
  );
  const { label, detail, kind } = suggestion;
  const filter =
    (/^["']/.exec(span ? '' : cursor.typed)?.[0] ?? '') + (kind === 'value' && detail ? `${label} ${detail}` : label);
  return {
    ...suggestion,
    start: (span ?? cursor).start,
    end: (span ?? cursor).end,
    snippet: snippet.join('\n'),
    filter,
    also,
  };
}

/** A line that starts the next item of the list, its dash standing out to the left of the word. */
export function nextItem(text: string, { dash }: Style): string {
  return '\0'.repeat(dash) + '-'.padEnd(dash) + text;
}

/** The values that a schema alone allows, if they are few enough to list. */
export function optionsOfShape({ type, enum: words, minimum, maximum }: TSchema): Option[] | undefined {
  if (words) return plainOptions((words as string[]).filter(Boolean));
  if (type === 'boolean') return plainOptions(['true', 'false']);
  const count = type === 'integer' ? maximum - minimum + 1 : NaN;
  return count <= 12 ? plainOptions(Array.from({ length: count }, (_, index) => String(minimum + index))) : undefined;
}

export function valueSuggestion({ value, label }: Option, { term, cursor }: Site): Suggestion {
  const isText = term.shape?.type === 'string' || term.shape?.type === undefined;
  const colon =
    term.role === 'name' && !cursor.hasColon
      ? term.within.shape.additionalProperties?.type === 'object'
        ? ':'
        : ': '
      : '';
  const detail = label === value ? undefined : label.replace(` (${value})`, '');
  return {
    label: value,
    kind: 'value',
    detail,
    lines: [literal(isText ? renderScalar(value, term.inFlow) : value) + colon],
  };
}

/** What is already in the list or mapping that the cursor is in. */
export function neighboursOf({ within: { node } }: Term): string[] {
  if (node.kind !== 'list') return pairsIn(node).map(({ key }) => key.text);
  return node.items.flatMap((item) => (item.kind === 'scalar' ? item.text : []));
}

function opening(shape: TSchema, { term, style }: Site): string[] {
  const isFlat = shape.type === 'array' && shape.items?.type === 'string';
  if (shape.type === 'array' && (isFlat || term.inFlow)) return [' [$0]'];
  if (shape.type === 'object') return term.inFlow ? [' {$0\\}'] : ['', ' '.repeat(style.indent)];
  return shape.type === 'array' ? ['', ' '.repeat(style.listIndent) + '-'.padEnd(style.dash)] : [' '];
}

/** The keys that a mapping does not have yet. */
export function keySuggestions(shapes: [string, TSchema][], site: Site): Suggestion[] {
  const present = neighboursOf(site.term).map(foldWord);
  return shapes
    .filter(([key]) => !present.includes(foldWord(key)))
    .map(([key, shape]) => {
      const [rest, ...below] = opening(shape, site);
      const { hasColon } = site.cursor;
      const lines = hasColon ? [literal(key)] : [`${literal(key)}:${rest}`, ...below];
      return {
        label: key,
        kind: 'key',
        detail: shape.description,
        about: aboutShape(shape).join(' '),
        lines,
        continues: !hasColon,
      };
    });
}
