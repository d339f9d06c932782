import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { whaleRoad } from '../../play';
import { openWorkbench } from '../workbench';

describe('handouts in VS Code', () => {
  it('are previewed, saved and downloaded', async () => {
    const bench = await openWorkbench({ files: { 'a.fifth.yaml': whaleRoad } });
    const { page } = bench;
    await bench.openFile('a.fifth.yaml');
    await bench.command('Fifth: Print');
    const preview = bench.table();
    await preview.getByRole('heading', { name: 'Reed', exact: true }).first().waitFor();
    await bench.screenshot('test-results/handouts-preview.png');

    await preview.getByRole('link', { name: 'Save to Print' }).click();
    const path = page.locator('.quick-input-box input');
    await bench.until(async () => (await path.inputValue()).endsWith('a-handouts.html'), 'a name');
    await page.keyboard.press('Enter');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Download', exact: true }).click(),
    ]);
    assert.match(readFileSync(join(bench.folder, download.suggestedFilename()), 'utf8'), /Narluga.*An encounter/s);
  });
});
