import * as vscode from 'vscode';
import { isBundleName } from '../../document/bundles/paths';
import { plainLabel } from '../plain-text';
import { bundleGlob, isBundle } from './files';

export async function bundlesInWorkspace(): Promise<vscode.Uri[]> {
  const found = await vscode.workspace.findFiles(bundleGlob, '**/node_modules/**');
  return found.sort((one, other) => one.path.localeCompare(other.path));
}

/** The bundle that a command is for: the one it was given, the active one, or one that the author picks. */
export async function bundleFor(given?: unknown): Promise<vscode.TextDocument | undefined> {
  if (given instanceof vscode.Uri && isBundleName(given.path)) return vscode.workspace.openTextDocument(given);
  const active = vscode.window.activeTextEditor?.document;
  if (active && isBundle(active)) return active;
  const items = (await bundlesInWorkspace()).map((uri) => ({
    uri,
    label: plainLabel(vscode.workspace.asRelativePath(uri)),
  }));
  if (!items.length)
    void vscode.window.showInformationMessage('Open a bundle first, or start one with "Fifth: New Bundle".');
  const picked =
    items.length > 1 ? await vscode.window.showQuickPick(items, { placeHolder: 'Which bundle?' }) : items[0];
  return picked && vscode.workspace.openTextDocument(picked.uri);
}
