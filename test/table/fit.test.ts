import assert from 'node:assert/strict';
import { renderSaga } from '../../src/document/render';
import { botPlay, botSaga } from '../../src/engine/kernel/bot';
import { offers } from '../../src/engine/kernel/offers';
import { builtIn } from '../../src/engine/library';
import { fiveBundles } from '../engine/fifth-world/bundle-play';
import { diving } from './actions';
import { laptop, outOfView } from './hands';
import { openTable, saga } from './open-table';

const games = Number(process.env.FIFTH_SWEEP_GAMES ?? 2);

/** Of each kind of moment in a saga of six bots, the one with most to show. */
function fullestMoments(seed, family) {
  const memorySaga = botSaga({ seed, games, players: 6, sheets: { family } }, builtIn);
  const fullest = new Map();
  for (const { verb } of botPlay(memorySaga, games, seed)) {
    const { position } = memorySaga;
    const { phase, game, encounter } = position.table;
    if (!game) continue;
    const kind = `${phase} ${Boolean(encounter?.other)} ${Boolean(encounter?.challenges.length)}`;
    const size = offers(position).length;
    if (size > (fullest.get(kind)?.size ?? 0))
      fullest.set(kind, {
        size,
        text: renderSaga({ ...memorySaga.saga, title: `${kind} after ${verb}` }),
        title: `${kind} after ${verb}`,
      });
  }
  return [...fullest.values()];
}

describe('the table on a laptop', () => {
  for (const [seed, family] of Object.entries({
    'five bundles': { bundles: fiveBundles },
    'a crisis': { bundles: [...fiveBundles, 'crisis'], marks: { spades: 3 } },
  })) {
    it(`keeps the fullest moments of six players in view, with ${seed}`, async () => {
      const moments = fullestMoments(seed, family);
      const bench = await openTable(diving, { viewport: laptop });
      const found = [];
      for (const { text, title } of moments) {
        bench.write(saga, text);
        await bench.page.getByRole('heading', { name: title }).waitFor();
        const faults = await outOfView(bench.page);
        if (faults.length) await bench.screenshot(`test-results/${seed} ${title}.png`);
        found.push(...faults.map((what) => `${title}: ${what}`));
      }
      assert.ok(moments.length >= 6);
      assert.deepEqual(found, []);
    });
  }

  it('keeps the box in sight in a narrow window', async () => {
    const { page } = await openTable(diving, { viewport: laptop });
    for (const width of [790, 500, 280]) {
      await page.setViewportSize({ width, height: 606 });
      const { y, height } = await page.locator('#words').boundingBox();
      assert.ok(y > 0 && y + height <= 606, `at ${width} px`);
    }
  });
});
