import { strFromU8, unzipSync } from 'fflate';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { refresh } from '../../logs/logging';
import { whaleRoad } from '../../play';
import { openWorkbench } from '../workbench';

describe('the book in VS Code', () => {
  it('is previewed from the Sagas view, follows its links, and is saved and downloaded as an EPUB', async () => {
    const saga = `${whaleRoad}  - title: Thaw\n    cast: [Reed]\n  - title: Flood\n    cast: [Reed]\n`;
    const log = `${refresh(whaleRoad)}\n@Reed sang it the old way.[^1]\n\n[^1]: Badly.\n`;
    const bench = await openWorkbench({ files: { 'a.fifth.yaml': saga, 'logs/a/01.md': log } });
    const { page } = bench;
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
});
