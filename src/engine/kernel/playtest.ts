import { botPlay, botSaga } from './bot';
import { Landmarks, type LandmarkReport } from './landmarks';
import type { Library } from './replay';
import type { MemorySaga } from './memory-saga';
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
  /** How often each verb was played. */
  moves: Record<string, number>;
  neverPlayed: string[];
}

/** Bots play whole sagas, of one to six players in turn. Yields each saga as it ends. */
export function* playtest(plan: PlaytestPlan, library: Library): Generator<MemorySaga, PlaytestReport> {
  const { sagas, games, seed, sheets } = plan;
  const moves = new Map<string, number>();
  const stuck: PlaytestReport['stuck'] = [];
  const landmarks = new Landmarks();
  let [rules, finished] = ['', 0];
  for (let saga = 1; saga <= sagas; saga++) {
    const own = `${seed}-${saga}`;
    const memorySaga = botSaga({ seed: own, games, players: ((saga + 1) % 6) + 1, sheets }, library);
    rules = memorySaga.position.book.rules.id;
    for (const verb of memorySaga.position.book.moves.keys()) moves.set(verb, moves.get(verb) ?? 0);

    const watch = landmarks.watching(memorySaga);
    const play = botPlay(memorySaga, games, own);
    let step = play.next();
    for (; !step.done; step = play.next()) {
      moves.set(step.value.verb, (moves.get(step.value.verb) ?? 0) + 1);
      watch();
      plan.afterMove?.(memorySaga, step.value.verb);
    }
    if (step.value) stuck.push({ saga, why: step.value });
    finished += step.value ? Math.max(0, memorySaga.position.table.game - 1) : games;
    yield memorySaga;
  }
  const neverPlayed = [...moves].filter(([, count]) => count === 0).map(([verb]) => verb);
  const counts = Object.fromEntries(moves);
  const played = { sagas, games: sagas * games, finished, stuck, moves: counts, neverPlayed };
  return { players: 'bots', rules, seed, ...played, ...landmarks.report() };
}
