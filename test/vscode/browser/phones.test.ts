import assert from 'node:assert/strict';
import { button, diving, savedState } from '../../table/actions';
import { browse, seatedAt } from '../../table/phones';
import { openWorkbench } from '../workbench';

const saga = 'a.fifth.yaml';

const linkIn = (bench) => bench.table().getByRole('textbox', { name: "Players' link" }).inputValue();

async function invite(bench) {
  await bench.openFile(saga);
  await bench.command('Fifth: Invite Players');
  await bench.page.getByRole('button', { name: 'This Computer Only' }).click();
  const link = await linkIn(bench);
  await button(bench, 'Back to the table').click();
  return link;
}

describe('phones at a table that the editor hosts', () => {
  it("follow the host's edits, are saved with no tab open, outlast a reload, and can be sent away", async function () {
    this.timeout(600_000);
    const bench = await openWorkbench({
      files: { [saga]: diving, 'notes.txt': 'Notes' },
      settings: { 'fifth.saveAfterMove': false },
    });
    const { keyboard } = bench.page;
    const link = await invite(bench);
    const north = await seatedAt(link, 'North');
    const saved = async (words) => {
      await north.type(words);
      // A closed tab or a reload cuts her off for a moment, and her words then wait in the box.
      await bench.until(async () => {
        if (await north.box.inputValue()) await north.tap('Send');
        return north.page.locator('.last-line', { hasText: words }).isVisible();
      }, `"${words}" on her phone`);
      await bench.until(() => bench.read(saga).includes(words), `"${words}" to be saved`);
    };

    await saved('A gull cries.');
    await bench.table().getByText('A gull cries.').first().waitFor();
    await bench.command('Undo');
    await north.page.locator('.last-line', { hasText: 'Narluga dives' }).waitFor();

    await bench.command('Fifth: Show the Text');
    await bench.page.locator('.editor-group-container.active .view-lines').click();
    await keyboard.press('Control+End');
    await keyboard.insertText('      - say: Written by hand.');
    await north.shows('Written by hand.');

    await bench.command('View: Join All Editor Groups');
    await bench.openFile('notes.txt');
    await saved('Behind another tab.');
    await bench.command('View: Close All Editors');
    await bench.page.locator('.tabs-container .tab').first().waitFor({ state: 'detached' });
    await saved('With no tab.');

    await Promise.all([
      bench.page.waitForEvent('load'),
      bench.command('Developer: Reload Window').catch(() => undefined),
    ]);
    await bench.page.locator('.statusbar').getByText('Table open').click();
    assert.equal(await linkIn(bench), link);
    await bench.table().locator('.attendance .there', { hasText: 'North' }).waitFor();
    await saved('After the reload.');

    await button(bench, 'Free the seat of North').click();
    await north.sit('North');

    await button(bench, 'Make a new link').click();
    await button(bench, 'Make it').click();
    await north.shows('This link no longer works');
    await bench.until(async () => (await linkIn(bench)) !== link, 'the new link');
    const east = await (await browse(await linkIn(bench))).sit('East');

    await button(bench, 'Stop').click();
    await button(bench, 'Stop now').click();
    await east.shows('Cut off from the table');
    await button(bench, 'Invite').waitFor();
    assert.doesNotMatch(bench.read(saga), /A gull cries/);
    assert.equal(bench.read(saga).match(/With no tab|After the reload/g).length, 2);
    savedState(bench, saga);
  });
});
