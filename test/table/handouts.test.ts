import assert from 'node:assert/strict';
import { handoutsOf } from '../../src/book/handouts/page';
import { example, longWinded, withHomebrew } from '../book/handout-sagas';
import { newContext } from './browser';

describe('handouts on paper', () => {
  let page;
  before(async () => {
    page = await (await newContext({})).newPage();
    await page.emulateMedia({ media: 'print' });
  });
  after(() => page?.context().close());

  const pagesOn = async (options) => (await page.pdf(options)).toString('latin1').match(/\/Type \/Page\b/g).length;
  const spilling = () =>
    page.$$eval('.page, .face, td, .fields label', (all) =>
      all
        .filter(
          (one) =>
            one.scrollWidth > one.clientWidth + 1 || (one.matches('.face') && one.scrollHeight > one.clientHeight + 1),
        )
        .map((one) => one.textContent.slice(0, 60)),
    );

  it('fits each sheet on one page of either paper', async () => {
    for (const file of [...['ferry-house', 'turning-wheel', 'lamp-road', 'salt-debt'].map(example), withHomebrew()]) {
      const { title } = file.position.table;
      const { html, sheets } = handoutsOf(file);
      await page.setContent(html);
      assert.deepEqual(
        [title, await pagesOn({ format: 'A4' }), await pagesOn({ format: 'Letter' }), await spilling()],
        [title, sheets, sheets, []],
      );
    }
  });

  it('fills the paper that is asked for', async () => {
    const { html, sheets } = handoutsOf(example('salt-debt'), { paper: 'a4' });
    await page.setContent(html);
    assert.equal(await pagesOn({ preferCSSPageSize: true }), sheets);
    assert.ok(await page.locator('.notes li').first().isVisible());
  });

  it('keeps cards at 63 by 88 mm, and everything within its edges, whatever the names', async () => {
    await page.setContent(handoutsOf(longWinded()).html);
    const sizes = await page.$$eval('.card', (cards) =>
      cards
        .map((card) => card.getBoundingClientRect())
        .map(({ width, height }) => [width, height].map((px) => ((px * 25.4) / 96).toFixed(1)).join('×')),
    );
    assert.deepEqual(sizes, Array(54).fill('63.0×88.0'));
    assert.deepEqual(await spilling(), []);
  });
});
