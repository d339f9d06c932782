import assert from 'node:assert/strict';
import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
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
    assert.equal(repository.git('status', '--short'), '');

    await bench.command('Open an Old Revision');
    await bench.pick('Begin');
    await bench.until(() => bench.table().getByText('This is an old revision').isVisible(), 'the old revision');
    assert.equal(await bench.table().locator('button[data-verb]:enabled').count(), 0);

    await bench.command('What Changed');
    await bench.pick('Begin');
    const preview = page.frameLocator('iframe.webview[src*="markdown"]').frameLocator('#active-frame');
    await preview.getByText('Narluga was scarred, and has 1 scar.').waitFor();
  });

  it("updates git's copy of Fifth, and settles at the table a conflict that the merge editor emptied", async () => {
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
    await bench.table().getByRole('region', { name: 'Their telling' }).getByText('Sun.').waitFor();
    await bench.command('Resolve in the Merge Editor');
    await bench.page.locator('.merge-editor').getByText('Sun.').first().waitFor();
    await answer(bench, 'Both sides continued', 'OK');
    assert.doesNotMatch(readFileSync(settingsFile(Stage.current.profile), 'utf8'), /editorAssociations/);
    await bench.page.locator('.merge-editor').getByText('Accept Incoming', { exact: true }).click();
    await bench.page.keyboard.press('ControlOrMeta+S');
    await bench.until(() => !/<<<<<<<|Rain/.test(bench.read(saga)), 'the merge editor to save');

    await bench.openFile(saga);
    await bench.table().getByText('git has brought it back').waitFor();
    await bench.command('Commit Saga and Logs');
    await bench.page.getByText('has a merge conflict. Open its table').first().waitFor();
    await bench.command('Clear All Notifications');
    await bench.table().getByRole('button', { name: 'Keep both, your telling first' }).click();
    await bench.table().locator('[data-verb=encounter]').first().waitFor();
    await bench.command('Commit Saga and Logs');
    await acceptMessage(bench);
    await bench.page.getByText('Committed “Merge two tellings of The Whale Road”').first().waitFor();
    const both = withCharacter(played(midGame, ['say: Rain.', 'say: Sun.']), 'Otter', 'JS');
    assert.equal(repository.git('show', `HEAD:${saga}`), both);
    repository.git('rev-parse', 'HEAD^2');
  });

  it('concludes a rebase, and commits a renamed saga whole, with the pictures of its logs', async () => {
    let repository;
    const prepare = (folder) => {
      repository = Repository.holding({ [saga]: midGame }, folder).setUp();
      repository.fork({ [saga]: played(midGame, ['say: Rain.']) }, { [saga]: played(midGame, ['say: Sun.']) });
      repository.attempt('rebase', 'theirs');
    };
    const bench = await openWorkbench({ prepare, settings });
    await bench.openFile(saga);
    await bench.table().getByRole('button', { name: 'Keep both, your telling first' }).click();
    await bench.table().locator('[data-verb=encounter]').first().waitFor();
    await bench.command('Commit Saga and Logs');
    await bench.page.getByText('the rebase is done').first().waitFor();
    assert.equal(repository.git('show', `main:${saga}`), played(midGame, ['say: Rain.', 'say: Sun.']));

    renameSync(join(bench.folder, saga), join(bench.folder, 'tide.fifth.yaml'));
    renameSync(join(bench.folder, 'logs/whale-road'), join(bench.folder, 'logs/tide'));
    const log = 'logs/tide/01-the-lean-spring.md';
    repository.write(log, `${repository.read(log)}\n![The map](map.png)\n`);
    repository.write('logs/tide/map.png', 'A picture');
    await bench.openFile('tide.fifth.yaml');
    await bench.command('Commit Saga and Logs');
    await acceptMessage(bench);
    await bench.page.getByText(`Committed “Rename ${saga} to tide.fifth.yaml”`).first().waitFor();
    assert.equal(repository.git('status', '--short'), '');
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
    repository.write('shopping.txt', 'Salt');
    repository.git('add', 'shopping.txt');
    await bench.command('Commit Saga and Logs');
    await acceptMessage(bench);
    await bench.page.getByText('Other files are staged too').first().waitFor();
    assert.equal(repository.git('rev-list', '--count', 'HEAD'), '1\n');
  });
});
