import { isMapping, mappingOf } from './normalize';
import { offers } from './offers';
import { isError, type Problem } from './problem';
import { readMove } from './read-move';
import type { Replay } from './replay';
import { legalMove, positionAfter } from './try-move';

/*
 * A move that is left out leaves the table a little wrong, which can refuse a sound move many scenes later. So a game
 * with several problems is replayed with its first mistake fixed, and whatever then goes away is folded into it.
 */

/** Replays the same game with another list of moves. Its problems have paths that start at the game. */
export type ReplayWith = (ledger: unknown[], until?: number) => Replay;

/** Longer games are not worth replaying several times. */
const longestLedger = 1000;

function replaced(raw: unknown, from: unknown, to: string): unknown {
  if (Array.isArray(raw)) return raw.map((item) => replaced(item, from, to));
  if (!isMapping(raw)) return raw === from ? to : raw;
  return mappingOf(Object.entries(raw).map(([key, value]) => [key === from ? to : key, replaced(value, from, to)]));
}

/** The ledger with a mistake fixed in each likely way: respelt, or with a missing move put before it. */
export function likelyFixes(ledger: unknown[], mistake: Problem, replayWith: ReplayWith): unknown[][] {
  const index = indexOf(mistake);
  if (index < 0 || ledger.length > longestLedger) return [];
  const { suggestion, typed, inKey, path } = mistake;
  const raw = ledger[index];
  if (suggestion) {
    const from = typed ?? (inKey || !isMapping(raw) ? path.at(-1) : raw[String(path.at(-1))]);
    return [ledger.with(index, replaced(raw, from, suggestion))];
  }
  const { position } = replayWith(ledger, index);
  if (!readMove(position.book, position.table, raw, []).move) return [];
  const missing = offers(position).filter(({ move }) => {
    const next = positionAfter(position, move);
    return next && legalMove(next, raw);
  });
  return missing.slice(0, 8).map(({ move }) => ledger.toSpliced(index, 0, move));
}

function indexOf({ path }: Problem): number {
  return path[0] === 'play' && typeof path[1] === 'number' ? path[1] : -1;
}

export function foldFollowOnErrors<Played extends Replay>(
  played: Played,
  ledger: unknown[],
  replayWith: ReplayWith,
): Played {
  const mistake = played.problems.find((problem) => problem.severity === 'error' && indexOf(problem) >= 0);
  const index = mistake ? indexOf(mistake) : Infinity;
  const later = played.problems.filter((problem) => indexOf(problem) > index);
  if (!mistake || (!later.length && !mistake.restsOnPast)) return played;

  const outcomes = likelyFixes(ledger, mistake, replayWith).map((fixed) => {
    const { problems } = replayWith(fixed);
    const faulty = problems.flatMap(({ path, followers = [] }) => [path, ...followers]);
    const left = new Set(faulty.map((path) => Number(path[1]) - (fixed.length - ledger.length)));
    return { gone: later.filter((problem) => !left.has(indexOf(problem))), isSound: !problems.some(isError) };
  });
  const [{ gone = [] } = {}] = outcomes.sort((one, other) => other.gone.length - one.gone.length);
  const errors = gone.filter(isError);
  const folded = new Set(errors.map(indexOf));
  const followers = [
    ...(mistake.followers ?? []),
    ...errors.flatMap((problem) => [['play', indexOf(problem)], ...(problem.followers ?? [])]),
  ];
  // Where one move more puts the whole game right, the mistake is this game's own.
  const isOwn = mistake.restsOnPast && outcomes.some(({ isSound }) => isSound);
  const root = { ...mistake, ...(followers.length && { followers }), ...(isOwn && { restsOnPast: false }) };
  return {
    ...played,
    problems: played.problems.flatMap((problem) =>
      problem === mistake ? root : gone.includes(problem) ? [] : problem,
    ),
    steps: played.steps.map((step) =>
      step.status === 'refused' && folded.has(step.index) ? { ...step, status: 'folded' } : step,
    ),
  };
}
