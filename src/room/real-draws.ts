import type { SagaFile } from '../document/saga-file';
import { questionFor, type Question } from '../engine/kernel/offers';
import type { Refused } from '../engine/kernel/problem';
import type { Accepted } from '../engine/kernel/propose';
import { listed } from '../engine/kernel/spelling';

/** `undrawn` is what to ask for before the move is sent again. */
export type Undrawn = Refused & { undrawn?: Question[] };

/** A group with real cards or dice enters every draw, as one of ours would not match what lies on their table. */
export function whyUndrawn({ position }: SagaFile, { entry, move, leftToChance }: Accepted): Undrawn | undefined {
  const undrawn = Object.entries(entry.fields)
    .filter(([key]) => leftToChance.includes(key))
    .map(([key, field]) => ({ ...questionFor(position.table, key, field, move), asked: true, drawn: true }));
  if (!undrawn.length) return undefined;
  const wanted = listed(undrawn.map(({ label }) => `“${label}”`));
  return { refused: `You are using real cards or dice, so nothing is drawn for you. Fill in ${wanted}.`, undrawn };
}
