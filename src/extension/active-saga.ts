import * as vscode from 'vscode';
import { isSagaName } from '../document/file-names';
import { isSaga } from './sagas';

export const tableViewType = 'fifth.table';

/** The saga in the active tab, as a table or as text. `activeTextEditor` alone is undefined over a table. */
export function activeSaga(): vscode.TextDocument | undefined {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  const uri =
    input instanceof vscode.TabInputCustom || input instanceof vscode.TabInputText ? input.uri.toString() : undefined;
  return vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri && isSaga(document));
}

export function onDidChangeActiveSaga(listener: () => void): vscode.Disposable {
  const { tabGroups } = vscode.window;
  return vscode.Disposable.from(tabGroups.onDidChangeTabs(listener), tabGroups.onDidChangeTabGroups(listener));
}

/** The saga that a command is for: the one it was given, or the active one. Tells the player if there is none. */
export async function sagaFor(given?: unknown): Promise<vscode.TextDocument | undefined> {
  if (given instanceof vscode.Uri && isSagaName(given.path)) return vscode.workspace.openTextDocument(given);
  const document = activeSaga();
  if (!document) void vscode.window.showInformationMessage('Open a saga first, or start one with "Fifth: New Saga".');
  return document;
}
