import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { settingsFile } from '../../../scripts/hosts/profile';
import { edited, played, upTo, withCharacter } from '../../branches';
import { Repository } from '../../git/repository';
import { whaleRoad } from '../../play';
import { Stage } from '../stage';
import { openWorkbench } from '../workbench';

const saga = 'whale-road.fifth.yaml';
const midGame = upTo('- encounter: Narluga');
const settings = { 'window.dialogStyle': 'custom' };

function answer({ page }, words, button) {
  const asking = page.locator('.notification-toast, .monaco-dialog-box').filter({ hasText: words });
  return asking.getByRole('button', { name: button, exact: true }).click();
}

async function acceptMessage({ page }) {
  await page.locator('.quick-input-widget').getByText('The first line of the commit message').waitFor();
  await page.locator('.quick-input-box input').press('Enter');
}

describe('git in VS Code', () => {
  it('sets up git, tells what changed, commits an ended game and opens the revision before it', async () => {
    let repository;
    const prepare = (folder) => {
      repository = Repository.holding({ [saga]: midGame }, folder);
      repository.write(saga, edited(whaleRoad, '      - end\n', ''));
    };
    const bench = await openWorkbench({ prepare, settings });
    const { page } = bench;
    await bench.openFile(saga);

    await bench.command('Set Up Git');
    await page.locator('.monaco-dialog-box').getByText('Add a pre-commit hook').waitFor();
    assert.equal(repository.has('.gitattributes'), false);
    await answer(bench, 'Set up git in the folder', 'Set Up');
    await page.getByText('Git is set up.').first().waitFor();
    repository.write('wrong.fifth.yaml', 'a: b: c\n');
    repository.git('add', 'wrong.fifth.yaml');
    assert.match(repository.attempt('commit', '--message', 'Wrong').output, /Fifth stopped this commit/);
    repository.git('rm', '--force', 'wrong.fifth.yaml');

    await bench.table().locator('[data-verb=end]').click();
    await answer(bench, '“The Lean Spring” is over', 'Commit');
    await acceptMessage(bench);
    await page.getByText('Committed “Play The Lean Spring”').first().waitFor();
    const commit = repository.git('show', '--name-only');
    assert.match(commit, /Play The Lean Spring[^]*Narluga was scarred[^]*\nlogs\/.*\.md\nwhale-road\.fifth\.yaml\n$/);
    assert.doesNotMatch(commit, /gitattributes/);

    await bench.command('Open an Old Revision');
    await bench.pick('Begin');
    await bench.until(() => bench.table().getByText('This is an old revision').isVisible(), 'the old revision');
    assert.equal(await bench.table().locator('button[data-verb]:enabled').count(), 0);

    await bench.command('What Changed');
    await bench.pick('Begin');
    const preview = page.frameLocator('iframe.webview[src*="markdown"]').frameLocator('#active-frame');
    await preview.getByText('Narluga was scarred, and has 1 scar.').waitFor();
  });

  it("updates git's copy of Fifth, and takes a conflict from the table to the merge editor", async () => {
    let repository;
    const prepare = (folder) => {
      repository = Repository.holding({ [saga]: midGame }, folder).setUp();
      const [rain, sun] = ['Rain', 'Sun'].map((words) => played(midGame, [`say: ${words}.`]));
      repository.fork({ [saga]: withCharacter(rain, 'Otter', 'JS') }, { [saga]: sun });
      repository.write('.git/fifth/fifth.cjs', '// Fifth 0.0.1.\n');
      repository.git('config', '--remove-section', 'merge.fifth');
    };
    const bench = await openWorkbench({ prepare, settings });
    await answer(bench, 'this clone is not set up', 'Set Up Git');
    assert.ok(repository.read('.git/fifth/fifth.cjs').length > 100_000);
    await answer(bench, 'Set up git in the folder', 'Set Up');
    await bench.page.getByText('Git is set up.').first().waitFor();

    assert.match(repository.attempt('merge', 'theirs').output, /Both sides continued/);
    await bench.openFile(saga);
    await bench.table().getByRole('button', { name: 'Resolve the conflict' }).waitFor();
    await bench.table().getByRole('button', { name: 'Resolve the conflict' }).click();
    await bench.page.locator('.merge-editor').getByText('Sun.').first().waitFor();
    await answer(bench, 'Both sides continued', 'OK');
    assert.doesNotMatch(readFileSync(settingsFile(Stage.current.profile), 'utf8'), /editorAssociations/);
    await bench.page.locator('.merge-editor').getByText('Accept Incoming', { exact: true }).click();
    await bench.command('Clear All Notifications');
    await bench.page.locator('.merge-editor').getByText('Complete Merge').click();
    await bench.until(() => repository.git('show', `:0:${saga}`).includes('Sun.'), 'the resolved saga to be staged');
    assert.equal(bench.read(saga), withCharacter(played(midGame, ['say: Sun.']), 'Otter', 'JS'));
  });

  it('starts a repository, commits past an error if told to, and never commits what else is staged', async () => {
    const files = { [saga]: edited(whaleRoad, '- pay: Heron', '- pay: Nobody') };
    const bench = await openWorkbench({ files, settings });
    const repository = new Repository(bench.folder);
    await bench.openFile(saga);
    await bench.command('Set Up Git');
    await answer(bench, 'Start a git repository here', 'Set Up');
    await bench.page.getByText('Git is set up.').first().waitFor();
    repository.identify();

    await bench.command('Commit Saga and Logs');
    await acceptMessage(bench);
    await answer(bench, 'Nobody', 'Commit Anyway');
    await bench.page.getByText('Committed “Play The Lean Spring”').first().waitFor();

    bench.write(saga, whaleRoad);
    repository.git('add', '.gitattributes');
    await bench.command('Commit Saga and Logs');
    await acceptMessage(bench);
    await bench.page.getByText('Other files are staged too').first().waitFor();
    assert.equal(repository.git('rev-list', '--count', 'HEAD'), '1\n');
  });
});
