import type { FifthTable } from '../core/table';
import { playtest, type PlaytestPlan, type PlaytestReport } from '../../kernel/playtest';
import { candidatesOf, propose } from '../../kernel/propose';
import type { Library } from '../../kernel/replay';
import type { MemorySaga } from '../../kernel/memory-saga';
import { isDataBundle } from './context';

type Gauge = 'awareness' | 'scars';

export interface ComparisonPlan extends Omit<PlaytestPlan, 'sheets' | 'afterMove'> {
  uses: string[];
  /** The ids of bundles that every saga starts with unlocked. */
  unlock?: string[];
}

/** Each figure is the mean for a character of the cast, as a game ends. */
export interface Compared {
  with?: number;
  without?: number;
  /** The 95% margin of the difference, over pairs of sagas. A smaller difference may well be chance. */
  margin?: number;
  byGame: { game: number; with?: number; without?: number }[];
}

export interface BundleReport extends PlaytestReport {
  bundles: string[];
  unlocked: string[];
  /** The moves of the homebrew that could never be played, and the game's own usual moves that it kept out. */
  neverLegal: string[];
  /** The verbs of the homebrew. */
  ownMoves: string[];
  comparison: Record<Gauge, Compared>;
  /** The same seeds, played without the homebrew. */
  without: Pick<PlaytestReport, 'finished' | 'milestones'>;
}

function mean(numbers: (number | undefined)[]): number | undefined {
  const known = numbers.filter((number) => number !== undefined);
  return known.length ? known.reduce((sum, number) => sum + number) / known.length : undefined;
}

/** Student's t for 95%, to within 3%. A few sagas need a much wider margin than many do. */
function studentsT(freedom: number): number {
  return [12.71, 4.3][freedom - 1] ?? 1.96 + 2.4 / freedom + 3 / freedom ** 2;
}

/** What one side of the comparison saw. */
class Observer {
  readonly legal = new Set<string>();
  /** By saga, then by game. */
  readonly readings: Record<Gauge, number | undefined>[][] = [[]];

  constructor(private readonly watchesMoves: boolean) {}

  readonly afterMove = ({ position, library, events }: MemorySaga, verb: string): void => {
    const table = position.table as FifthTable;
    this.legal.add(verb);
    for (const entry of position.book.moves.values()) {
      if (!this.watchesMoves || this.legal.has(entry.verb)) continue;
      const isAllowed = (move: unknown): boolean => 'writing' in propose(position, move, library.ruleSets);
      if (candidatesOf(table, entry).some(isAllowed)) this.legal.add(entry.verb);
    }
    const saga = this.readings.at(-1);
    if (!saga || !events.some(({ type }) => type === 'game-ended')) return;
    const read = (gauge: Gauge): number | undefined =>
      mean(table.cast.map((name) => table.characters.get(name)?.[gauge]));
    saga[table.game - 1] = { awareness: read('awareness'), scars: read('scars') };
  };

  bySaga(gauge: Gauge): (number | undefined)[] {
    return this.readings.map((games) => mean(games.map((reading) => reading[gauge])));
  }

  inGame(gauge: Gauge, index: number): number | undefined {
    return mean(this.readings.map((games) => games[index]?.[gauge]));
  }
}

function compared(gauge: Gauge, games: number, used: Observer, plain: Observer): Compared {
  const [ours, theirs] = [used.bySaga(gauge), plain.bySaga(gauge)];
  const gaps = ours.flatMap((value, saga) =>
    value === undefined || theirs[saga] === undefined ? [] : value - theirs[saga],
  );
  const spread = mean(gaps.map((gap) => (gap - (mean(gaps) ?? 0)) ** 2)) ?? 0;
  return {
    with: mean(ours),
    without: mean(theirs),
    margin: gaps.length > 1 ? studentsT(gaps.length - 1) * Math.sqrt(spread / (gaps.length - 1)) : undefined,
    byGame: Array.from({ length: games }, (_, index) => ({
      game: index + 1,
      with: used.inGame(gauge, index),
      without: plain.inGame(gauge, index),
    })),
  };
}

export interface Played {
  /** How much of the whole test is done, from 0 to 1. */
  fraction: number;
  /** A saga that was played with the homebrew, as it ends. */
  memorySaga?: MemorySaga;
}

/** Bots play the same seeds with some homebrew and without it. Yields after each saga. */
export function* compare(
  { uses, unlock = [], ...plan }: ComparisonPlan,
  library: Library,
): Generator<Played, BundleReport> {
  const [rules] = library.ruleSets;
  const [used, plain] = [new Observer(true), new Observer(false)];
  let done = 0;
  function* side(observer: Observer, sheets: object, bundles: string[]): Generator<Played, PlaytestReport> {
    const family = bundles.length ? { family: { bundles } } : {};
    const test = playtest({ ...plan, sheets: { ...sheets, ...family }, afterMove: observer.afterMove }, library);
    for (let step = test.next(); ; step = test.next()) {
      if (step.done) return step.value;
      observer.readings.push([]);
      yield { fraction: ++done / (2 * plan.sagas), memorySaga: observer === used ? step.value : undefined };
    }
  }
  const report = yield* side(used, { uses }, unlock);
  const builtInOnly = unlock.filter((id) => rules.bundles.some((bundle) => bundle.id === id));
  const { finished, milestones, moves } = yield* side(plain, {}, builtInOnly);

  const homebrew = library.shelf(uses, rules).bundles.filter(isDataBundle);
  const verbs = Object.keys(report.moves);
  const ownMoves = verbs.filter((verb) => !Object.hasOwn(moves, verb));
  // A move that is rare in any case may be missed by chance.
  const isUsual = (verb: string): boolean => (moves[verb] ?? 0) >= 2 * plan.sagas;
  return {
    ...report,
    bundles: homebrew.map(({ title }) => title),
    unlocked: unlock,
    neverLegal: verbs.filter((verb) => !used.legal.has(verb) && (ownMoves.includes(verb) || isUsual(verb))),
    ownMoves,
    comparison: {
      awareness: compared('awareness', plan.games, used, plain),
      scars: compared('scars', plan.games, used, plain),
    },
    without: { finished, milestones },
  };
}
