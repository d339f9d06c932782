import type { SagaFile } from '../document/saga-file';
import { withoutConflicts } from './conflicts';
import { gamesOf, leadsOf, sagaMark, tellGame, type Fresh, type Game } from './game-log';
import { pair } from './pairing';
import { readLog, type Log, type Part } from './parts';
import { claimName, nameKey } from './paths';
import { writePrint } from './fingerprint';
import { knownBy, refreshLog, type RefreshOptions, type Retelling } from './refresh';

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

/** Finds the game that each head tells of. A copy of a log tells of the same game as its original. */
export function gamesFor(file: SagaFile, heads: readonly Part[]): Map<Part, Game> {
  const games = gamesOf(file);
  const olds = heads
    .map((head) => ({ ...knownBy(head, Number(head.marks.game) - 1 || 0), head }))
    .sort((one, other) => one.at - other.at);
  // Unlike a scene's, a game's id is never used again, so it settles the matter unless two games share it.
  const byId = new Map<string | undefined, Game | undefined>();
  for (const game of games) byId.set(game.id, byId.has(game.id) ? undefined : game);
  const found = new Map(olds.map(({ id, head }) => [head, id === undefined ? undefined : byId.get(id)]));
  const claimed = new Set(found.values());
  const strays = olds.filter(({ head }) => !found.get(head));
  const free = games.filter((game) => !claimed.has(game));
  const paired = pair(strays, free, new Set(games.map(({ print }) => print.lead)));
  for (const old of strays) {
    const twin = (): Game | undefined =>
      games.find(({ at, id, print }) => at === old.at && id === old.id && writePrint(print) === old.head.marks.print);
    found.set(old.head, paired.get(old) ?? twin());
  }
  return new Map([...found].flatMap(([head, game]) => (game ? [[head, game]] : [])));
}

/** A log is checked after each keystroke in it and after each refresh, so the last game told is kept. */
const lastTold = new WeakMap<SagaFile, { game: Game; saga: string; parts: Fresh[] }>();

export function retellingOf(file: SagaFile, game: Game | undefined, saga: string): Retelling {
  const { scene } = file.position.book.rules;
  if (!game) return { parts: [], leads: new Set(), scene };
  const last = lastTold.get(file);
  const parts = last?.game === game && last.saga === saga ? last.parts : tellGame(file, game, saga);
  lastTold.set(file, { game, saga, parts });
  return { parts, leads: leadsOf(game), scene };
}

/** The saga's logs in a folder, with a new one for each game that has none, in the order of the games. */
export function logsOf(file: SagaFile, { saga, files, missing }: Folder): LogFile[] {
  const isOurs = ({ marks }: Part): boolean =>
    marks.saga?.normalize() === saga.normalize() ||
    (missing?.has(marks.saga ?? '') === true && marks.of === sagaMark(file));
  const found = [...files].flatMap(([name, before = '']) => {
    const settled = withoutConflicts(before);
    const log = readLog(typeof settled === 'string' ? settled : before);
    const { head } = log;
    return head && isOurs(head) ? { name, before, log, head, isConflicted: typeof settled !== 'string' } : [];
  });
  const games = gamesFor(
    file,
    found.map(({ head }) => head),
  );
  const refreshing = (log: Log, game: Game | undefined) => (options?: RefreshOptions) =>
    refreshLog(log, retellingOf(file, game, saga), options);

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
