import { applyMove, refusalOf } from './apply-move';
import type { Move } from './fields';
import { readMove } from './read-move';
import type { Entry, Position } from './rulebook';
import { copy } from './table';

/** A written move as it is read, if it is legal at this position. */
export function legalMove(position: Position, raw: unknown): { entry: Entry; move: Move } | undefined {
  const { entry, move } = readMove(position.book, position.table, raw, []);
  return entry && move && !refusalOf(position, entry, move) ? { entry, move } : undefined;
}

/** Where a written move would lead, if it is legal. `position` is left as it is. */
export function positionAfter(position: Position, raw: unknown): Position | undefined {
  const read = legalMove(position, raw);
  if (!read) return undefined;
  const after = { book: position.book, table: copy(position.table) };
  applyMove(after, read.entry, read.move);
  return after;
}
