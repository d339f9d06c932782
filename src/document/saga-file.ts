import { problemsOfGames, rootProblems, type GameRecord as ReplayedGame } from '../engine/kernel/cascades';
import type { Mapping } from '../engine/kernel/normalize';
import { remainingProblems } from '../engine/kernel/provisional-problems';
import type { Problem } from '../engine/kernel/problem';
import type { Library, Replay, ReplayOptions } from '../engine/kernel/replay';
import type { Position } from '../engine/kernel/rulebook';
import { listAt, openSaga, replayGame, type Opening } from '../engine/kernel/saga';
import { isSameTable, snapshot, type Table } from '../engine/kernel/table';
import { builtIn } from '../engine/library';
import type { Chunk } from './chunks';
import type { Edit } from './edits';
import { placeProblems, textWarningsUnder, type PlacedProblem } from './place-problems';
import { Source } from './source';

export { problemLimit, type PlacedProblem } from './place-problems';

/** Is shown each move of one game as it is replayed, which spares a second replay. */
export type Observer = Pick<ReplayOptions, 'observe' | 'beforeStep' | 'tell' | 'story'>;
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

/** The earlier position if play would go on alike from it, so that the games which started there need no replay. */
function sameAs(position: Position, earlier: Position | undefined): Position | undefined {
  return earlier?.book === position.book && isSameTable(position.table, earlier.table) ? earlier : undefined;
}

/**
 * A saga's text together with its replay. It never changes: an edit gives a new one, which parses only the chunks
 * that the edit touched and replays only the games whose text, or whose table at the start, is not as it was.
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
    for (const fraction of source.parsing()) yield 0.2 * fraction;
    // While the text is broken, the replay that stands is the last good one.
    if (earlier && source.syntaxErrors.length) return (this.replayed = earlier);

    const { sheetChunks } = source;
    const opening = this.openingAfter(earlier);
    const raws = source.games;
    const games: GameRecord[] = [];
    for (const game of this.replaying(raws, opening, earlier, this.observerFor)) {
      if (game !== earlier?.games[games.length]) yield 0.2 + (0.8 * games.length) / raws.length;
      games.push(game);
    }
    this.earlier = undefined;
    return (this.replayed ??= { library, isReadable: !source.syntaxErrors.length, sheetChunks, opening, games });
  }

  private *replaying(
    raws: unknown[],
    opening: Opening,
    earlier: Replayed | undefined,
    observerFor?: ObserverFor,
  ): Generator<GameRecord, undefined> {
    let before = opening.position;
    /** The table that the last game was played on, which the next goes on with. Its record has a snapshot. */
    let spare: Table | undefined;
    for (const [index, raw] of raws.entries()) {
      const known = earlier?.games[index];
      if (known && known.raw === raw && known.before === before) {
        [before, spare] = [known.position, undefined];
        yield known;
        continue;
      }
      // The table tells the last game after every step, which would otherwise replay it twice.
      const tell = index === raws.length - 1;
      const observer = observerFor?.(index, raw);
      const played = replayGame(before, raw, this.library, { ...observer, tell: tell || observer?.tell, spare });
      let { position } = played;
      if (!tell && position !== before) {
        spare = position.table;
        position = sameAs(position, known?.position) ?? { book: position.book, table: snapshot(spare, before.table) };
      }
      yield { ...played, position, raw, before, observer };
      before = position;
    }
  }

  private openingAfter(earlier: Replayed | undefined): Opening {
    const { sheetChunks } = this.source;
    const isSame =
      earlier?.sheetChunks.length === sheetChunks.length &&
      earlier.sheetChunks.every((chunk, index) => chunk === sheetChunks[index]);
    if (isSame) return earlier.opening;
    const opening = openSaga(this.source.sheets, this.library);
    return { ...opening, position: sameAs(opening.position, earlier?.opening.position) ?? opening.position };
  }

  /** The position that a game starts from. It replays no later game, so it is cheap while an early one is edited. */
  startOf(index: number): Position {
    const earlier = this.replayed ?? (this.earlier?.library === this.library ? this.earlier : undefined);
    const opening = this.openingAfter(earlier);
    const games = this.replaying(this.source.games, opening, earlier);
    let { position } = opening;
    for (let at = 0; at < index; at++) position = games.next().value?.position ?? position;
    return position;
  }

  private get replay(): Replayed {
    if (this.replayed) return this.replayed;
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
    const needsMore = options.until !== undefined || options.snapshots || options.observe || options.beforeStep;
    // The steps that a game has kept are those of the story edition only if its observer asked for them.
    if (game?.steps.length && !needsMore && options.story === game.observer?.story) return game;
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
