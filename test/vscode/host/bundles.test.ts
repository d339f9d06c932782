import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { open, openSaga, run, until } from './saga';

const sample = (name) => readFileSync(join(__dirname, '../../samples', name), 'utf8');
const errorsIn = (uri) =>
  vscode.languages.getDiagnostics(uri).filter(({ severity }) => severity === vscode.DiagnosticSeverity.Error);

it('shows a mistake in a bundle as it is typed, and in its saga once it is saved', async () => {
  const saga = await openSaga('low-water.fifth.yaml', sample('low-water.fifth.yaml'));
  await run('workbench.action.keepEditor');
  await until(() => errorsIn(saga.uri).length === 1, 'the error of the missing bundle');
  const { uri, document } = await openSaga('tides.fifth-bundle.yaml', sample('tides.fifth-bundle.yaml'));
  await until(() => errorsIn(saga.uri).length === 0, 'the saga to find its bundle');
  assert.equal(document.languageId, 'fifth-bundle');

  const slip = new vscode.WorkspaceEdit();
  slip.insert(uri, document.positionAt(document.getText().indexOf('hells >= 2')), 'c');
  await vscode.workspace.applyEdit(slip);
  const { range } = await until(() => errorsIn(uri)[0], 'the error in the bundle');
  assert.equal(document.getText(range), 'schells');
  assert.deepEqual(errorsIn(saga.uri), []);
  await document.save();
  await until(() => errorsIn(saga.uri).length === 1, 'the error of the broken bundle');

  const fixes = await run('vscode.executeCodeActionProvider', uri, range);
  await vscode.workspace.applyEdit(fixes.find(({ title }) => title === 'Change to "shells"').edit);
  await document.save();
  await until(() => errorsIn(uri).length + errorsIn(saga.uri).length === 0, 'both to be clean');

  await open(saga.uri);
  await until(async () => !(await run('fifth.play', { 'tides/share': 'Dunlin' })).refused, 'the homebrew move');
  assert.ok(saga.onDisk().endsWith('      - tides/share: Dunlin\n'));
  await run('workbench.action.closeAllEditors');
});
