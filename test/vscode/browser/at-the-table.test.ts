import assert from 'node:assert/strict';
import { join } from 'node:path';
import { whaleRoad } from '../../play';
import { openWorkbench } from '../workbench';
import { button, diving, savedState, writing } from '../../table/actions';

const saga = 'a.fifth.yaml';

async function openTable(text, options = {}) {
  const bench = await openWorkbench({ files: { [saga]: text, 'notes.txt': 'Notes' }, ...options });
  await bench.openFile(saga);
  return bench;
}

describe('at the table', () => {
  const asked = `${diving}      - ask: How do you really feel?\n`;
  let bench;
  before(async () => (bench = await openTable(asked)));
  after(() => bench?.close());

  it('keeps a half-typed answer through an edit from elsewhere, a hidden tab and a reload', async () => {
    const answer = () => bench.table().getByLabel('The answer');
    const isKept = () => bench.until(async () => (await answer().inputValue()) === 'Old and', 'the draft');
    await answer().pressSequentially('Old and');

    bench.write(saga, asked.replace('title: The Whale Road', 'title: Renamed'));
    await bench.table().getByRole('heading', { name: 'Renamed' }).waitFor();
    await isKept();
    await bench.openFile('notes.txt');
    await bench.openFile(saga);
    await isKept();
    // The browser's own reload would lose what VS Code has not stored yet, which it does every five seconds.
    await Promise.all([
      bench.page.waitForEvent('load'),
      bench.command('Developer: Reload Window').catch(() => undefined),
    ]);
    await isKept();

    await answer().click();
    await bench.page.keyboard.press('End');
    await writing(bench, saga, () => bench.page.keyboard.type(' tired.\n'));
    assert.ok(bench.read(saga).endsWith('      - ask: How do you really feel?\n        answer: Old and tired.\n'));

    // Ctrl+Z undoes the typing in the box. Just after a move there is none, and it undoes the move.
    const box = bench.table().locator('#words');
    const answered = bench.table().getByText('Old and tired.', { exact: true });
    await bench.page.keyboard.type('Oops');
    await bench.until(async () => {
      await bench.page.keyboard.press('ControlOrMeta+z');
      return (await box.inputValue()) === '';
    });
    assert.equal(await answered.count(), 1);
    await writing(bench, saga, () => button(bench, /That sounds difficult/).click());
    await bench.page.keyboard.press('ControlOrMeta+z');
    await bench.table().getByRole('list', { name: 'Open challenges' }).waitFor({ state: 'detached' });
    assert.equal(await answered.count(), 1);

    await writing(bench, saga, () => bench.page.keyboard.press('F9'));
    await writing(bench, saga, () => bench.page.keyboard.type('/dangerous\n'));
    assert.equal(bench.read(saga).match(/- veto/g).length, 1);
  });

  it('asks before a sheet changes a played game, and scrubs back to a line of the text', async () => {
    await bench.command('View: Close All Editors');
    bench.write(saga, whaleRoad);
    await bench.openFile(saga);
    await bench.table().getByRole('heading', { name: 'The Whale Road' }).waitFor();
    const table = bench.table();
    await button(bench, 'Characters').click();
    await table.getByLabel('Look').fill('Tall.');
    await table.getByLabel('Look').press('Enter');
    const looked = whaleRoad.replace('    value: loyalty\n  Narluga', '    value: loyalty\n    look: Tall.\n  Narluga');
    await bench.until(() => bench.read(saga) === looked, 'the look');

    await table.getByRole('spinbutton', { name: 'Age' }).fill('9');
    await table.getByRole('spinbutton', { name: 'Age' }).press('Enter');
    await writing(bench, saga, () => button(bench, 'Change It from Now On').click());
    assert.ok(bench.read(saga).startsWith(`${looked}      - adjust: Reed\n        age: 9\n`));
    assert.equal(savedState(bench, saga).characters.Reed.age, 9);

    await button(bench, 'Table').click();
    await table.getByRole('slider').fill('8');
    await table.getByText('You are looking at the past').waitFor();
    assert.equal(await table.getByRole('region', { name: 'Moves' }).count(), 0);
    await button(bench, 'Show this move in the text').click();
    const line = looked.split('\n').indexOf('      - encounter: Reed') + 1;
    await bench.page.locator('.statusbar').getByText(`Ln ${line},`).waitFor();

    await bench.page.getByRole('button', { name: 'Sagas Section' }).click();
    await bench.page.getByRole('tree', { name: 'Sagas' }).locator('.monaco-tl-twistie').first().click();
    await bench.page.getByRole('treeitem', { name: /The Lean Spring/ }).click();
    await button(bench, 'Start the next game').waitFor();
  });
});

describe('in a window set up otherwise', () => {
  it('takes every draw by hand from a physical deck, at the table and in the palette', async () => {
    const bench = await openTable(diving, { settings: { 'fifth.physicalDeck': true } });
    await button(bench, /appeal to her mind/).click();
    await bench.table().getByRole('radio', { name: 'spades' }).check();
    assert.equal(await button(bench, /peek/i).count(), 0);
    await writing(bench, saga, () => button(bench, 'Done').click());

    await writing(bench, saga, () => bench.command('Fifth: Close the encounter'));
    await bench.command('Fifth: Move to a place');
    await bench.pick('Draw a new place');
    await bench.page.getByPlaceholder('Where she goes').click();
    await bench.page.keyboard.type('7c');
    await bench.page.keyboard.press('Enter');
    await writing(bench, saga, () => bench.page.getByRole('button', { name: 'OK', exact: true }).click());
    assert.equal(
      bench.read(saga).slice(diving.length),
      '      - appeal: mind\n        drew: spades\n      - close\n      - move: 7C\n',
    );
  });

  it('starts a saga in an empty file with no folder open', async () => {
    const bench = await openWorkbench({ files: { [saga]: '' }, noFolder: true });
    await bench.command('File: Open File...');
    // The dialog writes its first folder into the box once it has listed it.
    await bench.page.getByRole('option').filter({ hasText: '..' }).first().waitFor();
    await bench.page.locator('.quick-input-box input').fill(join(bench.folder, saga));
    await bench.page.getByRole('option', { name: saga }).click();
    await writing(bench, saga, () => button(bench, 'Start a saga').click());
    await button(bench, 'Quick start').click();
    await bench.table().getByLabel('Who is playing, 1').fill('Ann');
    await writing(bench, saga, () => button(bench, 'Done').click());
    assert.equal(savedState(bench, saga).characters.Wren.player, 'Ann');
  });
});
