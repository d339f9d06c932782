import assert from 'node:assert/strict';
import { botPlay, botSaga } from '../../../src/engine/kernel/bot';
import { offers } from '../../../src/engine/kernel/offers';
import { propose } from '../../../src/engine/kernel/propose';
import { MemorySaga } from '../../../src/engine/kernel/memory-saga';
import { builtIn } from '../../../src/engine/library';
import { fiveBundles, state } from './bundle-play';

describe('bots with five bundles', function () {
  this.timeout(120_000);

  for (const [players, games] of [
    [1, 6],
    [3, 4],
    [5, 2],
  ]) {
    it(`play ${games} games of ${players} with offers that are accepted, and a replay that agrees`, () => {
      const seed = `bundles-${players}`;
      const memorySaga = botSaga({ seed, games, players, sheets: { family: { bundles: fiveBundles } } }, builtIn);
      const playing = botPlay(memorySaga, games, seed);
      let step = playing.next();
      for (let count = 0; !step.done; step = playing.next(), count++) {
        for (const { move } of count % 7 ? [] : offers(memorySaga.position)) {
          assert.equal(
            propose(memorySaga.position, move, builtIn.ruleSets)['refused'],
            undefined,
            JSON.stringify(move),
          );
        }
      }
      assert.equal(step.value, undefined);
      const replayed = new MemorySaga(memorySaga.saga, builtIn);
      assert.deepEqual(
        replayed.problems.filter(({ severity }) => severity === 'error'),
        [],
      );
      assert.deepEqual(state(replayed), state(memorySaga));
    });
  }

  it('see each kind of pursuit through within thirty games', () => {
    const seed = 'pursuits';
    const memorySaga = botSaga({ seed, games: 30, players: 3, sheets: { family: { bundles: fiveBundles } } }, builtIn);
    const awaited = new Set(['endeavor-finished', 'hunt-succeeded', 'mystery-solved', 'journey-returned']);
    const playing = botPlay(memorySaga, 30, seed);
    while (awaited.size && !playing.next().done) for (const { type } of memorySaga.events) awaited.delete(type);
    assert.deepEqual([...awaited], []);
  });
});
