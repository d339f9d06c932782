import assert from 'node:assert/strict';
import { trial } from './trial';

it('mutated sagas and bundles never crash, hang or get a write while broken', () => {
  const trials = Array.from({ length: 60 }, (_, index) => trial('quick', index));
  assert.deepEqual(
    trials.flatMap(({ failure }) => failure ?? []),
    [],
  );
  assert.equal(
    new Set(trials.map(({ kind, isBroken }) => `${kind} ${isBroken}`)).size,
    4,
    'both kinds must be met broken and sound',
  );
});
