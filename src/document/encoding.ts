import { limits, pastLimit } from './limits';

export interface Decoded {
  text: string;
  /** Gives bytes in the file's own encoding, with its byte order mark if it had one. */
  encode(text: string): Uint8Array;
}

function utf16(text: string, littleEndian: boolean): Uint8Array {
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let index = 0; index < text.length; index++) view.setUint16(index * 2, text.charCodeAt(index), littleEndian);
  return new Uint8Array(view.buffer);
}

function encodingOf([first, second]: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second) ? 'utf-16be' : 'utf-8';
}

/** Reads UTF-8 or UTF-16. Anything else is refused, as writing it back would damage its letters. */
export function decode(bytes: Uint8Array): Decoded | { refused: string; line: number } {
  if (bytes.length > limits.bytes) return { refused: pastLimit.bytes, line: 1 };
  const encoding = encodingOf(bytes);
  let marked: string;
  try {
    marked = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    const loose = new TextDecoder(encoding).decode(bytes);
    const line = loose.slice(0, loose.indexOf('\uFFFD')).split('\n').length;
    const cause = encoding === 'utf-8' ? 'not UTF-8; it may have been saved as Windows-1252' : 'damaged UTF-16';
    return { refused: `This file is ${cause}. Save it again as UTF-8.`, line };
  }
  const mark = marked.startsWith('\uFEFF') ? '\uFEFF' : '';
  const encode = (text: string): Uint8Array =>
    encoding === 'utf-8' ? new TextEncoder().encode(mark + text) : utf16(mark + text, encoding === 'utf-16le');
  return { text: marked.slice(mark.length), encode };
}
