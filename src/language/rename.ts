import { applyEdits, type Edit } from '../document/edits';
import { SagaFile } from '../document/saga-file';
import { Source } from '../document/source';
import { asProblem, isError, type Result } from '../engine/kernel/problem';
import { reservedName } from '../engine/kernel/sheet-steps';
import { fold, quoted, unwrapped } from '../engine/kernel/spelling';
import { keyOf } from '../lore/passages';
import { resolverOf } from '../lore/resolver';
import { identityOf, mentionsIn, namedAt, referencesTo, replaceTerm, type Mention, type Named } from './references';
import type { Term } from './terms';
import { followingThreads } from './thread-references';

/** What a rename at an offset would change. */
export function renameableAt(file: SagaFile, offset: number): Result<Named & { term: Term }> {
  if (file.unplayable) return { refused: `Mend the file first. ${file.unplayable}` };
  const named = namedAt(file, offset);
  if (named?.definition) return named;
  const refused = named
    ? `Nothing in this saga gives ${quoted(named.name)} a name of its own, so there is none to change.`
    : 'There is no name here. Put the cursor on the name of a character, or of anything else that the saga names.';
  return { refused };
}

function withEdits(file: SagaFile, edits: Edit[]): SagaFile {
  return file.withSource(Source.of(applyEdits(file.source.text, edits), file.source));
}

/** The edits that give a thing a new name wherever it is referred to. Prose is left as it is. */
export function renameEdits(file: SagaFile, named: Named, typed: string): Result<{ edits: Edit[]; to: string }> {
  const { kind, name } = named;
  const to = unwrapped(typed);
  if (!to || /[\r\n]/.test(to)) return { refused: 'A name is one line, and cannot be empty.' };
  const reserved = reservedName(to, kind);
  if (reserved) return { refused: asProblem(reserved).message };

  const references = referencesTo(file, named);
  const own = new Set(references.map(({ start }) => start));
  if (kind === 'person' && !references.length) return { refused: `Nobody without a sheet is called ${quoted(name)}.` };
  const resolver = resolverOf(file);
  // A person is named in free text, where any other name of the story would be taken for its owner.
  const other = kind === 'person' ? resolver.inStory(to) : resolver.ofKind(kind, to);
  const isTaken =
    (other !== undefined && keyOf(other) !== identityOf(file, named)) ||
    [...mentionsIn(file, kind)].some(({ start, text }) => !own.has(start) && fold(text) === fold(to));
  if (isTaken)
    return { refused: `${quoted(to)} already means someone or something else in this saga. Choose another name.` };

  const editsOf = (mentions: Mention[]): Edit[] => mentions.map((mention) => replaceTerm(mention, to));
  const spelling = references.filter(({ text }) => fold(text) === fold(name));
  const after = withEdits(file, editsOf(spelling));
  // Another way to say the same, such as a place's card, stays as long as it still says it.
  const broken = references.filter(
    ({ text }) =>
      fold(text) !== fold(name) && identityOf(after, { kind, name: text }) !== identityOf(after, { kind, name: to }),
  );
  const renaming = editsOf([...spelling, ...broken]);
  const { edits, file: whole } = followingThreads(file, {
    edits: renaming,
    file: broken.length ? withEdits(file, renaming) : after,
  });

  const earlier = file.problems.filter(isError);
  const before = new Set(earlier.map(({ message }) => message));
  const errors = whole.problems.filter(isError);
  const newError =
    errors.length > earlier.length ? (errors.find(({ message }) => !before.has(message)) ?? errors[0]) : undefined;
  const why = whole.unplayable ?? newError?.message;
  return why ? { refused: `Renaming it to ${quoted(to)} would break the saga. ${why}` } : { edits, to };
}
