import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { utf16fromStringLoose } from '@exodus/bytes/utf16.js';
import type { Refused } from '../engine/kernel/problem';
import { limits, pastLimit } from './limits';

export interface Decoded {
  text: string;
  /** Gives bytes in the file's own encoding, with its byte order mark if it had one. */
  encode(text: string): Uint8Array;
}

const encoders = {
  'utf-8': (text: string) => new TextEncoder().encode(text),
  'utf-16le': (text: string) => utf16fromStringLoose(text, 'uint8-le'),
  'utf-16be': (text: string) => utf16fromStringLoose(text, 'uint8-be'),
};

/** Reads UTF-8 or UTF-16. Anything else is refused, as writing it back would damage its letters. */
export function decode(bytes: Uint8Array): Decoded | (Refused & { line: number }) {
  if (bytes.length > limits.bytes) return { refused: pastLimit.bytes, line: 1 };
  const marked = getBOMEncoding(bytes);
  // YAML 1.2, section 5.2: with no mark, a zero byte in the first character means UTF-16.
  const encoding = marked ?? (bytes[0] && bytes[1] === 0 ? 'utf-16le' : !bytes[0] && bytes[1] ? 'utf-16be' : 'utf-8');
  const text = legacyHookDecode(bytes, encoding);
  const encode = (edited: string): Uint8Array => encoders[encoding](marked ? `\uFEFF${edited}` : edited);
  // U+FFFD stands for bytes that could not be read, unless the file itself spells it out.
  const unread = text.indexOf('\uFFFD');
  if (unread < 0 || encode(text).every((byte, index) => byte === bytes[index])) return { text, encode };
  const cause = encoding === 'utf-8' ? 'not UTF-8; it may have been saved as Windows-1252' : 'damaged UTF-16';
  return { refused: `This file is ${cause}. Save it again as UTF-8.`, line: text.slice(0, unread).split('\n').length };
}

export type Content = Uint8Array | string;

/** Whether a file holds the bytes or the text that were read from it. `undefined` stands for no file. */
export function isUnchanged(now: Uint8Array | undefined, before: Content | undefined): boolean {
  if (now === undefined || before === undefined) return now === before;
  if (typeof before !== 'string') return now.length === before.length && now.every((byte, at) => byte === before[at]);
  const decoded = decode(now);
  return 'text' in decoded && decoded.text === before;
}
