import * as vscode from 'vscode';
import { fileStem, isSagaName } from '../document/file-names';
import { newSaga, currentEnvironment } from '../document/steps';
import { builtIn } from '../engine/library';
import { tableViewType } from './active-saga';
import { exists, writeIfUnchanged } from './disk';
import { plainNotice } from './plain-text';

async function placeFor(title: string): Promise<vscode.Uri | undefined> {
  const stem = fileStem(title) || 'saga';
  const [only, second] = vscode.workspace.workspaceFolders ?? [];
  const folder = second ? await vscode.window.showWorkspaceFolderPick() : only;
  if (second && !folder) return undefined;
  if (!folder) {
    const chosen = await vscode.window.showSaveDialog({ title: 'Where to keep the saga', saveLabel: 'Start the Saga' });
    return (
      chosen &&
      (isSagaName(chosen.path) ? chosen : chosen.with({ path: `${chosen.path.replace(/\.ya?ml$/i, '')}.fifth.yaml` }))
    );
  }
  for (let copy = 1; ; copy++) {
    const uri = vscode.Uri.joinPath(folder.uri, `${stem}${copy > 1 ? `-${copy}` : ''}.fifth.yaml`);
    if (!(await exists(uri))) return uri;
  }
}

async function startSaga(): Promise<void> {
  const title = await vscode.window.showInputBox({
    title: 'New Saga',
    prompt: 'What is your saga called?',
    value: 'Our Saga',
    ignoreFocusOut: true,
  });
  if (title === undefined) return;
  const games = builtIn.ruleSets.map(({ id, title: label }, index) => ({ label, rules: index ? id : undefined }));
  const game =
    games.length > 1
      ? await vscode.window.showQuickPick(games, { title: 'New Saga', placeHolder: 'Which game?' })
      : games[0];
  const uri = game && (await placeFor(title));
  if (!uri) return;
  if (!(await writeIfUnchanged(uri, newSaga({ title, rules: game.rules, ...currentEnvironment() }), undefined))) {
    void vscode.window.showWarningMessage(
      plainNotice(`${uri.path} exists already, and is left as it is. Choose another name.`),
    );
    return;
  }
  await vscode.commands.executeCommand('vscode.openWith', uri, tableViewType);
}

export function offerNewSaga(): vscode.Disposable {
  return vscode.commands.registerCommand('fifth.newSaga', startSaga);
}
