import { strFromU8, unzipSync } from 'fflate';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { refresh } from '../../logs/logging';
import { whaleRoad } from '../../play';
import { openWorkbench } from '../workbench';

describe('printing in VS Code', () => {
  let bench;
  before(async () => {
    const saga = `${whaleRoad}  - title: Thaw\n    cast: [Reed]\n  - title: Flood\n    cast: [Reed]\n`;
    const log = `${refresh(whaleRoad)}\n@Reed sang it the old way.[^1]\n\n[^1]: Badly.\n`;
    bench = await openWorkbench({ files: { 'a.fifth.yaml': saga, 'logs/a/01.md': log, 'b.fifth.yaml': whaleRoad } });
  });

  it('previews the book from the Sagas view, follows its links, and saves and downloads an EPUB', async () => {
    const { page } = bench;
    // On a busy machine VS Code gives up its search for sagas, and only opening one wakes the extension.
    await bench.openFile('a.fifth.yaml');
    await bench.table().locator('main').waitFor();
    await bench.command('View: Close All Editors');
    await bench.command('Focus on Sagas View');
    const row = page.getByRole('tree', { name: 'Sagas' }).getByRole('treeitem').first();
    await row.hover();
    await row.getByRole('button', { name: 'Preview the Book' }).click();
    for (const label of ['The story edition', 'A range of games', '1. The Lean Spring', '2. Thaw'])
      await bench.pick(label);

    const book = bench.table();
    const link = book.locator('.prose .annotation-link');
    await link.click();
    const entry = book.locator(`[id="${(await link.getAttribute('href')).slice(1)}"]`);
    const isInView = (node) => node.getBoundingClientRect().top >= 0 && node.getBoundingClientRect().top < innerHeight;
    await bench.until(async () => (await entry.evaluate(isInView)) && !(await link.evaluate(isInView)), 'her entry');
    await link.scrollIntoViewIfNeeded();
    await bench.screenshot('test-results/book-preview.png');

    await book.getByRole('link', { name: 'Save as EPUB' }).click();
    const path = page.locator('.quick-input-box input');
    await bench.until(async () => (await path.inputValue()).endsWith('a-story-games-1-2.epub'), 'a name');
    await page.keyboard.press('Enter');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Download', exact: true }).click(),
    ]);
    assert.equal(download.suggestedFilename(), 'a-story-games-1-2.epub');
    const files = unzipSync(readFileSync(join(bench.folder, download.suggestedFilename())));
    const text = Object.values(files)
      .map((bytes) => strFromU8(bytes))
      .join('');
    assert.match(text, /sang it the old way[^]*Badly/);
    assert.deepEqual([/>Thaw</.test(text), />Flood</.test(text)], [true, false]);
  });

  it('previews, saves and downloads the handouts', async () => {
    const { page } = bench;
    await bench.command('View: Close All Editors');
    await bench.openFile('b.fifth.yaml');
    await bench.command('Fifth: Print');
    const preview = bench.table();
    await preview.getByRole('heading', { name: 'Reed', exact: true }).first().waitFor();
    await bench.screenshot('test-results/handouts-preview.png');

    await preview.getByRole('link', { name: 'Save to Print' }).click();
    const path = page.locator('.quick-input-box input');
    await bench.until(async () => (await path.inputValue()).endsWith('b-handouts.html'), 'a name');
    await page.keyboard.press('Enter');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Download', exact: true }).click(),
    ]);
    assert.match(readFileSync(join(bench.folder, download.suggestedFilename()), 'utf8'), /Narluga.*An encounter/s);
  });
});
