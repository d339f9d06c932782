import type { SagaFile } from '../document/saga-file';
import { followedBy, type Written } from '../document/steps';
import { onOneLine } from '../engine/kernel/spelling';
import { threadWords } from '../engine/kernel/thread-moves';
import { Lore } from '../lore/lore';
import { keyOf } from '../lore/passages';
import { kindsOf } from './explanations';
import { replaceTerm } from './references';
import { partsOf } from './saga-parts';
import { termsOf } from './terms';

/** Adds to a change of names or words whatever keeps the moves that name a thread by its words with that thread. */
export function followingThreads(before: SagaFile, written: Written): Written {
  if (!before.position.book.bundles.some(({ namesThreads }) => namesThreads)) return written;
  const after = new Lore(written.file);
  const kept = new Set(after.entities.flatMap(({ isTickable, name }) => (isTickable ? threadWords(name) : [])));
  const reworded = new Map<string, string>();
  for (const thread of new Lore(before).entities) {
    const now = thread.isTickable && !kept.has(threadWords(thread.name)) && after.entity(keyOf(thread));
    if (now) reworded.set(threadWords(thread.name), onOneLine(now.name));
  }
  if (!reworded.size) return written;
  const terms = [...partsOf(written.file)].flatMap((part) => [...termsOf(part)]);
  const edits = [...new Map(terms.map((term) => [term.start, term])).values()].flatMap((term) => {
    const to = term.role === 'value' && kindsOf(term.shape).includes('thread') && reworded.get(threadWords(term.text));
    return to ? replaceTerm(term, to) : [];
  });
  return edits.length ? followedBy(written, { edits, file: written.file.edited(edits) }) : written;
}
