import assert from 'node:assert/strict';
import { join } from 'node:path';
import { edited, upTo } from '../../branches';
import { Repository } from '../../git/repository';
import { whaleRoad } from '../../play';
import { openWorkbench } from '../workbench';

const [saga, paper, bundle] = ['whale-road.fifth.yaml', 'paper.fifth.yaml', 'tea.fifth-bundle.yaml'];
const wrong = edited(whaleRoad, '- pay: Heron', '- pay: Nobody');
const lineOf = (words) => wrong.slice(0, wrong.indexOf(words)).split('\n').length;
const teaHead =
  'fifth-bundle: 1\nid: tea\nname: Tea\ntracks:\n  leaves: { start: 1 }\nmoves:\n  brew:\n    title: Brew\n';

describe("in a friend's clone", () => {
  let bench, page, repository;
  const tabs = () => page.locator('.tabs-container .tab');
  const inExplorer = (name) => page.locator('.explorer-folders-view').getByText(name, { exact: true });
  const closeAll = async () => {
    await bench.command('View: Close All Editors');
    await bench.until(async () => (await tabs().count()) === 0, 'no tabs');
  };
  const showsOnlyTheTable = async () => {
    await bench.table().locator('#words').waitFor();
    await bench.until(async () => (await tabs().count()) === 1, 'one tab');
  };
  /** The mark that only a replay puts in the text shows that the extension has seen it, and left it. */
  const showsLine = async (line) => {
    await page
      .locator('.editor-group-container.active')
      .getByText('Show the table here')
      .filter({ visible: true })
      .first()
      .waitFor();
    await page.locator('.statusbar').getByText(`Ln ${line},`).waitFor();
  };

  before(async () => {
    const prepare = (folder) => {
      const friend = Repository.holding({ [saga]: whaleRoad, [paper]: upTo('- draw: 5C'), [bundle]: teaHead });
      friend.fifth('log', saga);
      repository = new Repository(folder);
      repository.git('clone', '--quiet', friend.setUp().folder, '.');
      repository.write('.git/team', '[core]\n\thooksPath = team-hooks\n');
      repository.git('config', 'includeIf.onbranch:main.path', join(folder, '.git/team'));
      repository.write(saga, wrong);
    };
    const settings = { 'window.dialogStyle': 'custom' };
    bench = await openWorkbench({ prepare, settings, untrusted: true });
    page = bench.page;
  });
  after(() => bench?.close());

  it('offers to set up git once the folder is trusted, and leaves the hooks of an included file alone', async () => {
    await bench.openFile(saga);
    await showsOnlyTheTable();
    await bench.command('Manage Workspace Trust');
    await page
      .getByRole('button', { name: /^Trust\b/ })
      .first()
      .click();
    await page.locator('.notification-toast').getByRole('button', { name: 'Set Up Git' }).click();
    const dialog = page.locator('.monaco-dialog-box');
    await dialog.getByText('Keep your hooks in team-hooks').waitFor();
    await dialog.getByRole('button', { name: 'Set Up', exact: true }).click();
    await page.getByText('Git is set up.').first().waitFor();
    assert.equal(repository.has('.git/hooks/pre-commit'), false);
    await page.keyboard.press('Escape');
  });

  it('leads from a problem and from a search hit to the line, and from the Explorer to the table', async () => {
    await closeAll();
    await bench.openFile(saga);
    await bench.command('View: Focus Problems (Errors, Warnings, Infos)');
    await page.locator('.markers-panel .monaco-list-row', { hasText: 'Nobody' }).first().click();
    await showsLine(lineOf('- pay: Nobody'));
    await closeAll();

    await bench.command('Search: Find in Files');
    await page.keyboard.type('with: [Heron]\n');
    await page.locator('.search-view .match', { hasText: 'with: [Heron]' }).first().click();
    await showsLine(lineOf('with: [Heron]'));
    await closeAll();

    await bench.command('File: Focus on Files Explorer');
    await inExplorer(saga).click();
    await showsOnlyTheTable();
    await bench.command('View: Reopen Editor With...');
    await bench.pick('Text Editor');
    await page.locator('.statusbar').getByText('Ln 1,').waitFor();
    await page.locator('.view-lines').getByText('fifth').first().click();
    await page.keyboard.press('Control+End');
    await showsLine(wrong.split('\n').length);
  });

  it('shows the changes of a saga from Source Control', async () => {
    await closeAll();
    await page.keyboard.press('Control+Shift+G');
    await page.locator('.scm-view .resource', { hasText: saga }).click();
    await page.locator('.monaco-diff-editor .modified .view-line', { hasText: 'Nobody' }).waitFor();
    await page.locator('.monaco-diff-editor .line-insert').first().waitFor({ state: 'attached' });
  });

  it('leads from the preview of a log to the line', async () => {
    await closeAll();
    await bench.openFile('logs/whale-road/01-the-lean-spring.md');
    await bench.command('Markdown: Open Preview');
    const preview = page.frameLocator('iframe.webview[src*="markdown"]').frameLocator('#active-frame');
    await preview.locator(`a[href$="#L${lineOf('- encounter: Reed')}"]`).click();
    await showsLine(lineOf('- encounter: Reed'));
  });

  it('makes a new line on Enter after a whole word, and accepts a suggestion after part of one', async () => {
    /** Types, waits for the list to have `offered` first, and presses Enter. */
    const enter = async (typed, offered) => {
      await page.keyboard.type(typed, { delay: 20 });
      await page.locator('.suggest-widget.visible .monaco-list-row.focused', { hasText: offered }).waitFor();
      await page.keyboard.press('Enter');
    };
    const saved = async (name, expected) => {
      const before = bench.read(name);
      await page.keyboard.press('Control+S');
      await bench.until(() => bench.read(name) && bench.read(name) !== before, 'the save');
      assert.equal(bench.read(name).trimEnd(), expected);
    };
    await closeAll();
    await bench.command('File: Focus on Files Explorer');
    await inExplorer(paper).click({ button: 'right' });
    await page.getByRole('menuitem', { name: 'Show the Text' }).hover();
    await page.keyboard.press('Enter');
    await page.locator('.view-lines').getByText('play').last().waitFor();
    await enter('      - draw: 7D', '7D');
    await enter('- dr', 'draw');
    await enter('5C', '5C');
    await enter('- draw: 3S', '3S');
    await enter('- need: diamonds', 'diamonds');
    await enter('- begin: Reed', 'Reed');
    await enter('  at: home', 'home');
    await page.keyboard.press('Backspace');
    await enter('- begin: Narl', 'Narluga');
    await page.keyboard.type('\n');
    await page.keyboard.press('Backspace');
    await page.keyboard.type('- {begin: Heron, at: home}\n');
    await enter('- encounter: Reed', 'Reed');
    await enter('- other: Heron', 'Heron');
    await enter('- close', 'close');
    await enter('- sta', 'stay');
    const lines = [
      ...[
        '- draw: 7D',
        '- draw: 5C',
        '- draw: 3S',
        '- need: diamonds',
        '- begin: Reed',
        '  at: home',
        '- begin: Narluga',
      ],
      ...['  at: home', '- {begin: Heron, at: home}', '- encounter: Reed', '- other: Heron', '- close', '- stay'],
    ];
    await saved(paper, upTo('- draw: 5C') + lines.map((line) => `      ${line}`).join('\n'));

    await bench.openFile(bundle);
    await page.locator('.view-lines').getByText('Brew', { exact: true }).click();
    await page.keyboard.press('End');
    await page.keyboard.press('Enter');
    await enter('eff', 'effects');
    await enter('take: leaves', 'leaves');
    await enter('- add: lea', 'leaves');
    await saved(bundle, `${teaHead}    effects:\n      - take: leaves\n      - add: leaves`);
  });
});
