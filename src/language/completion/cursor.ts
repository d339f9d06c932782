import type { Edit } from '../../document/edits';
import { lineAt, linesAbove } from '../../document/lines';
import type { Span } from '../../document/nodes';

/*
 * A half-typed line is seldom valid YAML. So a marker is put in place of the word being typed, in each way that could
 * make the line whole, and the parser and the schema say where the marker then stands.
 */

export const marker = '__cursor__';

export interface Repair {
  /** What makes the line whole. The first holds the marker. */
  edits: Edit[];
  /** What a completion must put before its own text, and elsewhere, for this repair. */
  lead: string;
  also: Edit[];
}

export interface Cursor extends Span {
  /** The part of the word that is before the cursor. */
  typed: string;
  /** The column of the word. */
  column: number;
  /** The column of the line's first key. */
  keyColumn: number;
  /** The word already has its colon. */
  hasColon: boolean;
  /** It follows a key on the same line, so it can only be a value. */
  isValue: boolean;
  /** Each list gives at most one answer: that of its first repair to parse. */
  repairs: Repair[][];
}

function openBrackets(before: string): string {
  const closers: string[] = [];
  for (const sign of before.replace(/"[^"]*"/g, '')) {
    if (sign === '[' || sign === '{') closers.unshift(sign === '[' ? ']' : '}');
    else if (sign === closers[0]) closers.shift();
  }
  return closers.join('');
}

/** Finds the word at an offset of a text, which starts at `base` in the file. Undefined within a comment. */
export function cursorAt(text: string, base: number, offset: number): Cursor | undefined {
  const line = lineAt(text, offset - base);
  const [before, after] = [line.text.slice(0, offset - base - line.start), line.text.slice(offset - base - line.start)];
  if (line.text.length > 5000 || /(^|\s)#/.test(before) || /^\s*-$/.test(before)) return undefined;

  const dashes = /^\s*(?:-\s+)*/.exec(before)?.[0] ?? '';
  const key = /^(?![[{])[^:]*:\s+/.exec(before.slice(dashes.length))?.[0] ?? '';
  const isFlow =
    /^[[{]/.test(before.slice(dashes.length + key.length)) || /^\s*([,\]}]|[^\s:]*,\s*$)/.test(key ? '' : after);
  const lead = isFlow ? (/^.*(?:[[{,]\s*|:\s+)/.exec(before)?.[0] ?? dashes) : dashes + key;
  const typed = before.slice(lead.length);
  const isValue = /:\s+$/.test(lead);
  if (typed.endsWith(':')) return undefined;
  const rest = (isFlow ? /^[^,:\]}]*/ : isValue ? /^.*?(?=\s#|$)/ : /^[^:#]*/).exec(after)?.[0].trimEnd() ?? '';
  const hasColon = /^\s*:/.test(after.slice(rest.length));

  const span = { start: offset - typed.length, end: offset + rest.length };
  const repair = (put: string, first = '', also: Edit[] = []): Repair => ({
    edits: [{ ...span, text: `${first}${put}${after.startsWith('#') ? ' ' : ''}` }, ...also],
    lead: first,
    also,
  });
  const found = { ...span, typed, column: lead.length, keyColumn: dashes.length, hasColon, isValue };
  if (isFlow) return { ...found, repairs: [[repair(marker), repair(marker + openBrackets(before))]] };
  if (isValue) return { ...found, repairs: [[repair(marker)]] };

  const asKey = hasColon ? marker : `${marker}: `;
  if (dashes.includes('-')) return { ...found, repairs: [[repair(marker), repair(asKey)]] };
  // A verb that stood alone needs a colon once it has a field.
  const [above] = linesAbove(text, line.start);
  const verbEnd = above && /^\s*-\s+[\w/-]+(?=\s*(#|$))/.exec(above.text)?.[0].length;
  const colon = verbEnd ? [{ start: base + above.start + verbEnd, end: base + above.start + verbEnd, text: ':' }] : [];
  const asField = [repair(asKey), ...(colon.length ? [repair(asKey, '', colon)] : [])];
  return { ...found, repairs: hasColon ? [asField] : [asField, [repair(marker, '- ')]] };
}
