import type { Position } from '../engine/kernel/rulebook';
import type { SagaFile } from './saga-file';

/** Whether a saga, or a replay of one of its games, stands between games. */
export function hasEnded({ position: { book, table } }: { position: Position }): boolean {
  return book.rules.whereabouts(table).phase === 'ended';
}

/** Whether the last move is the one that ended its game, and not one of those that may follow. */
export function hasJustEnded(file: SagaFile): boolean {
  return hasEnded(file) && file.retell(file.games.length - 1, { tell: true }).steps.at(-1)?.phase !== 'ended';
}
