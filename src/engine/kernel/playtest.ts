import { botPlay, botSitting } from './bot';
import { Landmarks, type LandmarkReport } from './landmarks';
import type { Library } from './replay';
import type { Sitting } from './sitting';
import type { Mapping } from './tidy';

export interface PlaytestPlan {
  sagas: number;
  games: number;
  seed: string;
  /** More opening sheets: `rules`, `uses`. */
  sheets?: Mapping;
  afterMove?(sitting: Sitting, verb: string): void;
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
export function* playtest(plan: PlaytestPlan, library: Library): Generator<Sitting, PlaytestReport> {
  const { sagas, games, seed, sheets } = plan;
  const moves = new Map<string, number>();
  const stuck: PlaytestReport['stuck'] = [];
  const landmarks = new Landmarks();
  let [rules, finished] = ['', 0];
  for (let saga = 1; saga <= sagas; saga++) {
    const own = `${seed}-${saga}`;
    const sitting = botSitting({ seed: own, games, players: ((saga + 1) % 6) + 1, sheets }, library);
    rules = sitting.position.book.rules.id;
    for (const verb of sitting.position.book.moves.keys()) moves.set(verb, moves.get(verb) ?? 0);

    const watch = landmarks.watching(sitting);
    const play = botPlay(sitting, games, own);
    let step = play.next();
    for (; !step.done; step = play.next()) {
      moves.set(step.value.verb, (moves.get(step.value.verb) ?? 0) + 1);
      watch();
      plan.afterMove?.(sitting, step.value.verb);
    }
    if (step.value) stuck.push({ saga, why: step.value });
    finished += step.value ? Math.max(0, sitting.position.table.game - 1) : games;
    yield sitting;
  }
  const neverPlayed = [...moves].filter(([, count]) => count === 0).map(([verb]) => verb);
  const counts = Object.fromEntries(moves);
  const played = { sagas, games: sagas * games, finished, stuck, moves: counts, neverPlayed };
  return { players: 'bots', rules, seed, ...played, ...landmarks.report() };
}
