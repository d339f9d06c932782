import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { button, diving } from '../../table/actions';
import { openWorkbench } from '../workbench';

const saga = 'a.fifth.yaml';
const telling = (bench) => bench.table().locator('#words');

describe('two windows on one saga', () => {
  it('keep both lines that are added at once, and stop rather than drop unsaved edits', async () => {
    const ann = await openWorkbench({ files: { [saga]: diving } });
    const bo = await ann.secondWindow();
    const both = [ann, bo];
    for (const bench of both) await bench.openFile(saga);

    for (const round of [1, 2, 3]) {
      const lines = [`Ann ${round}.`, `Bo ${round}.`];
      for (const [index, bench] of both.entries()) await telling(bench).pressSequentially(lines[index]);
      await Promise.all(both.map((bench) => button(bench, 'Add to the story').click()));
      for (const bench of both) for (const line of lines) await bench.table().getByText(line).first().waitFor();
      await ann.until(() => lines.every((line) => ann.read(saga).includes(`- say: ${line}\n`)), 'both lines');
    }
    assert.equal(ann.read(saga).match(/say: (Ann|Bo) \d/g).length, 6);

    await bo.command('Fifth: Show the Text');
    await bo.page.locator('.editor-group-container.active .view-lines').click();
    await bo.page.keyboard.press('Control+Home');
    await bo.page.keyboard.insertText('# By hand\n');
    await telling(ann).pressSequentially('Ann goes on.\n');
    await ann.until(() => ann.read(saga).includes('Ann goes on.'), "Ann's line");
    const saved = ann.read(saga);

    await telling(bo).click();
    await telling(bo).pressSequentially('Bo is late.\n');
    await bo.table().getByText('could not be saved, so this was not played').first().waitFor();
    await bo.until(async () => (await telling(bo).inputValue()) === 'Bo is late.', "Bo's words");
    assert.equal(ann.read(saga), saved);
    assert.deepEqual(
      readdirSync(ann.folder).filter((name) => name.includes('writing')),
      [],
    );
    // The text has followed the move to its end, and only the lines in view are in the page.
    const text = bo.page.locator('.editor-group-container .view-lines');
    await text.click();
    await bo.page.keyboard.press('Control+Home');
    await text.getByText('By hand').waitFor();
  });
});
