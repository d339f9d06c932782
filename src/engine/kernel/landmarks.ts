import type { MemorySaga } from './memory-saga';

export interface LandmarkReport {
  /** `reached` counts sagas, and `games` holds the game in which each reached it, earliest first. */
  milestones: { title: string; reached: number; medianGame?: number; games: number[] }[];
  /** One that was still going when its saga stopped has the outcome `unfinished`. */
  crises: { title: string; met: number; outcomes: Record<string, number> }[];
}

interface Met {
  title: string;
  outcome: string;
}

function median(sorted: number[]): number | undefined {
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return low === undefined || high === undefined ? undefined : (low + high) / 2;
}

/** Counts the milestones and crises of the sagas in a playtest. */
export class Landmarks {
  private readonly titles = { milestones: new Set<string>(), crises: new Set<string>() };
  private readonly sagas: { reached: Map<string, number>; met: Map<number, Met> }[] = [];

  /** Returns what to call after each of this saga's moves. */
  watching(memorySaga: MemorySaga): () => void {
    for (const { landmarks } of memorySaga.position.book.bundles) {
      for (const title of landmarks?.milestones ?? []) this.titles.milestones.add(title);
      for (const title of landmarks?.crises ?? []) this.titles.crises.add(title);
    }
    const [reached, met] = [new Map<string, number>(), new Map<number, Met>()];
    this.sagas.push({ reached, met });
    let latest: Met | undefined;
    return () => {
      const { game, milestones } = memorySaga.position.table;
      // A veto may strike the end of a game, or the move that revealed a crisis.
      for (const title of reached.keys()) if (!milestones.includes(title)) reached.delete(title);
      for (const title of milestones) if (!reached.has(title)) reached.set(title, game);
      for (const event of memorySaga.events) {
        const { title, outcome } = memorySaga.position.book.rules.landmarkIn?.(event) ?? {};
        if (title !== undefined) met.set(game, (latest = { title, outcome: 'unfinished' }));
        if (outcome !== undefined && latest) latest.outcome = outcome;
      }
    };
  }

  report(): LandmarkReport {
    const milestones = [...this.titles.milestones].map((title) => {
      const games = this.sagas.flatMap(({ reached }) => reached.get(title) ?? []).sort((one, other) => one - other);
      return { title, reached: games.length, medianGame: median(games), games };
    });
    const crises = [...this.titles.crises].map((title) => {
      const times = this.sagas.flatMap(({ met }) => [...met.values()]).filter((one) => one.title === title);
      const outcomes: Record<string, number> = {};
      for (const { outcome } of times) outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
      return { title, met: times.length, outcomes };
    });
    return { milestones, crises };
  }
}
