import assert from 'node:assert/strict';
import { openWorkbench } from '../workbench';
import { button, diving, savedState, writing } from '../../table/actions';

const saga = 'a.fifth.yaml';

describe('away from the desktop', () => {
  it('plays, checks and writes a log in the web-worker host', async () => {
    const bench = await openWorkbench({ files: { [saga]: diving }, webWorker: true });
    await bench.openFile(saga);
    await writing(bench, saga, () => button(bench, /That sounds dangerous/).click());
    await writing(bench, saga, () => button(bench, 'Narluga takes a scar').click());
    assert.equal(savedState(bench, saga).characters.Narluga.scars, 1);

    await button(bench, 'Characters').click();
    await bench.table().getByLabel('Name', { exact: true }).fill('Rush: Young');
    await writing(bench, saga, () => bench.page.keyboard.press('Enter'));
    assert.deepEqual(savedState(bench, saga).cast, ['Rush: Young', 'Narluga', 'Heron']);

    await bench.command('Fifth: Invite Players');
    await bench.page.locator('.notifications-toasts').getByText('VS Code in a browser cannot serve phones').waitFor();

    await bench.command('Fifth: Open Log');
    await bench.page.locator('.tab', { hasText: '.md' }).first().waitFor();
    // A worker has no process of its own, so this is the host's own word for where the extension runs.
    const workers = await Promise.all(
      bench.page.workers().map((worker) => worker.evaluate('self.name').catch(() => '')),
    );
    assert.ok(
      workers.some((name) => /ExtensionHost/i.test(name)),
      `no extension host among ${workers}`,
    );
    await bench.command('Developer: Show Running Extensions');
    const row = bench.page.locator('.runtime-extensions-editor .monaco-list-row', { hasText: /^Fifth\s*0/ });
    await row.waitFor();
    assert.doesNotMatch(await row.innerText(), /127\.0\.0\.1/);
  });

  it('leads from the walkthrough to a saga, in Restricted Mode', async () => {
    const bench = await openWorkbench({ untrusted: true });
    await bench.command('Welcome: Open Walkthrough...');
    await bench.pick('Getting Started with Fifth');
    await bench.page.getByRole('button', { name: 'New Saga' }).click();
    await bench.type('Ours', 'What is your saga called?');
    await bench.pick('The Fifth World');
    await button(bench, 'Quick start').click();
    await bench.table().getByLabel('Who is playing, 1').fill('Ann');
    await writing(bench, 'ours.fifth.yaml', () => button(bench, 'Done').click());
    await bench.page.locator('.statusbar').getByText('Restricted Mode').waitFor();
    assert.equal(savedState(bench, 'ours.fifth.yaml').characters.Wren.player, 'Ann');

    await button(bench, 'Invite').click();
    await bench.page.locator('.notifications-toasts').getByText('to others in Restricted Mode').waitFor();
  });
});
