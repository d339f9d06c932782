import type { SagaFile } from '../../document/saga-file';
import type { Source } from '../../document/source';
import { ledgerPath } from '../../document/steps';
import { styleOf } from '../../document/style';
import { metBefore } from '../../lore/met-before';
import { blankBrokenLines } from '../broken-lines';
import { entryAt, partsAt, positionAt, moveRefOf } from '../saga-parts';
import { findTerm, type Part } from '../terms';
import { cursorAt, marker, type Repair } from './cursor';
import { PartialMove, verbSuggestions } from './moves';
import { sheetSuggestions } from './sheets';
import { completed, type Completion, type CursorContext, type Suggestion } from './suggestion';
import { shorterFirst } from './whole-words';

export type { Completion };

/** One kind of file, with the marker in it. */
export interface Marked {
  parts: Iterable<Part>;
  suggest(context: CursorContext): Suggestion[];
}

/** Tries each repair of the line at an offset, and asks the file what may stand there. */
export function complete(source: Source, offset: number, read: (marked: Source, at: number) => Marked): Completion[] {
  const { chunk, offset: base } = source.chunkAt(offset);
  const cursor = cursorAt(chunk.text, base, offset);
  if (!cursor) return [];
  const answer = (repairs: Repair[], prepare: (marked: Source) => Source): Completion[][] => {
    for (const repair of repairs) {
      const marked = prepare(source.edited(repair.edits));
      const { parts, suggest } = read(marked, cursor.start + repair.lead.length + repair.also.length);
      const term = findTerm(parts, ({ text }) => text === marker);
      // A lone word after a key is its value, even where the schema would take it for a key.
      if (!term || (cursor.isValue && term.role !== 'value')) continue;
      return [suggest({ term, cursor, style: styleOf(marked) }).map((each) => completed(each, cursor, repair))];
    }
    return [];
  };
  const answers = cursor.repairs.flatMap((repairs) => answer(repairs, (marked) => marked));
  // Other lines are blanked only if no repair of this one parses.
  const found = answers.length ? answers : cursor.repairs.flatMap((repairs) => answer(repairs, blankBrokenLines));
  return shorterFirst(found.flat());
}

/** `file` has the marker in it, and `saga` is as it was typed. */
function suggestionsIn(saga: SagaFile, file: SagaFile, context: CursorContext): Suggestion[] {
  const { path, role } = context.term;
  const position = positionAt(file, path);
  const ref = moveRefOf(path);
  if (!ref) return sheetSuggestions(position, file.library.ruleSets, context);
  const node = file.source.locate([...ledgerPath(ref.game), ref.index])?.node;
  const entry = node && entryAt(position.book, node);
  if (!node || !entry) return verbSuggestions(position, context);
  const partial = new PartialMove(position, entry, node);
  const [key, inner] = ref.rest;
  if (role === 'key') return inner === undefined ? partial.keys(context) : [];
  if (role === 'value' && typeof inner === 'string') return [];
  const met = (): string[] => metBefore(saga.lastReplayed, ref.game, ref.index);
  return partial.values(String(key), context, met);
}

/** What may be typed at an offset: in a ledger, only what the rules allow at that line. */
export function completionsAt(saga: SagaFile, offset: number): Completion[] {
  return complete(saga.source, offset, (marked, at) => {
    const file = saga.withSource(marked);
    return { parts: partsAt(file, at), suggest: (context) => suggestionsIn(saga, file, context) };
  });
}
