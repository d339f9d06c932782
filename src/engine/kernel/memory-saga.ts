import { applyMove } from './apply-move';
import type { Environment } from './move';
import { isMapping, mappingOf, type Mapping } from './normalize';
import { asProblem, isRefused, type Problem } from './problem';
import { propose, type Accepted } from './propose';
import { remainingProblems } from './provisional-problems';
import type { Library } from './replay';
import type { Position } from './rulebook';
import { listAt, openSaga, replayGame, welcome } from './saga';
import { copy, type GameEvent } from './table';

/** Plays a saga held as plain values, with no file: for bots, scenarios and tests. */
export class MemorySaga {
  readonly saga: Mapping;
  position: Position;
  /** What was wrong with the saga that it started from. */
  readonly problems: Problem[];
  /** What came of the last move. */
  events: GameEvent[] = [];
  /** The position before the last game, while the sheets have not changed since. */
  private beforeGame?: Position;

  constructor(
    saga: Mapping,
    readonly library: Library,
  ) {
    this.saga = copy(saga);
    const problems: Problem[] = [];
    this.position = this.replayAll(problems);
    this.problems = remainingProblems(problems, this.position.table);
  }

  /** The released name of `events`. */
  get news(): GameEvent[] {
    return this.events;
  }

  /** A refusal comes as a `Problem`, which is its released shape. */
  play(raw: unknown, environment?: Environment): Accepted | { refused: Problem } {
    const proposal = propose(this.position, raw, this.library.ruleSets, environment);
    if (isRefused(proposal)) return { refused: asProblem(proposal) };
    this.record(proposal);
    return proposal;
  }

  private record({ entry, move, writing }: Accepted): void {
    this.events = [];
    for (const { path, value } of writing.sheets ?? []) {
      const parent = path.slice(0, -1).reduce<Mapping>((sheet, key) => {
        const found = Object.hasOwn(sheet, key) ? sheet[key] : undefined;
        return (sheet[key] = mappingOf(isMapping(found) ? Object.entries(found) : []));
      }, this.saga);
      parent[path.at(-1) ?? ''] = value;
      if (path[0] === 'characters' && path.length === 2) welcome(this.position, String(path[1]), value as Mapping);
      this.beforeGame = undefined;
    }
    if (writing.game) {
      this.saga.games = [...listAt(this.saga, 'games'), { ...writing.game, play: [] }];
      this.beforeGame = this.position;
    }
    const game = listAt(this.saga, 'games').at(-1) as Mapping | undefined;
    if (writing.move) (((game ?? this.saga)[game ? 'play' : 'creation'] ??= []) as unknown[]).push(writing.move);

    const rewritesSheets = writing.sheets?.some(({ path }) => path[0] !== 'characters');
    if (!writing.game && !rewritesSheets && move.veto !== 'last') this.events = applyMove(this.position, entry, move);
    else if (this.beforeGame) this.position = replayGame(this.beforeGame, game, this.library).position;
    else this.position = this.replayAll([]);
  }

  private replayAll(problems: Problem[]): Position {
    const opening = openSaga(this.saga, this.library);
    problems.push(...opening.problems);
    return listAt(this.saga, 'games').reduce<Position>((position, game) => {
      this.beforeGame = position;
      const played = replayGame(position, game, this.library);
      problems.push(...played.problems);
      return played.position;
    }, opening.position);
  }
}
