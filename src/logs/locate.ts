import type { SagaFile } from '../document/saga-file';
import { ledgerPath } from '../document/steps';
import { listAt } from '../engine/kernel/saga';
import { opensScene } from './sections';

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
  const lineOf = (start: number): number => source.positionAt(start).line;
  const line = lineOf(offset);
  const game = lastStarted(games.length, (index) => lineOf(source.spanOf(['games', index]).start), line);
  if (game < 0) return undefined;
  const moves = listAt(games[game]?.raw, 'play').length;
  return {
    game,
    index: lastStarted(moves, (index) => lineOf(source.spanOf([...ledgerPath(game), index]).start), line),
  };
}

/** The index of each move of a game that opens a scene. */
export function scenesOf(file: SagaFile, game: number): number[] {
  const { steps } = file.retell(game, { tell: true });
  return steps.filter(opensScene).map(({ index }) => index);
}
