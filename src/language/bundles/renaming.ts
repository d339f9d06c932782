import { applyEdits, type Edit } from '../../document/edits';
import type { Span } from '../../document/nodes';
import { rewrite } from '../../document/rewrite';
import type { SagaFile } from '../../document/saga-file';
import { Source } from '../../document/source';
import type { Result } from '../../engine/kernel/problem';
import { fold, quoted } from '../../engine/kernel/spelling';
import { parsable } from '../broken-lines';
import { entryAt, partsOf, moveRefOf, type SagaPart } from '../saga-parts';
import { termsOf, type Term } from '../terms';
import { Ids, qualified, type IdUse } from './ids';
import { measuresFor } from './vocabulary';

function usesInSaga(part: SagaPart, term: Term): IdUse[] {
  const typed = part.text.slice(term.start - part.offset, term.end - part.offset);
  const verb =
    moveRefOf(term.path) && term.within.node.kind !== 'list' ? entryAt(part.book, term.within.node)?.verb : undefined;
  const [home, move] = verb?.includes('/') ? verb.split('/') : [];
  // What is looked up for it is what the bundle would see from within that move.
  const inMove = { ...term, path: move ? ['moves', move] : [] };
  if (term.role === 'key' && term.text.includes('/')) return qualified(inMove, ['move', 'table', 'field'], typed);
  if (term.role === 'key') return home ? [{ ...inMove, kinds: ['field'], home, isDefinition: false }] : [];
  const kind = String(term.shape?.['x-refers']);
  if (!['track', 'table', 'crisis', 'task', 'path', 'milestone', 'bundle'].includes(kind)) return [];
  return qualified(inMove, [kind], typed).map((use) => ({
    ...use,
    home: use.home ?? (kind === 'bundle' ? undefined : home),
  }));
}

/** Where a saga uses the ids of homebrew: in verbs such as `seasons/harvest`, their fields, and the values that name a part. */
export function homebrewIn(saga: SagaFile, span?: Span): IdUse[] {
  const uses = [...partsOf(parsable(saga), span)].flatMap((part) =>
    [...termsOf(part)].flatMap((term) => usesInSaga(part, term)),
  );
  return uses.filter(({ start, end }) => !span || (start <= span.end && span.start <= end));
}

/** Where another bundle names this one, or one of its parts. */
export function usesFromOutside(other: Ids): IdUse[] {
  return other.uses.filter(
    ({ home, kinds, isDefinition }) => !isDefinition && (home !== undefined || kinds[0] === 'bundle'),
  );
}

/** The paths under `uses`, on the sheets and in every game. */
export function bundlePathsIn(saga: SagaFile): (Span & { path: string })[] {
  const { source } = parsable(saga);
  return [['uses'], ...source.games.map((_, game) => ['games', game, 'uses'])].flatMap((path) => {
    const found = source.locate(path);
    if (!found || found.rest.length) return [];
    const { node, offset } = found;
    return (node.kind === 'list' ? node.items : [node]).flatMap((item) =>
      item.kind === 'scalar' && item.text
        ? { path: item.text.trim(), start: offset + item.start, end: offset + item.end }
        : [],
    );
  });
}

const hasFormerNames = ['bundle', 'milestone', 'track', 'table', 'move', 'crisis', 'field', 'task'];

/**
 * The edits that give one of a bundle's ids a new spelling within its file. Once sagas use the bundle, the old id
 * is kept under `formerly`, so that their older revisions and other people's sagas still replay.
 */
export function idRenameEdits(ids: Ids, definition: IdUse, to: string, isInUse: boolean): Result<{ edits: Edit[] }> {
  const { text: from, kinds, path } = definition;
  if (!/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(to) || /^(x-|(notes|true|false|and|or|not|is|in)$)/.test(to)) {
    return { refused: `${quoted(to)} cannot be an id. Use small letters, digits and hyphens, as in first-snow.` };
  }
  const own = ids.usesOf(definition);
  const isInFormulas = kinds[0] === 'track' || kinds[0] === 'field';
  const isTaken =
    (isInFormulas && [true, false].flatMap(measuresFor).some(({ value }) => value === to)) ||
    ids.uses.some(
      (use) => fold(use.text) === to && !own.includes(use) && use.kinds.some((kind) => kinds.includes(kind)),
    );
  if (isTaken) return { refused: `${quoted(to)} already means something in this bundle. Choose another id.` };

  const edits = own.map(({ start, end }) => ({ start, end, text: to }));
  if (!isInUse || from === to || !hasFormerNames.includes(kinds[0] ?? '')) return { edits };
  const place = [...(kinds[0] === 'bundle' ? [] : path), 'formerly'];
  const former = ids.terms.filter(
    (term) => term.role === 'value' && place.every((step, index) => term.path[index] === step),
  );
  const kept = rewrite(ids.source, [
    { path: place, set: [...former.map(({ text }) => text).filter((name) => name !== to), from] },
  ]);
  if ('refused' in kept) return kept;
  const all = [...edits, ...kept.edits];
  const [error] = Source.whole(applyEdits(ids.source.text, all)).syntaxErrors;
  return error ? { refused: `Renaming it would break the bundle. ${error.message}` } : { edits: all };
}
