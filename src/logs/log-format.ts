import type { Span } from '../document/nodes';
import { singleSpaced } from '../engine/kernel/spelling';
import { decoded, encoded } from './markdown';
import { hashOf } from './fingerprint';
import { holdsOnly, sagaLink, unformatted } from './wording';

/** A log is its head, the steps before the first scene, each scene, and the steps after the last. */
export type Role = 'log' | 'opening' | 'scene' | 'ending';

/** What a part's opening comment records. */
export interface Marks {
  /** The path from the log's folder to the saga. */
  saga?: string;
  /** A hash of the saga's seed, by which a moved saga finds its logs. */
  of?: string;
  game?: string;
  id?: string;
  /** From `writeFingerprint`. */
  print?: string;
  gone?: string;
}

/** Generated text. */
export interface GeneratedPart {
  role: Role;
  marks: Marks;
  body: string;
}

/** A part as it stands in a file. Its span runs from its first comment to the end of its last. */
export interface LogPart extends GeneratedPart, Span {
  /** The hash of the body as it was generated. */
  checksum: string;
  /** From `lineHashesOf`, as it was generated. The logs of version 0.1 have none. */
  lines?: string;
  readonly isEdited: boolean;
  /** Empty if its last comment has been deleted. */
  closing: string;
  /** The group's own text, from here to the next part. */
  prose: string;
}

export interface Log {
  /** The group's own text before the first part. */
  preamble: string;
  parts: LogPart[];
  head?: LogPart;
}

export const closingComment = '<!-- fifth end -->';
const openingComment = /<!--\s+fifth\s+(log|opening|scene|ending)((?:\s+[a-z]+=[^\s>]*)*)\s+seal=([0-9a-z]{8})\s+-->/g;

/** The line that a part's one link to the saga goes to. In the saga's own text a `#` is escaped. */
const linkedLine = /#(?<!\\#)L\d+(?=\))/;

/**
 * Spacing does not count, so that a formatter is no edit. Nor does the linked line, or a new character on the sheets
 * would change the first comment of every part, and git would find conflicts right beside the prose.
 */
export function checksumOf(body: string): string {
  return hashOf(singleSpaced(body.replace(linkedLine, '').normalize('NFC')).trim(), 8);
}

export function openingOf({ role, marks, lines }: Pick<LogPart, 'role' | 'marks' | 'lines'>, checksum: string): string {
  const written = Object.entries({ ...marks, lines }).map(([key, value]) =>
    value === undefined ? '' : ` ${key}=${encoded(value)}`,
  );
  return `<!-- fifth ${role}${written.join('')} seal=${checksum} -->`;
}

/** Whether any of it was generated. Other markdown is left alone. */
export function isLog(text: string): boolean {
  return text.search(openingComment) >= 0 || /<\/sub>\s+<!-- fifth end -->/.test(text);
}

/** A log's first comment nearly always ends within so many characters. */
const usualStart = 1000;

/** As `isLog`, in any encoding: our comments are ASCII, which UTF-16 only spreads out. */
export function holdsLog(bytes: Uint8Array): boolean {
  const holds = (some: Uint8Array): boolean => isLog(new TextDecoder().decode(some).replaceAll('\0', ''));
  return holds(bytes.subarray(0, usualStart)) || holds(bytes);
}

function marksOf(written: string): Marks & { lines?: string } {
  const pairs = [...written.matchAll(/\s(\w+)=(\S*)/g)];
  return Object.fromEntries(pairs.map(([, key, value = '']) => [key, decoded(value)]));
}

function isAsGenerated(body: string, checksum: string, lines?: string): boolean {
  if (checksumOf(body) === checksum || checksumOf(unformatted(body)) === checksum) return true;
  return lines !== undefined && holdsOnly(body, lines);
}

/** Every character of the text ends up in the preamble, a comment, a body or a part's prose. */
export function readLog(text: string): Log {
  const openings = [...text.matchAll(openingComment)];
  const parts = openings.map((opening, index): LogPart => {
    const [comment, role, written = '', checksum = ''] = opening;
    const rest = text.slice(opening.index + comment.length, openings[index + 1]?.index);
    const closing = rest.includes(closingComment) ? closingComment : '';
    // Every body ends in small print, which shows where a deleted comment stood.
    const body = closing ? rest.slice(0, rest.indexOf(closing)) : (/^[^]*?\n<sub>[^<]*<\/sub>/.exec(rest)?.[0] ?? rest);
    const { lines, ...marks } = marksOf(written);
    let isEdited: boolean | undefined;
    return {
      role: role as Role,
      marks,
      lines,
      body,
      checksum,
      // It takes hashing, and is seldom asked of a part that still reads as the saga has it.
      get isEdited() {
        return (isEdited ??= !isAsGenerated(body, checksum, lines));
      },
      closing,
      prose: rest.slice(body.length + closing.length),
      start: opening.index,
      end: opening.index + comment.length + body.length + closing.length,
    };
  });
  return { preamble: text.slice(0, openings[0]?.index), parts, head: parts.find(({ role }) => role === 'log') };
}

/** Enough of a log to tell which saga and game it is about: its start if the head is there, or else all of it. */
export function readLogStart(text: string): Log {
  const start = readLog(text.slice(0, usualStart));
  return start.head ? start : readLog(text);
}

/** The group's own pieces of text, each with its offset in the file. */
export function proseOf({ preamble, parts }: Log): { start: number; text: string }[] {
  return [{ start: 0, text: preamble }, ...parts.map(({ end, prose }) => ({ start: end, text: prose }))];
}

export function hasProse(log: Log): boolean {
  return proseOf(log).some(({ text }) => text.trim());
}

/** The path from a log to its saga. If its first comment is lost, its links still have it. */
export function sagaOf({ head, preamble, parts }: Log): string | undefined {
  if (head) return head.marks.saga;
  const generated = [...parts.map(({ body }) => body), preamble.includes(closingComment) ? preamble : ''];
  const path = sagaLink.exec(generated.join('\n'))?.[1];
  return path && decoded(path);
}

/** A log whose first comment and links lead to the saga by another path. */
export function relinked(text: string, saga: string): string {
  const { preamble, parts } = readLog(text);
  const texts = parts.map((part) => {
    const body = part.body.replace(sagaLink, (_link, _path, line: string) => encoded(saga) + line);
    const marks = part.role === 'log' ? { ...part.marks, saga } : part.marks;
    const checksum = part.isEdited ? part.checksum : checksumOf(unformatted(body));
    return openingOf({ ...part, marks }, checksum) + body + part.closing + part.prose;
  });
  return preamble + texts.join('');
}
