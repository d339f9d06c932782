import * as vscode from 'vscode';
import { bundleEnding, isBundleName } from '../../document/bundles/paths';
import { idFor, newBundle } from '../../document/bundles/scaffold';
import { activeSaga } from '../active-saga';
import { exists, folderOf, writeIfUnchanged } from '../disk';
import { plainNotice } from '../plain-text';

/** Beside the active saga, so that its path there is short; or else in the workspace. */
async function placeFor(stem: string): Promise<{ uri: vscode.Uri; id: string } | undefined> {
  const saga = activeSaga()?.uri;
  const [only, second] = vscode.workspace.workspaceFolders ?? [];
  const isBesideSaga = saga && vscode.workspace.getWorkspaceFolder(saga);
  const folder = isBesideSaga ? folderOf(saga) : (second ? await vscode.window.showWorkspaceFolderPick() : only)?.uri;
  if (!folder) {
    const chosen = second ? undefined : await vscode.window.showSaveDialog({ title: 'Where to keep the bundle' });
    const path =
      chosen && (isBundleName(chosen.path) ? chosen.path : chosen.path.replace(/\.ya?ml$/i, '') + bundleEnding);
    return chosen && { uri: chosen.with({ path }), id: stem };
  }
  for (let copy = 1; ; copy++) {
    const id = copy > 1 ? `${stem}-${copy}` : stem;
    const uri = vscode.Uri.joinPath(folder, id + bundleEnding);
    if (!(await exists(uri))) return { uri, id };
  }
}

async function startBundle(given?: unknown): Promise<void> {
  const prompt = {
    title: 'New Bundle',
    prompt: 'What is your bundle called?',
    value: 'The Hearth',
    ignoreFocusOut: true,
  };
  const typed = typeof given === 'string' ? given : await vscode.window.showInputBox(prompt);
  if (typed === undefined) return;
  const name = typed.trim() || prompt.value;
  const place = await placeFor(idFor(name));
  if (!place) return;
  if (!(await writeIfUnchanged(place.uri, newBundle(name, place.id), undefined))) {
    const why = `${place.uri.path} exists already, and is left as it is. Choose another name.`;
    return void vscode.window.showWarningMessage(plainNotice(why));
  }
  await vscode.window.showTextDocument(place.uri, { preview: false });
  await vscode.commands.executeCommand('fifth.previewBundle', place.uri);
}

export function offerNewBundle(): vscode.Disposable {
  return vscode.commands.registerCommand('fifth.newBundle', startBundle);
}
