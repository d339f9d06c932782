import { lineAt } from '../document/lines';
import type { SagaFile } from '../document/saga-file';
import type { Source } from '../document/source';

/**
 * A text with its few unreadable lines blanked out and every offset kept, so that hints, lenses and the outline hold
 * still while a line is half typed. Nothing is ever written from it.
 */
export function blankBrokenLines(source: Source, tries = 3): Source {
  const [error] = source.syntaxErrors;
  // An error with no extent is a limit, or the end of the text: no one line is to blame.
  if (!error || !tries || error.start === error.end) return source;
  const { chunk, offset } = source.chunkAt(error.start);
  const { start, end, text } = lineAt(chunk.text, error.start - offset);
  const blank = { start: offset + start, end: offset + end, text: ' '.repeat(text.length) };
  return text.trim() ? blankBrokenLines(source.edited([blank]), tries - 1) : source;
}

const cache = new WeakMap<SagaFile, SagaFile>();

export function parsable(file: SagaFile): SagaFile {
  const known = cache.get(file);
  if (known) return known;
  const source = blankBrokenLines(file.source);
  const read = source === file.source ? file : file.withSource(source);
  cache.set(file, read);
  return read;
}
