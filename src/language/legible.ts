import { lineAt } from '../document/lines';
import type { SagaFile } from '../document/saga-file';
import type { Source } from '../document/source';

/**
 * A text with its few unreadable lines blanked out and every offset kept, so that hints, lenses and the outline hold
 * still while a line is half typed. Nothing is ever written from it.
 */
export function legibleSource(source: Source, tries = 3): Source {
  const [fault] = source.syntaxErrors;
  // A fault with no extent is a limit, or the end of the text: no one line is to blame.
  if (!fault || !tries || fault.start === fault.end) return source;
  const { chunk, offset } = source.chunkAt(fault.start);
  const { start, end, text } = lineAt(chunk.text, fault.start - offset);
  const blank = { start: offset + start, end: offset + end, text: ' '.repeat(text.length) };
  return text.trim() ? legibleSource(source.edited([blank]), tries - 1) : source;
}

const legibles = new WeakMap<SagaFile, SagaFile>();

export function legible(file: SagaFile): SagaFile {
  const known = legibles.get(file);
  if (known) return known;
  const source = legibleSource(file.source);
  const read = source === file.source ? file : file.withSource(source);
  legibles.set(file, read);
  return read;
}
