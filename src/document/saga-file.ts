import { problemsOfGames, rootProblems, type GameRecord as ReplayedGame } from '../engine/kernel/cascades';
import type { Mapping } from '../engine/kernel/normalize';
import { remainingProblems } from '../engine/kernel/provisional-problems';
import type { Problem } from '../engine/kernel/problem';
import type { Library, Replay, ReplayOptions } from '../engine/kernel/replay';
import type { Position } from '../engine/kernel/rulebook';
import { listAt, openSaga, replayGame, type Opening } from '../engine/kernel/saga';
import { sharing } from '../engine/kernel/table';
import { builtIn } from '../engine/library';
import type { Chunk } from './chunks';
import type { Edit } from './edits';
import { placeProblems, textWarningsUnder, type PlacedProblem } from './place-problems';
import { Source } from './source';

export { problemLimit, type PlacedProblem } from './place-problems';

/** Is shown each move of one game as it is replayed, which spares a second replay. */
export type Observer = Required<Pick<ReplayOptions, 'observe'>>;
export type ObserverFor = (game: number, raw: unknown) => Observer;

export interface GameRecord extends ReplayedGame {
  observer?: Observer;
}

interface Replayed {
  library: Library;
  /** It is the replay of a text that could be read. */
  isReadable: boolean;
  sheetChunks: Chunk[];
  opening: Opening;
  games: GameRecord[];
}

/** A game's earlier replay, if neither its text nor the position that it starts from has changed. */
function reusable(known: GameRecord | undefined, raw: unknown, before: Position): GameRecord | undefined {
  return known?.raw === raw && known?.before === before ? known : undefined;
}

/**
 * A saga's text together with its replay. It never changes: an edit gives a new one, which parses only the chunks
 * that the edit touched and replays only from the first game that differs.
 */
export class SagaFile {
  private replayed?: Replayed;
  private listed?: PlacedProblem[];

  constructor(
    readonly source: Source,
    readonly library: Library = builtIn,
    private earlier?: Replayed,
    private readonly observerFor?: ObserverFor,
  ) {}

  static read(text: string, library?: Library): SagaFile {
    return new SagaFile(Source.of(text), library);
  }

  edited(edits: readonly Edit[]): SagaFile {
    return this.withSource(this.source.edited(edits));
  }

  withSource(source: Source, library = this.library): SagaFile {
    return new SagaFile(source, library, this.replayed ?? this.earlier, this.observerFor);
  }

  /** The same saga. Every game that is still to be replayed, in it or after an edit, gets an observer. */
  observedBy(observerFor: ObserverFor): SagaFile {
    return new SagaFile(this.source, this.library, this.replayed ?? this.earlier, observerFor);
  }

  /** For reading only: it has the last replay that was finished, which may be an edit behind, and so costs nothing. */
  get lastReplayed(): SagaFile {
    if (this.replayed || !this.earlier) return this;
    return Object.assign(new SagaFile(this.source, this.earlier.library), { replayed: this.earlier });
  }

  /** Does the parsing and replaying a game at a time, yielding the fraction done, so that a caller can pause. */
  *work(): Generator<number, Replayed> {
    if (this.replayed) return this.replayed;
    const { source, library } = this;
    const earlier = this.earlier?.library === library ? this.earlier : undefined;
    for (const fraction of source.parsing()) yield 0.8 * fraction;
    // While the text is broken, the replay that stands is the last good one.
    if (earlier && source.syntaxErrors.length) return (this.replayed = earlier);

    const { sheetChunks } = source;
    const opening = this.openingAfter(earlier);
    const raws = source.games;
    const games: GameRecord[] = [];
    for (const [index, raw] of raws.entries()) {
      const before = (games.at(-1) ?? opening).position;
      const known = reusable(earlier?.games[index], raw, before);
      // The table tells the last game after every step, which would otherwise replay it twice.
      const tell = index === raws.length - 1;
      const observer = known ? undefined : this.observerFor?.(index, raw);
      const game = known ?? {
        ...replayGame(before, raw, library, { tell, observe: observer?.observe }),
        raw,
        before,
        observer,
      };
      games.push(game);
      if (known) continue;
      if (!tell) sharing(before.table, game.position.table);
      yield 0.8 + (0.2 * index) / raws.length;
    }
    this.earlier = undefined;
    return (this.replayed ??= { library, isReadable: !source.syntaxErrors.length, sheetChunks, opening, games });
  }

