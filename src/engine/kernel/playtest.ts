import { botPlay, botSaga } from './bot';
import type { Move } from './fields';
import { invariantTitles, watchMove, type Breach } from './invariants';
import { Landmarks, type LandmarkReport } from './landmarks';
import type { Library } from './replay';
import type { MemorySaga } from './memory-saga';
import { verbOf } from './move';
import type { Mapping } from './normalize';

export interface PlaytestPlan {
  sagas: number;
  games: number;
  seed: string;
  /** More opening sheets: `rules`, `uses`. */
  sheets?: Mapping;
  afterMove?(memorySaga: MemorySaga, verb: string): void;
}

export interface PlaytestReport extends LandmarkReport {
  players: 'bots';
  rules: string;
  seed: string;
  sagas: number;
  /** How many games were asked for in all, and how many reached their end. */
  games: number;
  finished: number;
  stuck: { saga: number; why: string }[];
  /** The titles of the invariants that are checked after every move, while their bundles are in play. */
  invariants: string[];
  /** For each saga, the first move that broke each invariant. */
  broken: (Breach & { saga: number; game: number; move: Move })[];
  /** How often each verb was played. */
  moves: Record<string, number>;
  neverPlayed: string[];
}

/** Bots play whole sagas, of one to six players in turn. Yields each saga as it ends. */
export function* playtest(plan: PlaytestPlan, library: Library): Generator<MemorySaga, PlaytestReport> {
  const { sagas, games, seed, sheets } = plan;
  const moves = new Map<string, number>();
  const stuck: PlaytestReport['stuck'] = [];
  const broken: PlaytestReport['broken'] = [];
  const invariants = new Set<string>();
  const landmarks = new Landmarks();
  let [rules, finished] = ['', 0];
  for (let saga = 1; saga <= sagas; saga++) {
    const own = `${seed}-${saga}`;
    const memorySaga = botSaga({ seed: own, games, players: ((saga + 1) % 6) + 1, sheets }, library);
    rules = memorySaga.position.book.rules.id;
    for (const verb of memorySaga.position.book.moves.keys()) moves.set(verb, moves.get(verb) ?? 0);

    const watch = landmarks.watching(memorySaga);
    for (const title of invariantTitles(memorySaga.position)) invariants.add(title);
    let check = watchMove(memorySaga.position);
    const play = botPlay(memorySaga, games, own);
    let step = play.next();
    for (; !step.done; step = play.next()) {
      moves.set(step.value.verb, (moves.get(step.value.verb) ?? 0) + 1);
      watch();
      const [{ position }, { entry, move }] = [memorySaga, step.value.accepted];
      for (const breach of check(position, move, entry.rule)) {
        const isKnown = broken.some((one) => one.saga === saga && one.invariant === breach.invariant);
        if (!isKnown) broken.push({ saga, game: position.table.game, move, ...breach });
      }
      plan.afterMove?.(memorySaga, step.value.verb);
      check = watchMove(memorySaga.position);
    }
    if (step.value) stuck.push({ saga, why: step.value });
    finished += step.value ? Math.max(0, memorySaga.position.table.game - 1) : games;
    yield memorySaga;
  }
  const neverPlayed = [...moves].filter(([, count]) => count === 0).map(([verb]) => verb);
  const counts = Object.fromEntries(moves);
  const played = { sagas, games: sagas * games, finished, stuck, moves: counts, neverPlayed };
  return { players: 'bots', rules, seed, ...played, invariants: [...invariants], broken, ...landmarks.report() };
}

/** What went wrong in a playtest, a line for each. */
export function faultsIn({ stuck, broken }: PlaytestReport): string[] {
  return [
    ...stuck.map(({ saga, why }) => `Saga ${saga}: ${why}`),
    ...broken.map(
      ({ saga, game, move, invariant, why }) =>
        `Saga ${saga}, game ${game}: after "${verbOf(move)}", the rule "${invariant}" is broken. ${why}`,
    ),
  ];
}
