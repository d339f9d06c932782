import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { repository as checkout } from '../../../scripts/folders';
import { oldestVersion } from '../../../scripts/hosts/openvscode-server';
import { workflow, workflowPath } from '../../../src/document/git/scripts';
import { Repository } from '../../git/repository';
import { button, savedState, writing } from '../../table/actions';
import { seatedAt } from '../../table/phones';
import { openWorkbench } from '../workbench';

const saga = 'first-night.fifth.yaml';
const example = readFileSync(join(checkout, 'examples', saga), 'utf8')
  .replace('rounds: 2', 'rounds: 1')
  .replace('Alder, Moth]', 'Alder]');

describe(`VS Code ${oldestVersion}`, () => {
  it('updates the workflow, plays a game with a phone at the table, commits it, and shows the book', async () => {
    let repository;
    const prepare = (folder) => {
      repository = Repository.holding({ [saga]: example }, folder).setUp();
      repository.commit('As 0.1.0 had it', {
        [workflowPath]: readFileSync(join(checkout, 'test/samples/workflow-0.1.0.yml')),
      });
    };
    const bench = await openWorkbench({ oldest: true, prepare });
    const { page } = bench;
    const answer = (name) => page.getByRole('button', { name, exact: true }).click();
    const type = async (...lines) => {
      for (const line of lines) await writing(bench, saga, () => page.keyboard.type(`${line}\n`));
    };
    await bench.command('Notifications: Show Notifications');
    await page.getByText('Fifth has a newer workflow').first().waitFor();
    assert.notEqual(repository.read(workflowPath), workflow);
    await answer('Set Up Git');
    await answer('Set Up');
    await page.getByText('Git is set up.').first().waitFor();
    assert.equal(repository.read(workflowPath), workflow);
    assert.ok(repository.read('.git/fifth/run').includes(`openvscode-server-${oldestVersion}`));

    await bench.command('Notifications: Clear All Notifications');
    await bench.openFile(saga);
    await bench.table().locator('#words').waitFor();
    await bench.command('Fifth: Invite Players');
    await answer('This Computer Only');
    const link = await bench.table().getByRole('textbox', { name: "Players' link" }).inputValue();
    await button(bench, 'Back to the table').click();
    const north = await seatedAt(link, 'North');

    await bench.table().locator('#words').click();
    await type('/draw', '/draw', '/need', '/begin wren home', '/begin alder home', '/enc');
    await writing(bench, saga, () => north.type('The spring has run dry.'));
    await bench.table().locator('#words').click();
    await type('/close', '/stay', '/enc', '/close', '/stay', '/end');
    assert.equal(savedState(bench, saga).phase, 'ended');

    await answer('Commit');
    await page.locator('.quick-input-widget').getByText('The first line of the commit message').waitFor();
    await page.keyboard.press('Enter');
    await page.getByText('Committed “Play The Dry Spring”').first().waitFor();
    assert.equal(repository.git('status', '--short'), '');
    repository.write(saga, `${bench.read(saga)}      - pay: Nobody\n`);
    assert.match(repository.attempt('commit', '--all', '--message', 'Wrong').output, /Fifth stopped this commit/);
    repository.git('restore', saga);

    await bench.command('Preview the Book');
    await bench.pick('The story edition');
    await bench.table().getByRole('link', { name: 'Save as EPUB' }).waitFor();
    await bench.table().getByText('The spring has run dry.').first().waitFor();
  });
});
