import assert from 'node:assert/strict';
import { larger, rollRefusal, smaller } from '../../../src/engine/kernel/dice';
import { diceOdds, oddsInWords, pairOdds, percent } from '../../../src/engine/kernel/odds';

describe('dice', () => {
  it('step through their sizes', () => {
    assert.deepEqual([20, 12, 10, 8, 6, 4].map(smaller), [12, 10, 8, 6, 4, 0]);
    assert.deepEqual([0, 4, 6, 8, 10, 12, 20].map(larger), [4, 6, 8, 10, 12, 20, 20]);
  });

  it('refuse a face or a count that they could not give, at the face', () => {
    assert.equal(rollRefusal([6, 4], [6, 4]), undefined);
    assert.deepEqual(rollRefusal([6, 4], [4, 6]).path, ['rolled', 1]);
    assert.match(rollRefusal([6], [1, 2]).refused, /takes 1 die \(d6\), not 2/);
  });
});

describe('odds', () => {
  it('are exact and in lowest terms', () => {
    const totals = diceOdds([6, 6], ([one, other]) => one + other);
    assert.deepEqual([7, 12, 13].map(totals), [
      { ways: 1, of: 6 },
      { ways: 1, of: 36 },
      { ways: 0, of: 1 },
    ]);
    assert.deepEqual(pairOdds(['2C', '3C', '4C'], (drew) => drew.includes('2C'))(true), { ways: 2, of: 3 });
  });

  it('never round a doubt to a certainty', () => {
    assert.deepEqual(
      [0, 1, 2861, 2862].map((ways) => percent({ ways, of: 2862 })),
      ['0%', '0.1%', '99.9%', '100%'],
    );
    assert.equal(oddsInWords({ ways: 5, of: 8 }), '5 in 8 (62.5%)');
  });
});
