import { valueAt } from '../../engine/kernel/saga';
import { foldWord, quoted } from '../../engine/kernel/spelling';
import { fingerprint, gameMatcher, moveMatcher } from '../align';
import { isOnlyRestyled } from './layout';
import { textOf, type Outline, type Part } from './outline';
import { byLines, eachOf, isConflict, newest, settled, type Piece, type Versions } from './pieces';
import { diverges, gapsOf, named, rowsOf, valuesOf, type Gap, type Row } from './rows';

/** What only a replay of the versions can tell. */
export interface ReplayFacts {
  /** Which side's new games go first, if their dates do not say. */
  theirsFirst: boolean;
  /** Whether a game of the base had reached its end. */
  hadEnded(game: unknown): boolean;
  /** Whether a move is about a character whom only one side has. */
  isAboutNewcomer(move: unknown): boolean;
}

interface Place extends ReplayFacts {
  /** The keys that lead here, folded, with "-" for an item of a list. */
  keys: string;
  /** The same for people to read. */
  words: string[];
  /** It is within a game that had ended. */
  isOver?: boolean;
}

const vacant: Outline = { kind: 'vacant', head: '', column: 0, parts: [] };

function inside(place: Place, { entry, text }: Part): Place {
  const key = entry?.key;
  const keys = `${place.keys}/${key === undefined ? '-' : foldWord(key)}`;
  if (keys === '/games/-') {
    const title = valueAt(entry?.value(), 'title');
    const words = [typeof title === 'string' ? `the game ${quoted(title)}` : 'a game'];
    return { ...place, keys, words, isOver: place.hadEnded(entry?.value()) };
  }
  if (keys === '/games/-/play') return { ...place, keys };
  const word = key?.slice(0, 60) ?? quoted(text.trim().split('\n', 1)[0]?.replace(/^-\s*/, '') ?? '');
  return { ...place, keys, words: [...place.words, word] };
}

function wordsFor({ words }: Place): string {
  return words.join(' > ');
}

function theirsGoFirst({ parts, origins }: Gap, place: Place): boolean {
  if (place.keys !== '/games') return false;
  const { ours, theirs } = eachOf(parts, (version) => {
    const date = valueAt(valuesOf(version.filter((part) => !origins.has(part)))[0], 'date');
    return typeof date === 'string' && /^\d{4}-\d\d-\d\d/.test(date) ? date : undefined;
  });
  return ours && theirs && ours !== theirs ? theirs < ours : place.theirsFirst;
}

/** What is done between games, and each newcomer's part in the creation, need not wait for the other side's. */
function isTwoStories(gap: Gap, place: Place): boolean {
  if (place.keys === '/creation') return diverges(gap, place.isAboutNewcomer);
  const isBetweenGames = place.isOver && !gap.closing && !valuesOf(gap.parts.base).length;
  return place.keys === '/games/-/play' && !isBetweenGames && diverges(gap);
}

function mergeGap(gap: Gap, place: Place): Piece[] {
  const texts = eachOf(gap.parts, textOf);
  const plain = settled(texts);
  if (plain) return [plain];
  if (isTwoStories(gap, place)) {
    const how = gap.closing ? 'changed the same moments of' : 'continued';
    const why = `Both sides ${how} ${wordsFor(place)} in different ways. Keep one telling, or join them by hand.`;
    return [{ ours: texts.ours, theirs: texts.theirs, why }];
  }
  const identity = place.keys === '/games' ? gameMatcher.identity : fingerprint;
  const versions = named(gap.parts, (part) => String(gap.origins.get(part) ?? `+${identity(part.entry?.value())}`));
  return rowsOf(versions, theirsGoFirst(gap, place)).flatMap((row) => mergeRow(row, place));
}

/** Undefined if the versions are not laid out alike, so that their lines cannot stand together. */
function mergeCollection(outlines: Versions<Outline>, place: Place): Piece[] | undefined {
  const filled = Object.values(outlines).filter(({ kind }) => kind !== 'vacant') as Outline[];
  // A pair on the line of its item's dash has to stay the first.
  const layoutOf = ({ kind, column, head, parts }: Outline): string =>
    `${kind} ${column} ${head || !place.keys ? '' : parts[0]?.entry?.key}`;
  if (new Set(filled.map(layoutOf)).size > 1) return undefined;

  const heads = eachOf(outlines, ({ head }) => head);
  const why = `Both sides changed the first line of ${wordsFor(place)}.`;
  const head = settled(heads) ?? { ours: heads.ours, theirs: heads.theirs, why };
  const parts = eachOf(outlines, (outline) => outline.parts);
  if (filled[0]?.kind !== 'list')
    return [head, ...rowsOf(named(parts, ({ entry }) => entry?.key ?? '')).flatMap((row) => mergeRow(row, place))];
  const gaps = gapsOf(parts, place.keys === '/games' ? gameMatcher : moveMatcher);
  return [
    head,
    ...gaps.flatMap((gap) => [...mergeGap(gap, place), ...(gap.closing ? mergeRow(gap.closing, place) : [])]),
  ];
}

function mergeEntry(row: Row, texts: Versions<string>, place: Place): Piece[] {
  const { base, ours, theirs } = eachOf(row, (part) => (part ? part.entry?.open() : vacant));
  const pieces = base && ours && theirs && mergeCollection({ base, ours, theirs }, place);
  // Two characters who only share a name are shown whole, not shuffled into one.
  const shareOnlyName = !row.base && pieces?.some(isConflict) && !/^\/[^/]*$|^\/games\/-/.test(place.keys);
  if (pieces && !shareOnlyName) return pieces;

  const sides = { ours: texts.ours, theirs: texts.theirs };
  if (row.base && row.ours && isOnlyRestyled(row.base, row.ours)) return [{ ...sides, merged: texts.theirs }];
  if (row.base && row.theirs && isOnlyRestyled(row.base, row.theirs)) return [{ ...sides, merged: texts.ours }];

  const why = row.base
    ? `Both sides changed ${wordsFor(place)} in different ways.`
    : `Both sides added ${wordsFor(place)}, and the two differ. Keep one, or rename one.`;
  const lines = byLines(texts, why);
  return [lines.some(isConflict) ? { ...sides, why } : { ...sides, merged: lines.map((piece) => piece.ours).join('') }];
}

function mergeRow(row: Row, outer: Place): Piece[] {
  const part = row.ours ?? row.theirs;
  if (!part) return [];
  const texts = eachOf(row, (version) => version?.text ?? '');
  if (!row.ours || !row.theirs) {
    const sides = { ours: textOf([row.ours]), theirs: textOf([row.theirs]) };
    if (!row.base || isOnlyRestyled(row.base, part)) return [{ ...sides, merged: row.base ? '' : textOf([part]) }];
    return [{ ...sides, why: `One side removed ${wordsFor(inside(outer, part))}, and the other changed it.` }];
  }
  const lead = newest(eachOf(row, (version) => version?.lead ?? ''));
  const plain = settled(texts);
  return [
    { ours: lead, theirs: lead, merged: lead },
    ...(plain ? [plain] : mergeEntry(row, texts, inside(outer, row.base ?? part))),
  ];
}

/** Merges three versions of a saga entry by entry. Undefined if they are not laid out alike. */
export function mergeOutlines(outlines: Versions<Outline>, facts: ReplayFacts): Piece[] | undefined {
  return mergeCollection(outlines, { ...facts, keys: '', words: [] });
}
