import assert from 'node:assert/strict';
import { arriving, files, sheets, usingCoast } from '../playset';
import { button, writing } from './actions';
import { openTable, saga } from './open-table';

it("plays in a bundle's words, and writes the book's", async () => {
  const bench = await openTable(`${sheets(usingCoast)}${arriving('One')}      - other:\n        card: QS\n`, { files });
  const { page } = bench;
  await button(bench, /^That will not float/).waitFor();
  await page.getByText('Sorrel meets the Pilot').first().waitFor();
  await writing(bench, saga, () => button(bench, /What has the tide hidden\?/).click());
  assert.match(bench.read(), /- ask: What have I overlooked\?/);
  await page.locator('.story').getByText('What has the tide hidden?').first().waitFor();
  assert.doesNotMatch(await page.locator('body').innerText(), /Garden|Storyteller|overlooked|It happened/);
});
