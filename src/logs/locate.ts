import type { SagaFile } from '../document/saga-file';
import { ledgerPath } from '../document/steps';
import type { Path } from '../engine/kernel/problem';
import { listAt } from '../engine/kernel/saga';
import { opensScene } from './step-groups';

/** The last of `count` things in order that starts at or before an offset, or -1. */
function lastStarted(count: number, startOf: (index: number) => number, offset: number): number {
  let [low, high] = [-1, count - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (startOf(middle) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The game and the move at an offset of the saga. In a game's header, the move is -1. */
export function placeAt({ source, games }: SagaFile, offset: number): { game: number; index: number } | undefined {
  const lineOf = (path: Path): number => source.positionAt(source.spanOf(path).start).line;
  const { line } = source.positionAt(offset);
  const game = lastStarted(games.length, (index) => lineOf(['games', index]), line);
  if (game < 0) return undefined;
  const moves = listAt(games[game]?.raw, 'play').length;
  const moveLine = (index: number): number => lineOf([...ledgerPath(game), index]);
  return { game, index: lastStarted(moves, moveLine, line) };
}

/** The index of each move of a game that opens a scene. */
export function scenesOf(file: SagaFile, game: number): number[] {
  const { steps } = file.retell(game, { tell: true });
  return steps.filter(opensScene).map(({ index }) => index);
}
