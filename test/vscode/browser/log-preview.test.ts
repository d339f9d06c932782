import assert from 'node:assert/strict';
import { hostile } from '../../logs/logging';
import { whaleRoad } from '../../play';
import { openWorkbench } from '../workbench';

describe('a log in VS Code', () => {
  it('is written in with completion and colour, and previewed with cards, awareness and folds', async () => {
    const answer = hostile.join(' ');
    const saga = whaleRoad.replace('An old iron point, deep in her side.', () => JSON.stringify(answer));
    const bench = await openWorkbench({ files: { 'a.fifth.yaml': saga } });
    const { page } = bench;
    await bench.openFile('a.fifth.yaml');
    await bench.command('Open Log');
    await page.locator('.view-line', { hasText: 'The Lean Spring' }).first().waitFor();
    await page.keyboard.press('Control+End');
    await page.keyboard.type('\nWe wept for @Narl');
    await page.locator('.suggest-widget .monaco-list-row.focused', { hasText: 'Narluga' }).waitFor();
    await page.keyboard.press('Enter');
    const colours = () =>
      page
        .locator('.view-line', { hasText: /wept\sfor\s@Narluga/ })
        .locator('span > span')
        .evaluateAll((spans) => spans.map((span) => getComputedStyle(span).color));
    await bench.until(async () => new Set(await colours()).size > 1, 'the annotation to be coloured');

    await bench.command('Open Preview');
    const preview = page
      .locator('iframe.webview[src*="markdown-language-features"]')
      .contentFrame()
      .frameLocator('#active-frame');
    assert.equal(await preview.locator('.fifth-annotation').innerText(), 'Narluga');
    assert.equal(await preview.locator('blockquote', { hasText: 'alert' }).innerText(), answer);
    assert.equal(
      await preview.locator('.markdown-body').locator('script, img, a[href^=javascript], .katex').count(),
      0,
    );

    const fold = preview.locator('.fifth-fold').nth(2);
    const card = fold.getByRole('img', { name: 'jack of hearts' });
    assert.equal(await card.isVisible(), false);
    await fold.getByText('On the table').click();
    assert.equal(await card.evaluate((face) => getComputedStyle(face).color), 'rgb(179, 38, 30)');
    assert.equal(await fold.getByRole('img', { name: '0 of 4, and 1 closed' }).locator('.fifth-pip').count(), 5);
    await bench.screenshot('test-results/log-preview.png');
  });
});
