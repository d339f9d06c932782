import type { Span } from '../document/nodes';
import { proseOf, type Log } from './log-format';

/** `@Reed`, `@[The Open Fire]` or `@[place: Heron]` in a log's prose. */
export interface Annotation extends Span {
  /** What it says between its brackets, without the escapes. */
  label: string;
}

/** An apostrophe inside a word is part of it, as in K'ree, but not that of "Reed's" or "Reed'll". */
const restOfWord = String.raw`(?:[\p{L}\p{M}\p{N}]|['’](?!(?:[sSdD]|ll|re|ve)(?![\p{L}\p{M}]))\p{L})*`;
const word = String.raw`[\p{L}\p{N}]${restOfWord}`;
const wordEnd = new RegExp(`^${restOfWord}`, 'u');
const bareName = String.raw`${word}(?:-${word})*[♣♥♦♠]?`;
const annotation = new RegExp(String.raw`@(?:(${bareName})|\[((?:\\.|[^\\\]\n]){1,300})\](?!\())`, 'uy');
const wholeBareName = new RegExp(`^${bareName}$`, 'u');

/** After one of these, an `@` is part of an address or is escaped. */
function canStartAt(text: string, offset: number): boolean {
  return !/[\p{L}\p{M}\p{N}\\/@]$/u.test(text.slice(Math.max(0, offset - 2), offset));
}

export function annotationAt(text: string, start: number): Annotation | undefined {
  annotation.lastIndex = start;
  const [whole, bare, bracketed = ''] = annotation.exec(text) ?? [];
  const label = bare ?? bracketed.replace(/\\([!-/:-@[-`{-~])/g, '$1').trim();
  return whole && label && canStartAt(text, start) ? { start, end: start + whole.length, label } : undefined;
}

/** An annotation that reads back as this label, and that a reader without our plugin takes for no markup. */
export function writeAnnotation(label: string, bracketed = false): string {
  if (!bracketed && wholeBareName.test(label)) return `@${label}`;
  return `@[${label.replace(/\s+/g, ' ').replace(/[\\[\]<>`*_&|~$]/g, '\\$&')}]`;
}

/** Fenced code, comments, code spans and the addresses of links, in which an `@` means nothing. */
const verbatim =
  /^[ >]*(`{3,}(?=[^`\n]*$)|~{3,})[^]*?(?:^[ >]*\1|(?![^]))|<!--[^]*?-->|(?<![`\\])(`+)(?!`)(?:[^\n]|\n(?!\s*\n)){1,2000}?(?<!`)\2(?!`)|\]\([^\s)]*\)|@/gm;

export function annotationsIn(log: Log): Annotation[] {
  return proseOf(log).flatMap(({ start, text }) => {
    const found: Annotation[] = [];
    verbatim.lastIndex = 0;
    for (let match = verbatim.exec(text); match; match = verbatim.exec(text)) {
      const here = match[0] === '@' ? annotationAt(text, match.index) : undefined;
      if (!here) continue;
      found.push({ ...here, start: start + here.start, end: start + here.end });
      verbatim.lastIndex = here.end;
    }
    return found;
  });
}

/** The annotation that is being typed at an offset of a line: from its `@` to where a completion should end. */
export function annotationBeingTyped(line: string, offset: number): (Span & { isBracketed: boolean }) | undefined {
  const typed = /@(?:(\[)[^\]@]{0,300}|[\p{L}\p{M}\p{N}'’-]{0,300})$/u.exec(line.slice(0, offset));
  if (!typed || !canStartAt(line, typed.index)) return undefined;
  const rest = (typed[1] ? /^[^[\]@]{0,40}\]/ : wordEnd).exec(line.slice(offset))?.[0] ?? '';
  return { start: typed.index, end: offset + rest.length, isBracketed: typed[1] !== undefined };
}
