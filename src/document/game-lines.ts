import { listAt } from '../engine/kernel/saga';
import type { Source } from './source';

/** A dash with its item on the same line. */
const itemLine = /^ *- +(?=[^\s#&!])/;

/** Among a game's lines, those of its moves, if they are the usual list under `play:`. */
function movesAmong(lines: string[], count: number): number[] | undefined {
  const column = itemLine.exec(lines[0] ?? '')?.[0].length;
  const playKey = `${' '.repeat(column ?? 0)}play:`;
  const key = lines.findIndex((line) => line.trimEnd() === playKey);
  const dash = /^ *-/.exec(lines[key + 1] ?? '')?.[0];
  if (!column || key < 0 || !dash) return undefined;
  // Whatever is inside a move stands further in than its dash.
  const moves = [...lines.keys()].filter((at) => at > key && lines[at]?.startsWith(dash)).slice(0, count);
  return moves.length === count && moves.every((at) => itemLine.test(lines[at] ?? '')) ? moves : undefined;
}

/** The line of a game and that of each of its moves, from 0. A game that is laid out as usual is not parsed for it. */
export function linesOfGame(source: Source, at: number, raw: unknown): { game: number; moves: number[] } {
  const [chunk, ledger] = [source.chunks[at + 1], listAt(raw, 'play')];
  const moves = chunk?.kind === 'game' ? movesAmong(chunk.text.split('\n'), ledger.length) : undefined;
  if (moves) {
    const game = source.chunks.slice(0, at + 1).reduce((sum, { lineBreaks }) => sum + lineBreaks, 0);
    return { game, moves: moves.map((line) => game + line) };
  }
  const lineOf = (...path: (string | number)[]): number =>
    source.positionAt(source.spanOf(['games', at, ...path]).start).line;
  return { game: lineOf(), moves: ledger.map((_, index) => lineOf('play', index)) };
}
