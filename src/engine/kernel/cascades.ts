import { likelyFixes } from './follow-on-errors';
import { isMapping } from './normalize';
import { isError, within, type Problem } from './problem';
import type { Library } from './replay';
import type { Position } from './rulebook';
import { listAt, replayAsWritten, replayingWith, type GameReplay } from './saga';
import { isOneTypoFrom } from './spelling';

/*
 * A move that is missing from one game leaves the table wrong for all that come after, and each move that is then left
 * out makes it worse. The problems that rest on the past are folded into the one where the trouble starts. A slip in
 * writing, or a move out of order, is a mistake whatever the past was, and keeps its own error.
 */

export interface GameRecord extends GameReplay {
  raw: unknown;
  /** The position that the game before it left. */
  before: Position;
}

/** A problem, and the index of its game. */
interface InGame {
  game: number;
  problem: Problem;
}

/** Whether a likely fix of one game's mistake takes away the error of a later game. */
function fixCures(games: GameRecord[], mistake: InGame, symptom: InGame, library: Library): boolean {
  const [faulty, ...later] = games.slice(mistake.game, symptom.game + 1);
  if (!faulty || !isMapping(faulty.raw)) return false;
  const replayWith = replayingWith(faulty.before, faulty.raw, library);
  const fixed = likelyFixes(listAt(faulty.raw, 'play'), mistake.problem, replayWith).map((play) => replayWith(play));
  const best = fixed.find(({ problems }) => !problems.some(isError));
  if (!best) return false;
  const last = later.reduce((replay, { raw }) => replayAsWritten(replay.position, raw, library), best);
  return !last.problems.some(({ path }) => path.join() === symptom.problem.path.join());
}

/** By the symptom's game, with the games from the mistake to there, which the answer rests on. */
const cures = new WeakMap<GameRecord, { between: GameRecord[]; isCured: boolean }>();

/** The mistake of an earlier game that is shown to cause an error, if there is one. */
function causeOf(games: GameRecord[], all: InGame[], symptom: InGame, library: Library): InGame | undefined {
  const errors = all.filter(({ game, problem }) => game < symptom.game && isError(problem));
  const suspect = errors.find(({ game }) => game === errors.at(-1)?.game);
  const record = games[symptom.game];
  if (!suspect || !record) return undefined;
  const between = games.slice(suspect.game, symptom.game);
  let known = cures.get(record);
  if (known?.between.length !== between.length || known.between.some((game, index) => game !== between[index]))
    cures.set(record, (known = { between, isCured: fixCures(games, suspect, symptom, library) }));
  return known.isCured ? suspect : undefined;
}

/** A few errors, or several after each of which play goes straight on, are as likely to be so many mistakes. */
function isCascade(errors: Problem[]): boolean {
  return errors.length >= (errors.some(({ followers }) => followers) ? 4 : 10);
}

function fromTop({ game, problem: { restsOnPast, ...problem } }: InGame): Problem {
  return within(['games', game], problem);
}

function problemsIn(games: GameRecord[]): InGame[] {
  const all: InGame[] = [];
  games.forEach(({ problems }, game) => {
    for (const problem of problems) all.push({ game, problem });
  });
  return all;
}

/** Every problem of every game. Paths start at the top of the file. */
export function problemsOfGames(games: GameRecord[]): Problem[] {
  return problemsIn(games).map(fromTop);
}

/** A sheet for a later game may name what one of the moves that were left out would have brought. */
function awaitsLaterPlay({ provisional, typed = '', suggestion = '' }: Problem, soFar: GameRecord[]): boolean {
  if (!provisional || isOneTypoFrom(typed, suggestion)) return false;
  return !soFar.some(({ position }) => position.table.cast.includes(provisional));
}

/** The problems of the sheets and then of the games, with a cascade folded into its start. */
export function rootProblems(onSheets: Problem[], games: GameRecord[], library: Library): Problem[] {
  const all = problemsIn(games);
  const inherited = all.filter(({ problem }) => isError(problem) && problem.restsOnPast);
  const [first] = inherited;
  if (!first) return onSheets.concat(all.map(fromTop));

  const cause = causeOf(games, all, first, library);
  const root = cause ?? first;
  const isOneCause = cause !== undefined || isCascade(inherited.map(({ problem }) => problem));
  const follows = ({ problem }: InGame): boolean =>
    problem.restsOnPast === true && (isOneCause || problem.message === first.problem.message);
  const folded = new Set(all.slice(all.indexOf(root) + 1).filter(follows));

  const errors = [...folded].map(fromTop).filter(isError);
  const start = fromTop(root);
  if (errors.length) {
    const later = errors.flatMap(({ path, followers = [] }) => [path.slice(0, 4), ...followers]);
    start.followers = [...(start.followers ?? []), ...later];
    if (!cause) start.message += ' If this is what was played, a move that it needs is missing further up.';
  }
  const soFar = games.slice(0, root.game + 1);
  return onSheets
    .filter((problem) => !isOneCause || !awaitsLaterPlay(problem, soFar))
    .concat(all.flatMap((found) => (found === root ? start : folded.has(found) ? [] : fromTop(found))));
}
