import type { SagaFile } from '../document/saga-file';
import { isRefused } from '../engine/kernel/problem';
import { withoutConflicts } from './conflicts';
import { gamesOf, sagaHash, generateParts, type FreshPart, type Game } from './game-log';
import { pair } from './pairing';
import { readLog, type Log, type LogPart } from './log-format';
import { claimName, nameKey } from './paths';
import { leadOf, writeFingerprint } from './fingerprint';
import { identityOf, refreshLog, type RefreshOptions, type GeneratedLog } from './refresh';

/** A folder of logs, as its host has read it. */
export interface Folder {
  /** The path from it to the saga, with forward slashes. */
  saga: string;
  /** Every name in it, and the text of each markdown file. */
  files: ReadonlyMap<string, string | undefined>;
  /** Those of `sagasNamedIn(files)` that no longer lead to a file. */
  missing?: ReadonlySet<string>;
}

export interface LogFile {
  name: string;
  /** Undefined if the game is no longer in the saga. */
  game?: Game;
  /** Undefined if the file is new. */
  before?: string;
  /** What it holds once refreshed. It is worked out on demand, as a caller may want one log of many. */
  refreshed(options?: RefreshOptions): string;
}

export function sagasNamedIn(files: Folder['files']): Set<string> {
  return new Set([...files.values()].flatMap((text) => readLog(text ?? '').head?.marks.saga ?? []));
}

/** Finds the game that each log's first part is about. A copy of a log has the same game as its original. */
export function gamesFor(file: SagaFile, heads: readonly LogPart[]): Map<LogPart, Game> {
  const games = gamesOf(file);
  const older = heads
    .map((head) => ({ ...identityOf(head, Number(head.marks.game) - 1 || 0), head }))
    .sort((one, other) => one.at - other.at);
  // Unlike a scene's, a game's id is never used again, so it settles the matter unless two games share it.
  const byId = new Map<string | undefined, Game | undefined>();
  for (const game of games) byId.set(game.id, byId.has(game.id) ? undefined : game);
  const found = new Map(older.map(({ id, head }) => [head, id === undefined ? undefined : byId.get(id)]));
  const claimed = new Set(found.values());
  const unmatched = older.filter(({ head }) => !found.get(head));
  const free = games.filter((game) => !claimed.has(game));
  const paired = pair(unmatched, free, new Set(games.map(({ fingerprint }) => fingerprint.lead)));
  for (const old of unmatched) {
    const isSame = ({ at, id, fingerprint }: Game): boolean =>
      at === old.at && id === old.id && writeFingerprint(fingerprint) === old.head.marks.print;
    found.set(old.head, paired.get(old) ?? games.find(isSame));
  }
  return new Map([...found].flatMap(([head, game]) => (game ? [[head, game]] : [])));
}

/** A log is checked after each keystroke in it and after each refresh, so the last game's parts are cached. */
const lastGenerated = new WeakMap<SagaFile, { game: Game; saga: string; parts: FreshPart[] }>();

export function generatedLogOf(file: SagaFile, game: Game | undefined, saga: string): GeneratedLog {
  const { scene } = file.position.book.rules;
  if (!game) return { parts: [], leads: new Set(), scene };
  const last = lastGenerated.get(file);
  const parts = last?.game === game && last.saga === saga ? last.parts : generateParts(file, game, saga);
  lastGenerated.set(file, { game, saga, parts });
  const names = [...game.record.position.table.characters.keys()];
  return { parts, leads: new Set(names.map(leadOf)), scene };
}

/** The saga's logs in a folder, with a new one for each game that has none, in the order of the games. */
export function logsOf(file: SagaFile, { saga, files, missing }: Folder): LogFile[] {
  const isOurs = ({ marks }: LogPart): boolean =>
    marks.saga?.normalize() === saga.normalize() ||
    (missing?.has(marks.saga ?? '') === true && marks.of === sagaHash(file));
  const found = [...files].flatMap(([name, before = '']) => {
    const settled = withoutConflicts(before);
    const log = readLog(isRefused(settled) ? before : settled);
    const { head } = log;
    return head && isOurs(head) ? { name, before, log, head, isConflicted: isRefused(settled) } : [];
  });
  const heads = found.map(({ head }) => head);
  const games = gamesFor(file, heads);
  const refreshing = (log: Log, game: Game | undefined) => (options?: RefreshOptions) =>
    refreshLog(log, generatedLogOf(file, game, saga), options);

  const existing = found.map(({ name, before, log, head, isConflicted }): LogFile => {
    const game = games.get(head);
    head.marks.saga = saga;
    return { name, game, before, refreshed: isConflicted ? () => before : refreshing(log, game) };
  });
  const logged = new Set(games.values());
  const taken = new Set([...files.keys()].map(nameKey));
  const added = gamesOf(file)
    .filter((game) => !logged.has(game))
    .map((game): LogFile => {
      const name = claimName(game.number, game.record.header.title ?? '', taken);
      return { name, game, refreshed: refreshing(readLog(''), game) };
    });
  const placeOf = ({ game }: LogFile): number => game?.at ?? file.games.length;
  return [...existing, ...added].sort((one, other) => placeOf(one) - placeOf(other));
}