  private openingAfter(earlier: Replayed | undefined): Opening {
    const { sheetChunks } = this.source;
    const isSame =
      earlier?.sheetChunks.length === sheetChunks.length &&
      earlier.sheetChunks.every((chunk, index) => chunk === sheetChunks[index]);
    return isSame ? earlier.opening : openSaga(this.source.sheets, this.library);
  }

  /** The position that a game starts from. It replays no later game, so it is cheap while an early one is edited. */
  startOf(index: number): Position {
    const earlier = this.replayed ?? (this.earlier?.library === this.library ? this.earlier : undefined);
    return this.source.games.slice(0, index).reduce<Position>((before, raw, at) => {
      const known = reusable(earlier?.games[at], raw, before);
      return (known ?? replayGame(before, raw, this.library)).position;
    }, this.openingAfter(earlier).position);
  }

  private get replay(): Replayed {
    for (const work = this.work(); ;) {
      const step = work.next();
      if (step.done) return step.value;
    }
  }

  /** False if the text is broken and there is no earlier, good one whose table could be shown. */
  get hasTable(): boolean {
    return this.replay.isReadable && !this.source.isEmpty;
  }

  get opening(): Opening {
    return this.replay.opening;
  }

  get games(): GameRecord[] {
    return this.replay.games;
  }

  /** The table after the last move. It is shared, so it is not to be changed. */
  get position(): Position {
    return (this.games.at(-1) ?? this.opening).position;
  }

  /** Why nothing may be written to this file, if that is so. A rule error is no such reason. */
  get unplayable(): string | undefined {
    const [problem] = this.source.syntaxErrors;
    if (problem) return `Line ${this.source.positionAt(problem.start).line + 1}: ${problem.message}`;
    return this.source.isEmpty ? 'This file is empty. Start a saga in it first.' : this.opening.unplayable;
  }

  /** Replays one game again, or the creation for index -1: to tell it, or to stop part of the way. */
  retell(index: number, options: ReplayOptions): Replay {
    const game = this.games[index];
    const needsMore = options.until !== undefined || options.snapshots || options.observe || options.story;
    if (game?.steps.length && !needsMore) return game;
    if (game) return replayGame(game.before, game.raw, this.library, options);
    const sheets = Object.assign({}, ...this.replay.sheetChunks.map((chunk) => chunk.parsed.value)) as Mapping;
    return openSaga(sheets, this.library, options);
  }

  /** Everything that the engine found, with paths from the top of the file. */
  get problems(): Problem[] {
    return this.sheetProblems.concat(problemsOfGames(this.playableGames));
  }

  private get playableGames(): GameRecord[] {
    return this.opening.unplayable ? [] : this.games;
  }

  private get sheetProblems(): Problem[] {
    if (this.opening.unplayable) return this.opening.problems;
    const shape: Problem[] = [];
    listAt(this.source.sheets, 'games', shape);
    return remainingProblems(this.opening.problems, this.position.table).concat(shape);
  }

  /** What is wrong, in the order of the file: the first hundred, and then a count of the rest. */
  get placedProblems(): PlacedProblem[] {
    if (this.listed) return this.listed;
    const { source } = this;
    const { syntaxErrors } = source;
    if (syntaxErrors.length) return (this.listed = placeProblems(source, syntaxErrors));
    const problems = rootProblems(this.sheetProblems, this.playableGames, this.library);
    return (this.listed = placeProblems(source, problems, textWarningsUnder(this.position.book, source)));
  }

  /** The released name of `placedProblems`. */
  get findings(): PlacedProblem[] {
    return this.placedProblems;
  }
}
