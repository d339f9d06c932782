import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { diving, openSaga, run, until, whaleRoad } from './saga';

const codesOf = ({ uri }) =>
  vscode.languages.getDiagnostics(uri).flatMap(({ source, code }) => (source === 'fifth' ? code : []));
const at = (document, text, shift = 0) => document.positionAt(document.getText().indexOf(text) + shift);

async function replace(document, old, text) {
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, new vscode.Range(at(document, old), at(document, old, old.length)), text);
  assert.ok(await vscode.workspace.applyEdit(edit));
}

/** Opens a saga and then its log, and types some prose at the end of that without saving. */
async function openLog(name, text, prose) {
  const saga = await openSaga(`${name}.fifth.yaml`, text);
  await run('fifth.openLog');
  const editor = vscode.window.activeTextEditor;
  assert.ok(editor.document.uri.path.endsWith(`/logs/${name}/01-the-lean-spring.md`));
  await editor.edit((edit) => edit.insert(new vscode.Position(editor.document.lineCount, 0), `\n${prose}\n`));
  return { saga, log: editor.document };
}

async function fix(log, code, title) {
  const { range } = await until(
    () => vscode.languages.getDiagnostics(log.uri).find((found) => found.code === code),
    code,
  );
  const { command } = (await run('vscode.executeCodeActionProvider', log.uri, range)).find(
    (action) => action.title === title,
  );
  await run(command.command, ...command.arguments);
  await until(() => !codesOf(log).length, 'the problem to go');
}

describe('logs in the editor', () => {
  afterEach(async () => {
    await vscode.workspace.saveAll();
    await run('workbench.action.closeAllEditors');
  });

  it('follows a saga that is moved in the Explorer, which keeps its bundles', async () => {
    const { saga, log } = await openLog('moving', `uses: [tides.fifth-bundle.yaml]\n${diving}`, 'We came along.');
    await vscode.workspace.saveAll();
    const to = vscode.Uri.joinPath(saga.document.uri, '../old/moved.fifth.yaml');
    const edit = new vscode.WorkspaceEdit();
    edit.renameFile(saga.document.uri, to);
    assert.ok(await vscode.workspace.applyEdit(edit));
    await until(() => readFileSync(log.uri.fsPath, 'utf8').includes('saga=../../old/moved.fifth.yaml'), 'the log');
    await until(() => readFileSync(to.fsPath, 'utf8').includes('[../tides.fifth-bundle.yaml]'), 'the bundle');
    assert.deepEqual((await run('fifth.refreshLogs', to, { quiet: true })).map(String), [String(log.uri)]);
    assert.match(log.getText(), /We came along/);
  });

  it('says that a log is behind or edited, and the fixes keep unsaved prose', async () => {
    const { saga, log } = await openLog('behind', diving, 'We held our breath.');
    await replace(saga.document, diving.slice(diving.indexOf('- say:')), whaleRoad.slice(whaleRoad.indexOf('- say:')));
    await fix(log, 'behind', 'Refresh this log');
    assert.match(readFileSync(log.uri.fsPath, 'utf8'), /three ribs[^]*We held our breath\.[^]*Encounter 3/);

    await replace(log, 'three ribs', 'every rib');
    await fix(log, 'edited', 'Move my edits into the prose, and refresh');
    assert.match(log.getText(), /three ribs[^]*fifth end -->\s+[^\n]*every rib\.\s+We held our breath/);
  });

  it('completes, explains, flags, links and renames annotations', async () => {
    const { saga, log } = await openLog(
      'named',
      whaleRoad,
      '@Narluga kept @[Tide Court] with @Nobody, and Narluga left.',
    );
    await until(() => codesOf(log).join() === 'unknown', 'the unknown name');
    const { items } = await run('vscode.executeCompletionItemProvider', log.uri, at(log, '@Nobody', 1), '@');
    for (const text of ['@Reed', '@[The Open Fire]', '@Far-Spout', '@QS'])
      assert.ok(
        items.some(({ insertText }) => insertText === text),
        text,
      );
    const [hover] = await run('vscode.executeHoverProvider', log.uri, at(log, '@[Tide', 3));
    assert.match(hover.contents[0].value, /Tide Court.*custom[^]*before the tide turns/);
    const [definition] = await run('vscode.executeDefinitionProvider', log.uri, at(log, '@[Tide', 3));
    assert.equal(saga.document.getText(definition.range), 'Tide Court');

    const rename = async (document, position, name) =>
      vscode.workspace.applyEdit(await run('vscode.executeDocumentRenameProvider', document.uri, position, name));
    await rename(saga.document, at(saga.document, 'Narluga:'), 'Grey Orca');
    await rename(log, at(log, '@[Tide', 3), 'Ebb');
    assert.match(log.getText(), /@\[Grey Orca\] kept @\[Ebb\] with @Nobody, and Narluga left/);
    assert.match(saga.document.getText(), /^ {4}Ebb:$/m);
  });

  it('copies a recap of the only game, or of the last of several on Enter', async () => {
    await openSaga('recap.fifth.yaml', whaleRoad);
    await run('fifth.copyRecap');
    assert.match(await vscode.env.clipboard.readText(), /^The Lean Spring\r?\n[^]*The herring never came/);

    await openSaga('recaps.fifth.yaml', `${whaleRoad}  - title: Thaw\n    cast: [Reed]\n`);
    const copying = run('fifth.copyRecap');
    await until(async () => {
      await run('workbench.action.acceptSelectedQuickOpenItem');
      return (await vscode.env.clipboard.readText()).startsWith('Thaw');
    }, 'the recap of the last game');
    await copying;
  });

  it('links an encounter to its line in the saga, and back', async () => {
    const { saga, log } = await openLog('linked', whaleRoad, '');
    const follow = async (document, title, index) => {
      const lenses = async () =>
        (await run('vscode.executeCodeLensProvider', document.uri)).filter(({ command }) => command?.title === title);
      const { command } = await until(async () => (await lenses())[index], title);
      await run(command.command, ...command.arguments);
      const { document: shown, selection } = vscode.window.activeTextEditor;
      return shown.getText().slice(shown.offsetAt(selection.start));
    };
    assert.match(await follow(log, 'In the saga', 3), /^encounter: Narluga\n.*stone road/);
    assert.match(await follow(saga.document, 'In the log', 2), /^<!-- fifth scene .*\s+## Encounter 3/);
  });

  it('refreshes closed logs for a commit, and exports their prose in the chronicle', async () => {
    const { uri } = await openSaga('closed.fifth.yaml', `${whaleRoad}  - title: Thaw\n    cast: [Reed]\n`);
    const logs = await run('fifth.refreshLogs', uri, { quiet: true });
    assert.deepEqual(
      logs.map(({ path }) => path.split('/').at(-1)),
      ['01-the-lean-spring.md', '02-thaw.md'],
    );
    writeFileSync(logs[1].fsPath, '\nThe ice went out. ![Ice](ice.png)\n', { flag: 'a' });
    writeFileSync(vscode.Uri.joinPath(logs[1], '../ice.png').fsPath, 'png');
    const page = vscode.Uri.joinPath(uri, '../closed.html');
    await run('fifth.exportChronicle', uri, page);
    assert.match(readFileSync(page.fsPath, 'utf8'), /three ribs[^]*>Thaw<[^]*The ice went out[^]*base64,cG5n/);
  });
});
