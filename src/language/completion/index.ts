import type { SagaFile } from '../../document/saga-file';
import type { Source } from '../../document/source';
import { ledgerPath } from '../../document/steps';
import { styleOf } from '../../document/style';
import { legibleSource } from '../legible';
import { entryAt, partsAt, positionAt, seatOf } from '../parts';
import { termsOf, type Part, type Term } from '../terms';
import { cursorAt, marker, type Reading } from './cursor';
import { Draft, verbSuggestions } from './moves';
import { sheetSuggestions } from './sheets';
import { completed, type Completion, type Site, type Suggestion } from './suggestion';

export type { Completion };

/** One kind of file, with the marker in it. */
export interface Marked {
  parts: Iterable<Part>;
  suggest(site: Site): Suggestion[];
}

function markerIn(parts: Iterable<Part>): Term | undefined {
  for (const part of parts) for (const term of termsOf(part)) if (term.text === marker) return term;
  return undefined;
}

/** Tries each reading of the line at an offset, and asks the file what may stand there. */
export function complete(source: Source, offset: number, read: (marked: Source, at: number) => Marked): Completion[] {
  const { chunk, offset: base } = source.chunkAt(offset);
  const cursor = cursorAt(chunk.text, base, offset);
  if (!cursor) return [];
  const answer = (readings: Reading[], mend: (marked: Source) => Source): Completion[][] => {
    for (const reading of readings) {
      const marked = mend(source.edited(reading.edits));
      const { parts, suggest } = read(marked, cursor.start + reading.lead.length + reading.also.length);
      const term = markerIn(parts);
      // A lone word after a key is its value, even where the schema would take it for a key.
      if (!term || (cursor.isValue && term.role !== 'value')) continue;
      return [suggest({ term, cursor, style: styleOf(marked) }).map((each) => completed(each, cursor, reading))];
    }
    return [];
  };
  const answers = cursor.readings.flatMap((readings) => answer(readings, (marked) => marked));
  // Only if the line has no sound reading can the fault be in another.
  return (answers.length ? answers : cursor.readings.flatMap((readings) => answer(readings, legibleSource))).flat();
}

function suggestionsIn(file: SagaFile, site: Site): Suggestion[] {
  const { path, role } = site.term;
  const position = positionAt(file, path);
  const seat = seatOf(path);
  if (!seat) return sheetSuggestions(position, file.library.ruleSets, site);
  const node = file.source.locate([...ledgerPath(seat.game), seat.index])?.node;
  const entry = node && entryAt(position.book, node);
  if (!node || !entry) return verbSuggestions(position, site);
  const draft = new Draft(position, entry, node);
  const [key, inner] = seat.rest;
  if (role === 'key') return inner === undefined ? draft.keys(site) : [];
  return role === 'value' && typeof inner === 'string' ? [] : draft.values(String(key), site);
}

/** What may be typed at an offset: in a ledger, only what the rules allow at that line. */
export function completionsAt(saga: SagaFile, offset: number): Completion[] {
  return complete(saga.source, offset, (marked, at) => {
    const file = saga.withSource(marked);
    return { parts: partsAt(file, at), suggest: (site) => suggestionsIn(file, site) };
  });
}
