import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { diving, openSaga, run, until, whaleRoad } from './saga';
import { extensionId } from '../extension-id';

describe('the saga editor', () => {
  afterEach(() => run('workbench.action.revertAndCloseActiveEditor'));

  it('is the default for sagas, whose text has its own language', async () => {
    const { document } = await openSaga('default.fifth.yaml', whaleRoad);
    assert.equal(vscode.window.tabGroups.activeTabGroup.activeTab.input.viewType, 'fifth.table');
    assert.equal(document.languageId, 'fifth');
  });

  it('saves each move, and undo and redo restore the exact bytes', async () => {
    const before = `${diving}x-ours: kept # too\n`.replaceAll('\n', '\r\n');
    const { document, onDisk } = await openSaga('crlf.fifth.yaml', before);
    assert.deepEqual(await run('fifth.move.dangerous', { text: 'Cold: very.' }), {});
    const after = before.replace('x-ours', '      - dangerous:\r\n        text: "Cold: very."\r\nx-ours');
    assert.deepEqual([onDisk(), document.isDirty], [after, false]);

    await run('undo');
    await until(() => document.getText() === before && document.isDirty, 'the undo');
    await run('redo');
    await until(() => document.getText() === after, 'the redo');
  });

  it('leaves saving to the editor when the setting is off', async () => {
    const settings = vscode.workspace.getConfiguration('fifth');
    await settings.update('saveAfterMove', false, true);
    try {
      const { document, onDisk } = await openSaga('unsaved.fifth.yaml', diving);
      await run('fifth.move.dangerous', {});
      assert.deepEqual([onDisk(), document.isDirty], [diving, true]);
      await run('workbench.action.files.revert');
      await until(() => document.getText() === diving, 'the revert');
    } finally {
      await settings.update('saveAfterMove', undefined, true);
    }
  });

  it('loses and garbles none of many moves made at once', async () => {
    const { onDisk } = await openSaga('quick.fifth.yaml', diving);
    const lines = [1, 2, 3, 4, 5, 6].map((number) => `Voice ${number}`);
    await Promise.all(lines.map((line) => run('fifth.move.say', line)));
    await until(() => onDisk() === diving + lines.map((line) => `      - say: ${line}\n`).join(''), 'all six moves');
  });

  it('checks a move against the text that a checkout has just put there', async () => {
    const { uri, onDisk } = await openSaga('checkout.fifth.yaml', diving);
    await run('fifth.move.dangerous', {});
    writeFileSync(uri.fsPath, whaleRoad);
    assert.match((await run('fifth.move.pay', 'Narluga')).refused, /game is over/);
    assert.equal(onDisk(), whaleRoad);
  });

  it('puts schema errors and illegal moves in Problems, at their range', async () => {
    const { uri, document } = await openSaga(
      'problems.fifth.yaml',
      `${diving.replace('era: 4', 'era: late')}      - pay: Narluga\n`,
    );
    const problems = await until(
      () => vscode.languages.getDiagnostics(uri).length === 2 && vscode.languages.getDiagnostics(uri),
      'two problems',
    );
    assert.deepEqual(
      problems.map(({ range }) => document.getText(range)),
      ['late', 'pay: Narluga'],
    );
  });

  it('never writes to a broken file', async () => {
    const broken = `${diving}<<<<<<< HEAD\n`;
    const { document } = await openSaga('broken.fifth.yaml', broken);
    assert.match((await run('fifth.move.say', 'Hello')).refused, /merge conflict/);
    assert.equal(document.getText(), broken);
  });

  it('opens the packaged manual', async () => {
    await run('fifth.openManual');
    await until(() => /README/.test(vscode.window.tabGroups.activeTabGroup.activeTab?.label));
  });

  it('keeps the files of taking turns out of the Explorer, beside what VS Code hides', () => {
    const hidden = vscode.workspace.getConfiguration('files').get('exclude');
    assert.deepEqual([hidden['**/.fifth-writing-*'], hidden['**/.git']], [true, true]);
  });

  it('has every command that it declares', async () => {
    const extension = vscode.extensions.getExtension(extensionId);
    await extension.activate();
    const registered = await vscode.commands.getCommands();
    assert.deepEqual(
      extension.packageJSON.contributes.commands.filter(({ command }) => !registered.includes(command)),
      [],
    );
  });
});
