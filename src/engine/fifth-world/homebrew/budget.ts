import { warn, type GameEvent, type Table } from '../../kernel/table';
import { limits } from './limits';

/** By the first event of a move, which stays in its place until all that follows from it has been played out. */
const spent = new WeakMap<GameEvent, number>();

/** Counts one effect against the move that is being played. */
export function mayGoOn(table: Table): boolean {
  const [cause] = table.events;
  if (!cause) return true;
  const steps = (spent.get(cause) ?? 0) + 1;
  spent.set(cause, steps);
  if (steps === limits.steps + 1) {
    warn(table, `The effects of this move were stopped after ${limits.steps} steps. Check the bundles for a loop.`);
  }
  return steps <= limits.steps;
}
