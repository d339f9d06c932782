import { within, type Problem } from '../engine/kernel/problem';
import type { Library, Replay, ReplayOptions } from '../engine/kernel/replay';
import type { Position } from '../engine/kernel/rulebook';
import { listAt, openSaga, replayGame, type GameReplay, type Opening } from '../engine/kernel/saga';
import { counted } from '../engine/kernel/spelling';
import { builtIn } from '../engine/library';
import type { Chunk } from './chunks';
import type { Edit } from './edits';
import type { Span } from './nodes';
import { Source, type LineAndColumn } from './source';

/** A problem at its place in the text. */
export interface Finding extends Span {
  severity: Problem['severity'];
  message: string;
  from: LineAndColumn;
  to: LineAndColumn;
  /** The engine's own account of it; absent where the text could not be read. */
  problem?: Problem;
}

export interface GameRecord extends GameReplay {
  raw: unknown;
  /** The position that the game before it left. */
  before: Position;
}

interface Replayed {
  library: Library;
  /** It is the replay of a text that could be read. */
  isSound: boolean;
  sheetChunks: Chunk[];
  opening: Opening;
  games: GameRecord[];
}

export const findingLimit = 100;

/**
 * A saga's text together with its replay. It never changes: an edit gives a new one, which parses only the chunks
 * that the edit touched and replays only from the first game that differs.
 */
export class SagaFile {
  private replayed?: Replayed;
  private listed?: Finding[];

  constructor(
    readonly source: Source,
    readonly library: Library = builtIn,
    private earlier?: Replayed,
  ) {}

  static read(text: string, library?: Library): SagaFile {
    return new SagaFile(Source.of(text), library);
  }

  edited(edits: readonly Edit[]): SagaFile {
    return this.withSource(this.source.edited(edits));
  }

  withSource(source: Source, library = this.library): SagaFile {
    return new SagaFile(source, library, this.replayed ?? this.earlier);
  }

  /** Does the parsing and replaying a game at a time, yielding the fraction done, so that a caller can pause. */
  *work(): Generator<number, Replayed> {
    if (this.replayed) return this.replayed;
    const { source, library } = this;
    const earlier = this.earlier?.library === library ? this.earlier : undefined;
    for (const fraction of source.parsing()) yield 0.8 * fraction;
    // While the text is broken, the replay that stands is the last good one.
    if (earlier && source.faults.length) return (this.replayed = earlier);

    const { sheetChunks } = source;
    const isSame =
      earlier?.sheetChunks.length === sheetChunks.length &&
      earlier.sheetChunks.every((chunk, index) => chunk === sheetChunks[index]);
    const opening = isSame ? earlier.opening : openSaga(source.sheets, library);
    const raws = source.games;
    const games: GameRecord[] = [];
    for (const [index, raw] of raws.entries()) {
      const before = (games.at(-1) ?? opening).position;
      const known = earlier?.games[index];
      const isKnown = known !== undefined && known.raw === raw && known.before === before;
      games.push(isKnown ? known : { ...replayGame(before, raw, library), raw, before });
      if (!isKnown) yield 0.8 + (0.2 * index) / raws.length;
    }
    this.earlier = undefined;
    return (this.replayed ??= { library, isSound: !source.faults.length, sheetChunks, opening, games });
  }

  private get replay(): Replayed {
    for (const work = this.work(); ;) {
      const step = work.next();
      if (step.done) return step.value;
    }
  }

  /** False if the text is broken and there is no earlier, good one whose table could be shown. */
  get hasTable(): boolean {
    return this.replay.isSound && !this.source.isEmpty;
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
    const [fault] = this.source.faults;
    if (fault) return `Line ${this.source.positionAt(fault.start).line + 1}: ${fault.message}`;
    return this.source.isEmpty ? 'This file is empty. Start a saga in it first.' : this.opening.unplayable;
  }

  /** Replays one game again, or the creation for index -1: to tell it, or to stop part of the way. */
  retell(index: number, options: ReplayOptions): Replay {
    const game = this.games[index];
    if (game) return replayGame(game.before, game.raw, this.library, options);
    const sheets = Object.assign({}, ...this.replay.sheetChunks.map((chunk) => chunk.parsed.value)) as Record<
      string,
      unknown
    >;
    return openSaga(sheets, this.library, options);
  }

  /** Everything that the engine found, with paths from the top of the file. */
  get problems(): Problem[] {
    if (this.opening.unplayable) return this.opening.problems;
    const shape: Problem[] = [];
    listAt(this.source.sheets, 'games', shape);
    const inGames = this.games.flatMap((game, index) =>
      game.problems.map((problem) => within(['games', index], problem)),
    );
    return this.opening.problems.concat(shape, inGames);
  }

  /** What is wrong, in the order of the file: the first hundred, and then a count of the rest. */
  get findings(): Finding[] {
    return (this.listed ??= this.listFindings());
  }

  private listFindings(): Finding[] {
    const { source } = this;
    const at = ({ start, end }: Span): Span & Pick<Finding, 'from' | 'to'> => ({
      start,
      end,
      from: source.positionAt(start),
      to: source.positionAt(end),
    });
    const { faults } = source;
    const all: (Problem | (typeof faults)[number])[] = faults.length ? faults : this.problems;
    const findings = all
      .slice(0, findingLimit)
      .map((found): Finding => {
        if (!('path' in found)) return { severity: 'error', message: found.message, ...at(found) };
        const followers = found.followers?.length;
        const folded = followers ? ` (This also leaves out ${counted(followers, 'later move')}.)` : '';
        return {
          severity: found.severity,
          message: found.message + folded,
          problem: found,
          ...at(source.spanOf(found.path, found.inKey)),
        };
      })
      .sort((one, other) => one.start - other.start);

    const rest = all.slice(findingLimit);
    const last = findings.at(-1);
    if (!last || !rest.length) return findings;
    const severity = rest.some((found) => !('path' in found) || found.severity === 'error') ? 'error' : 'warning';
    return [
      ...findings,
      { ...at(last), severity, message: `…and ${counted(rest.length, 'more problem')}, not shown.` },
    ];
  }
}
