import * as vscode from 'vscode';
import { reasonsIn } from '../../document/merge/pieces';
import { sagaFor } from '../active-saga';
import { showText } from '../navigation';
import { plainNotice } from '../plain-text';
import type { Sagas } from '../sagas';
import { pause } from '../slices';
import { findGit, isAmong } from './api';

const marker = /^(<{7}|>{7})/m;

/** The last alternative matches no file. It tells this association from any of the player's own. */
const whileOpening = '{*.fifth.yaml,*.fifth.yml,fifth-is-opening-the-merge-editor}';

/**
 * VS Code silently opens no merge editor for a file whose default editor is a custom one. So for as long as it takes
 * to open, sagas are associated with the text editor.
 */
export async function preferText(isOn: boolean): Promise<void> {
  const workbench = vscode.workspace.getConfiguration('workbench');
  const { [whileOpening]: was, ...own } =
    workbench.inspect<Record<string, string>>('editorAssociations')?.globalValue ?? {};
  if (isOn === (was !== undefined)) return;
  const associations = isOn ? { ...own, [whileOpening]: 'default' } : Object.keys(own).length ? own : undefined;
  await workbench.update('editorAssociations', associations, vscode.ConfigurationTarget.Global);
}

/** The command that opens it returns before it has. */
async function isMergeEditorOpen(uri: vscode.Uri): Promise<boolean> {
  for (let tries = 0; tries < 100; tries++) {
    const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input as { result?: vscode.Uri } | undefined;
    if (input?.result?.toString() === uri.toString()) return true;
    await pause(100);
  }
  return false;
}

/** The merge editor takes both sides out of the text until one is accepted, and a table would invite play on that. */
async function closeTables(uri: vscode.Uri): Promise<void> {
  const { tabGroups } = vscode.window;
  const isItsTable = ({ input, isDirty }: vscode.Tab): boolean =>
    input instanceof vscode.TabInputCustom && input.uri.toString() === uri.toString() && !isDirty;
  await tabGroups.close(tabGroups.all.flatMap(({ tabs }) => tabs.filter(isItsTable)));
}

async function tryMergeEditor(uri: vscode.Uri): Promise<boolean> {
  const repository = (await findGit())?.getRepository(uri);
  await repository?.status();
  if (!repository || !isAmong(uri, repository.state.mergeChanges)) return false;
  try {
    await closeTables(uri);
    await preferText(true);
    await vscode.commands.executeCommand('git.openMergeEditor', uri);
    return await isMergeEditorOpen(uri);
  } finally {
    await preferText(false);
  }
}

export async function openMergeEditor(given: unknown): Promise<void> {
  const document = await sagaFor(given);
  if (!document) return;
  const text = document.getText();
  // Settings that cannot be written, for one, still leave the text to resolve it in.
  if (await tryMergeEditor(document.uri).catch(() => false)) {
    // The merge editor hides the markers, and the reasons with them. With a button, a notice is shown whole.
    const reasons = reasonsIn(text).slice(0, 3).join(' ');
    if (reasons) void vscode.window.showWarningMessage(plainNotice(reasons), 'OK');
    return;
  }
  const start = text.search(marker);
  if (start < 0) return void vscode.window.showInformationMessage('This saga has no conflict to resolve.');
  await showText(await vscode.workspace.openTextDocument(document.uri), { start, end: start });
  void vscode.window.showInformationMessage(
    'The merge editor opens only while git is merging this file. Keep what you want of each side here, and remove the marker lines.',
  );
}

/** In the text, an offer of the merge editor above the first conflict. */
export function offerMergeEditor(sagas: Sagas): vscode.Disposable {
  return vscode.languages.registerCodeLensProvider('fifth', {
    provideCodeLenses: async (document) => {
      if (!(await sagas.fileOf(document)).source.hasConflict) return [];
      const { range } = document.lineAt(document.positionAt(document.getText().search(marker)));
      const command = { title: 'Fifth: Resolve in the Merge Editor', command: 'fifth.openMergeEditor' };
      return [new vscode.CodeLens(range, { ...command, arguments: [document.uri] })];
    },
  });
}
