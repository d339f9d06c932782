import { fileStem } from '../document/file-names';
import type { SagaFile } from '../document/saga-file';
import { isRefused, type Refused } from '../engine/kernel/problem';
import { withoutConflicts } from './conflicts';
import { gamesOf, generateParts, type FreshPart, type Game, publicMovesOf } from './game-log';
import { pair } from './pairing';
import { withHead } from './lost-head';
import { readLog, sagaOf, type Log, type LogPart } from './log-format';
import { claimName, nameKey } from './paths';
import { hashOf, leadOf, writeFingerprint } from './fingerprint';
import { identityOf, refreshLog, type RefreshOptions, type GeneratedLog } from './refresh';

/** A folder of logs, as its host has read it. */
export interface Folder {
  /** The path from it to the saga, with forward slashes. */
  saga: string;
  /** Every name in it, and the text of each markdown file. */
  files: ReadonlyMap<string, string | undefined>;
  /**
   * The saga's own logs among the files, each with its path to the saga. The name of one in another folder is a path.
   * By default, they are those that name the saga.
   */
  ours?: ReadonlyMap<string, string>;
  /** Names the logs nearby that belong to no saga. */
  warnings?: string[];
  /** Set if some logs may as well be another saga's. Nothing is to be written until that is settled. */
  doubt?: string;
}

export interface LogFile {
  name: string;
  /** Undefined if the game is no longer in the saga. */
  game?: Game;
  /** Undefined if the file is new. */
  before?: string;
  /** A merge conflict that only the group can settle. A refresh then changes nothing. */
  conflict?: Refused & { start: number };
  /** What it holds once refreshed. It is worked out on demand, as a caller may want one log of many. */
  refreshed(options?: RefreshOptions): string;
}

const idIndexes = new WeakMap<readonly Game[], Map<string | undefined, Game | undefined>>();

/** An id that two games share leads to neither. */
function gamesById(games: readonly Game[]): ReadonlyMap<string | undefined, Game | undefined> {
  let byId = idIndexes.get(games);
  if (byId) return byId;
  idIndexes.set(games, (byId = new Map<string | undefined, Game | undefined>()));
  for (const game of games) if (game.id !== undefined) byId.set(game.id, byId.has(game.id) ? undefined : game);
  return byId;
}

/** Finds the game that each log's first part is about. A copy of a log has the same game as its original. */
export function gamesFor(file: SagaFile, heads: readonly LogPart[]): Map<LogPart, Game> {
  const games = gamesOf(file);
  const older = heads
    .map((head) => ({ ...identityOf(head, Number(head.marks.game) - 1 || 0), head }))
    .sort((one, other) => one.at - other.at);
  // Unlike a scene's, a game's id is never used again, so it settles the matter unless two games share it.
  const byId = gamesById(games);
  const found = new Map(older.map(({ id, head }) => [head, byId.get(id)]));
  const unmatched = older.filter(({ head }) => !found.get(head));
  const claimed = new Set(found.values());
  const free = unmatched.length ? games.filter((game) => !claimed.has(game)) : [];
  const leads = unmatched.length ? games.map(({ fingerprint }) => fingerprint.lead) : [];
  const paired = pair(unmatched, free, new Set(leads));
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

/** Two branches may each add a game of the same number, so one without a title is named after what is its own. */
function titleForName({ id, record }: Game): string {
  const { title = '' } = record.header;
  if (fileStem(title)) return title;
  const written = (key: string, value: unknown): unknown =>
    key === 'play' && Array.isArray(value) ? publicMovesOf(record) : value;
  return `game ${fileStem(id ?? '') || hashOf(JSON.stringify(record.raw, written), 5)}`;
}

/** The saga's logs in a folder, with a new one for each game that has none, in the order of the games. */
export function logsOf(file: SagaFile, { saga, files, ours }: Folder): LogFile[] {
  const found = [...files].flatMap(([name, before = '']) => {
    const settled = withoutConflicts(before);
    const text = isRefused(settled) ? before : settled;
    const read = readLog(text);
    if (ours ? !ours.has(name) : sagaOf(read)?.normalize() !== saga.normalize()) return [];
    const way = ours?.get(name) ?? saga;
    const log = read.head ? read : readLog(withHead(text, file, way));
    return log.head
      ? { name, before, log, head: log.head, way, conflict: isRefused(settled) ? settled : undefined }
      : [];
  });
  const heads = found.map(({ head }) => head);
  const games = gamesFor(file, heads);
  const refreshing = (log: Log, game: Game | undefined, way: string) => (options?: RefreshOptions) =>
    refreshLog(log, generatedLogOf(file, game, way), options);

  const existing = found.map(({ name, before, log, head, way, conflict }): LogFile => {
    const game = games.get(head);
    head.marks.saga = way;
    return { name, game, before, conflict, refreshed: conflict ? () => before : refreshing(log, game, way) };
  });
  const logged = new Set(games.values());
  const taken = new Set([...files.keys()].map(nameKey));
  const added = gamesOf(file)
    .filter((game) => !logged.has(game))
    .map((game): LogFile => {
      const name = claimName(game.number, titleForName(game), taken);
      return { name, game, refreshed: refreshing(readLog(''), game, saga) };
    });
  const placeOf = ({ game }: LogFile): number => game?.at ?? file.games.length;
  return [...existing, ...added].sort((one, other) => placeOf(one) - placeOf(other));
}
