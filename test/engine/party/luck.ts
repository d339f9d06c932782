import assert from 'node:assert/strict';
import { drawFor } from '../../../src/engine/kernel/propose';

/** What the engine draws for one move at one table, under each of many seeds. */
export function drawsOf({ position: { book, table } }, move, times = 6000) {
  const entry = book.moves.get(Object.keys(move)[0]);
  return Array.from({ length: times }, (_, seed) => drawFor({ ...table, seed: `seed-${seed}` }, entry, move));
}

/** Asserts that the share of draws that `count` is within four standard deviations of `chance`. */
export function assertShare(draws, counts, chance) {
  const share = draws.filter(counts).length / draws.length;
  const margin = 4 * Math.sqrt((chance * (1 - chance)) / draws.length);
  assert.ok(Math.abs(share - chance) <= margin, `${share} is not within ${margin} of ${chance}`);
}

/** Asserts that odds are exactly this fraction. */
export function assertOdds({ ways, of }, numerator, denominator) {
  assert.equal(ways * denominator, numerator * of, `${ways}/${of} is not ${numerator}/${denominator}`);
}
