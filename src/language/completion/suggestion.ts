import type { TSchema } from '@sinclair/typebox';
import type { Edit } from '../../document/edits';
import type { Span } from '../../document/nodes';
import { renderScalar, type Style } from '../../document/render';
import { plainOptions, type Option } from '../../engine/kernel/fields';
import { foldWord } from '../../engine/kernel/spelling';
import { aboutShape } from '../hover';
import { pairsIn, type Term } from '../terms';
import type { Cursor, Repair } from './cursor';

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

/** Where the cursor is, and what the schema expects there. */
export interface CursorContext {
  term: Term;
  cursor: Cursor;
  style: Style;
}

/** Keeps a text from being read as snippet syntax. */
export function literal(text: string): string {
  return text.replace(/[\\$}]/g, '\\$&');
}

export function completed({ lines, span, ...suggestion }: Suggestion, cursor: Cursor, repair: Repair): Completion {
  const { lead, also } = repair;
  const margin = (line: string): number => cursor.column + lead.length - (/^\0*/.exec(line)?.[0].length ?? 0);
  const snippet = lines.map((line, index) =>
    index ? ' '.repeat(Math.max(0, margin(line))) + line.replace(/^\0+/, '') : lead + line,
  );
  const { label, detail, kind } = suggestion;
  const { start, end } = span ?? cursor;
  const quote = /^["']/.exec(span ? '' : cursor.typed)?.[0] ?? '';
  const filter = quote + (kind === 'value' && detail ? `${label} ${detail}` : label);
  return { ...suggestion, start, end, snippet: snippet.join('\n'), filter, also };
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

export function valueSuggestion({ value, label }: Option, { term, cursor }: CursorContext): Suggestion {
  const isText = term.shape?.type === 'string' || term.shape?.type === undefined;
  const text = literal(isText ? renderScalar(value, term.inFlow) : value);
  const colon = term.within.shape.additionalProperties?.type === 'object' ? ':' : ': ';
  const lines = [term.role === 'name' && !cursor.hasColon ? text + colon : text];
  return { label: value, kind: 'value', detail: label === value ? undefined : label.replace(` (${value})`, ''), lines };
}

/** What is already in the list or mapping that the cursor is in. */
export function neighboursOf({ within: { node } }: Term): string[] {
  if (node.kind !== 'list') return pairsIn(node).map(({ key }) => key.text);
  return node.items.flatMap((item) => (item.kind === 'scalar' ? item.text : []));
}

function opening(shape: TSchema, { term, style }: CursorContext): string[] {
  const isFlat = shape.type === 'array' && shape.items?.type === 'string';
  if (shape.type === 'array' && (isFlat || term.inFlow)) return [' [$0]'];
  if (shape.type === 'object') return term.inFlow ? [' {$0\\}'] : ['', ' '.repeat(style.indent)];
  return shape.type === 'array' ? ['', ' '.repeat(style.listIndent) + '-'.padEnd(style.dash)] : [' '];
}

/** The keys that a mapping does not have yet. */
export function keySuggestions(shapes: [string, TSchema][], context: CursorContext): Suggestion[] {
  const present = neighboursOf(context.term).map(foldWord);
  return shapes
    .filter(([key]) => !present.includes(foldWord(key)))
    .map(([key, shape]) => {
      const [rest, ...below] = opening(shape, context);
      const { hasColon } = context.cursor;
      const lines = hasColon ? [literal(key)] : [`${literal(key)}:${rest}`, ...below];
      const about = aboutShape(shape).join(' ');
      return { label: key, kind: 'key', detail: shape.description, about, lines, continues: !hasColon };
    });
}
