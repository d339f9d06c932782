import assert from 'node:assert/strict';
import { whaleRoad } from '../../play';
import { openWorkbench } from '../workbench';

it('colours a saga, completes an encounter as it is typed, and refuses a file of 100 MB', async () => {
  const start = whaleRoad.slice(0, whaleRoad.indexOf('      - encounter: Narluga'));
  const prose = '      - say: |\n          close: 7D\n        by: Reed\n';
  const bench = await openWorkbench({
    files: { 'a.fifth.yaml': `${start}${prose}`, 'huge.fifth.yml': `${'#'.repeat(99)}\n`.repeat(1_000_000) },
    settings: { 'workbench.editorAssociations': { '*.fifth.yaml': 'default' } },
  });
  const { page } = bench;
  await bench.openFile('a.fifth.yaml', { atTable: false });
  await page.locator('.view-lines').first().click();
  await page.keyboard.press('Control+End');

  const words = ['encounter', 'answer', '7D', '3S', 'diamonds', 'Reed', 'close: 7D', 'by'];
  const colours = () =>
    page
      .locator('.view-line span span')
      .evaluateAll(
        (spans, wanted) =>
          wanted.map(
            (word) =>
              getComputedStyle(spans.findLast((span) => span.textContent.replace(/\s/g, ' ').trim() === word)).color,
          ),
        words,
      );
  const [verb, key, red, black, suit, text, block, by] = await bench.until(colours, 'the colours');
  assert.equal(new Set([verb, key, red, black, text]).size, 5);
  assert.deepEqual([suit, block, by], [red, text, key]);

  const accept = async (label) => {
    await page.locator('.suggest-widget.visible .monaco-list-row.focused').filter({ hasText: label }).waitFor();
    await page.keyboard.press('Tab');
  };
  await page.keyboard.type('      - new');
  await accept('new encounter');
  await accept('Narluga');
  await page.keyboard.type('A seal');
  await page.getByText('Show the table here').nth(1).waitFor();
  await bench.screenshot('test-results/writing.png');
  await page.keyboard.press('ControlOrMeta+S');
  const scene = '      - encounter: Narluga\n      - other: A seal\n      - say: \n      - close\n      - stay';
  await bench.until(() => bench.read('a.fifth.yaml').includes('seal'), 'the save');
  assert.equal(bench.read('a.fifth.yaml'), start + prose + scene);

  await page.locator('.explorer-folders-view').getByText('huge.fifth.yml').click();
  await page.locator('.notifications-toasts').getByText('larger than 20 MB').waitFor();
  await bench.screenshot('test-results/oversize.png');
});
