import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { diving, open, openSaga, run, until } from './saga';

const untidy = `# Ours   \n${diving}`;
const played = `${untidy}      - say: Hello.\n`;
const onSave = {
  'editor.formatOnSave': true,
  'editor.codeActionsOnSave': { 'source.fixAll': 'explicit' },
  'files.trimTrailingWhitespace': true,
  'files.insertFinalNewline': true,
};
const top = new vscode.Position(0, 0);

async function type(uri, text) {
  const edit = new vscode.WorkspaceEdit();
  edit.insert(uri, top, text);
  assert.ok(await vscode.workspace.applyEdit(edit));
}

async function tidyOnSave(scope, isOn) {
  const settings = vscode.workspace.getConfiguration(undefined, scope);
  for (const [key, value] of Object.entries(onSave))
    await settings.update(key, isOn ? value : undefined, true, !!scope);
}

/** Plays a line, and turns to another tab while the move is on its way. */
async function sayAndLookAway(name) {
  const claim = vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, '.fifth-writing-another-window');
  await run('workbench.action.keepEditor');
  writeFileSync(claim.fsPath, '');
  const move = run('fifth.move.say', { say: 'Hello.' });
  await openSaga(name, 'Notes');
  await vscode.workspace.fs.delete(claim).then(undefined, () => undefined);
  await move;
}

describe('a move, where saving tidies a file', () => {
  let tidiers;
  before(() => {
    const fix = (document) => {
      const action = new vscode.CodeAction('Fix', vscode.CodeActionKind.SourceFixAll);
      action.edit = new vscode.WorkspaceEdit();
      action.edit.insert(document.uri, top, '# Fixed\n');
      return [action];
    };
    tidiers = vscode.Disposable.from(
      vscode.languages.registerDocumentFormattingEditProvider('fifth', {
        provideDocumentFormattingEdits: () => [vscode.TextEdit.insert(top, '# Formatted\n')],
      }),
      vscode.languages.registerCodeActionsProvider(
        'fifth',
        { provideCodeActions: fix },
        { providedCodeActionKinds: [vscode.CodeActionKind.SourceFixAll] },
      ),
    );
  });
  after(() => tidiers.dispose());

  describe('even sagas', () => {
    before(() => tidyOnSave({ languageId: 'fifth' }, true));
    after(() => tidyOnSave({ languageId: 'fifth' }, false));

    it('changes only its own lines, and one Undo takes it back', async () => {
      const { document, onDisk } = await openSaga('front.fifth.yaml', untidy);
      await run('fifth.move.say', { say: 'Hello.' });
      assert.deepEqual([onDisk(), document.getText(), document.isDirty], [played, played, false]);
      await run('undo');
      await until(() => document.getText() === untidy, 'the undo');

      await document.save();
      assert.match(onDisk(), /^# Formatted\n# Fixed\n# Ours\n/);
    });

    it('does the same when another tab has come to the front', async () => {
      const { uri, document, onDisk } = await openSaga('behind.fifth.yaml', untidy);
      await sayAndLookAway('notes.txt');
      await until(() => document.getText() === played, 'the move');
      assert.deepEqual([onDisk(), document.isDirty], [played, false]);
      await open(uri);
      await run('undo');
      await until(() => document.getText() === untidy, 'the undo');
      await document.save();
    });
  });

  describe('in general', () => {
    before(() => tidyOnSave(undefined, true));
    after(() => tidyOnSave(undefined, false));

    it('saves hand edits with it, untidied, from behind another tab', async () => {
      const { uri, onDisk } = await openSaga('edited.fifth.yaml', untidy);
      await type(uri, '# Mine\n');
      await sayAndLookAway('more-notes.txt');
      assert.equal(onDisk(), `# Mine\n${played}`);
    });
  });
});

describe('the chronicle', () => {
  it('is not written over a page of your own', async () => {
    const { uri } = await openSaga('told.fifth.yaml', diving);
    const page = vscode.Uri.joinPath(uri, '../mine.html');
    writeFileSync(page.fsPath, '<p>Mine</p>');
    await run('fifth.exportChronicle', uri, page);
    assert.equal(readFileSync(page.fsPath, 'utf8'), '<p>Mine</p>');
    writeFileSync(page.fsPath, '');
    await run('fifth.exportChronicle', uri, page);
    assert.match(readFileSync(page.fsPath, 'utf8'), /The Whale Road/);
  });
});
