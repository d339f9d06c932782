import assert from 'node:assert/strict';
import { arriving, files, sheets, usingCoast } from '../playset';
import { button, writing } from './actions';
import { openTable, saga } from './open-table';

it("plays in a bundle's words, and writes the book's", async () => {
  const text = (sheets(usingCoast) + arriving('One'))
    .replace('      - need', '      - draw: 5H\n      - need')
    .replace('cast: [Sorrel]', 'cast: [Sorrel, Tern]')
    .replace('games:', '  Tern: {card: KH}\ngames:')
    .replace('      - encounter', '      - begin: Tern\n        at: 5H\n      - encounter');
  const bench = await openTable(text, { files });
  const { page } = bench;
  await button(bench, /^That will not float/).waitFor();
  await page.getByText('the Lighthouse').first().waitFor();
  await writing(bench, saga, () => button(bench, /^Turn up the face-down person/).click());
  await writing(bench, saga, () => button(bench, /What has the tide hidden\?/).click());
  assert.match(bench.read(), /- ask: What have I overlooked\?/);
  await page.locator('.story').getByText('What has the tide hidden?').first().waitFor();
  await page.screenshot({ path: '/tmp/wt/wording-shot.png' });
  assert.doesNotMatch(await page.locator('body').innerText(), /Garden|Watchtower|overlooked|It happened/);
});
