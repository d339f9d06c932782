import { asMapping } from '../../engine/kernel/read-move';
import type { Library } from '../../engine/kernel/replay';
import { gameMatcher } from '../align';
import { hasEnded } from '../game-ended';
import { SagaFile } from '../saga-file';
import { Source } from '../source';
import { lineEndingAt } from '../style';
import { indentedAlike } from './layout';
import { outlineOf } from './outline';
import {
  allInConflict,
  byLines,
  eachOf,
  newest,
  oneConflict,
  settled,
  sideNames,
  written,
  type Conflict,
  type Piece,
  type Versions,
} from './pieces';
import { newProblems, lostLine, whyInvalid } from './check-merge';
import { mergeOutlines, type ReplayFacts } from './merge-outlines';

export interface Merged {
  text: string;
  /** None if the merge is clean. */
  conflicts: Conflict[];
  /** The warnings that a clean merge has and neither side had. */
  warnings: Conflict[];
}

/** Gives the versions one line ending and a last line break, so that neither counts as a change. */
export function normalizeEndings(texts: Versions<string>): { texts: Versions<string>; ending: string } {
  const endings = eachOf(texts, (text) => lineEndingAt(text, 0));
  const ending = texts.base ? newest(endings) : endings.ours;
  const normalize = (text: string): string => {
    const own = lineEndingAt(text, 0) === ending ? text : text.replace(/\r?\n/g, ending);
    return !own || own.endsWith('\n') ? own : own + ending;
  };
  return { texts: eachOf(texts, normalize), ending };
}

function replayFactsOf({ base, ours, theirs }: Versions<SagaFile>): ReplayFacts {
  const ended = new Set(base.games.filter(hasEnded).map(({ raw }) => gameMatcher.identity(raw)));
  const has = (file: SagaFile, name: unknown): boolean => file.position.table.characters.has(String(name));
  return {
    // Only the last game can be played on, so an unfinished one goes last.
    theirsFirst: hasEnded(theirs) && !hasEnded(ours),
    hadEnded: (game) => ended.has(gameMatcher.identity(game)),
    isAboutNewcomer: (move) =>
      Object.values(asMapping(move) ?? {}).some((name) => !has(base, name) && has(ours, name) !== has(theirs, name)),
  };
}

function byEntries(files: Versions<SagaFile>): Piece[] | undefined {
  const { base, ours, theirs } = eachOf(files, ({ source }) => outlineOf(source));
  return base && ours && theirs && mergeOutlines({ base, ours, theirs }, replayFactsOf(files));
}

function whyByLines(files: Versions<SagaFile>): string {
  const broken = Object.entries(files).find(([, file]) => (file as SagaFile).source.syntaxErrors.length)?.[0];
  const cause = broken ? `"${broken}" is not readable YAML` : 'the versions are laid out differently';
  return `Both sides changed these lines. They were compared as plain text, because ${cause}.`;
}

/** For versions that cannot be read as sagas at all: a conflict that holds everything in which they differ. */
export function conflictOver(versions: Versions<string>, why: string): Merged {
  const { texts, ending } = normalizeEndings(versions);
  return { ...written(oneConflict(texts, why), ending), warnings: [] };
}

export interface MergeOptions {
  /** Each version's own rules, if the merge changes a bundle that the replay of any has asked for. */
  ownLibraries?(): Versions<Library> | undefined;
  /** Is handed each saga to replay, so that it can show how far that is. */
  replayed?(file: SagaFile): SagaFile;
}

function replayedWhole(file: SagaFile): SagaFile {
  void file.opening;
  return file;
}

/** Merges two versions of a saga, and replays the result with `library`. Every line that either side wrote is in the text. */
export function mergeSagas(
  versions: Versions<string>,
  library?: Library,
  { ownLibraries, replayed = replayedWhole }: MergeOptions = {},
): Merged {
  if (settled(versions)) return { text: newest(versions), conflicts: [], warnings: [] };
  const { texts: given, ending } = normalizeEndings(versions);
  // What the versions have in common is parsed and replayed once.
  const first = replayed(SagaFile.read(given.base, library));
  const sources = indentedAlike(
    eachOf(given, (text) => (text === given.base ? first.source : Source.of(text, first.source))),
  );
  const texts = (): Versions<string> => eachOf(sources, ({ text }) => text);
  const underMergedRules = eachOf(sources, (source) => replayed(first.withSource(source)));
  const own = ownLibraries?.();
  const files = own ? eachOf(sideNames, (side) => replayed(new SagaFile(sources[side], own[side]))) : underMergedRules;
  const pieces = byEntries(files);
  const { text, conflicts } = written(pieces ?? byLines(texts(), whyByLines(files)), ending);
  const source = Source.of(text, sources.ours, sources.theirs);
  if (lostLine(source, sources))
    return conflictOver(texts(), 'The two sides could not be joined without losing a line.');
  if (conflicts.length) return { text, conflicts, warnings: [] };

  const merged = replayed(underMergedRules.ours.withSource(source));
  const why = whyInvalid(merged, files);
  if (why)
    return pieces ? { ...written(allInConflict(pieces, why), ending), warnings: [] } : conflictOver(texts(), why);
  const warnings = newProblems(merged, files, 'warning').map(({ problem: { path, message } }) => ({
    line: merged.source.positionAt(merged.source.spanOf(path).start).line,
    why: message,
  }));
  return { text, conflicts, warnings };
}
