import assert from 'node:assert/strict';
import { cardInWords, fullDeck, readCard, readSuit } from '../../../src/engine/kernel/cards';
import { chance } from '../../../src/engine/kernel/chance';

describe('cards', () => {
  it('reads them as people type them', () => {
    for (const typed of ['7D', '7d', '7♦', '7♦️', 'seven of diamonds', 'The Seven of Diamonds', '7 diamonds']) {
      assert.equal(readCard(typed), '7D', typed);
    }
    assert.deepEqual(['RJkr', 'Black Joker', '10s', 'kc', '11D', 'D'].map(readCard), [
      'red joker',
      'black joker',
      '10S',
      'KC',
      undefined,
      undefined,
    ]);
    assert.deepEqual(['Hearts', '♠', 'club', 'AD', '7D'].map(readSuit), [
      'hearts',
      'spades',
      'clubs',
      'diamonds',
      undefined,
    ]);
  });

  it('reads back every card from its own words', () => {
    assert.deepEqual(fullDeck.map(cardInWords).map(readCard), fullDeck);
  });
});

describe('chance', () => {
  it('is fair across keys that differ by one character', () => {
    const counts = [0, 0, 0, 0];
    for (let key = 0; key < 8000; key++) counts[chance('seed', key).roll(4) - 1]++;
    for (const count of counts) assert.ok(Math.abs(count - 2000) < 150, String(counts));
  });

  it('never changes, as an unrevealed need derives from it', () => {
    const luck = chance('heron-7', '#1', '#1', 'need');
    assert.deepEqual(
      [1, 2, 3].map(() => luck.roll(1000)),
      [698, 382, 8],
    );
  });
});
