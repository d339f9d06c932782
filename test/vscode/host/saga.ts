import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { until } from '../../../scripts/until';
import { extensionId } from '../extension-id';

export { until };

export const whaleRoad = readFileSync(join(__dirname, '../../samples/whale-road.fifth.yaml'), 'utf8');
export const diving = whaleRoad.slice(0, whaleRoad.indexOf('      - dangerous'));

export const run = vscode.commands.executeCommand;

/** Opens a file as the Explorer does, and waits until a saga's text has given way to its table. */
export async function open(uri) {
  await run('vscode.open', uri);
  const { tabGroups } = vscode.window;
  const isText = ({ input, isDirty }) =>
    input instanceof vscode.TabInputText && input.uri.path === uri.path && !isDirty;
  const isAtTable = ({ activeTab, tabs }) => activeTab?.input.viewType === 'fifth.table' && !tabs.some(isText);
  if (uri.path.endsWith('.fifth.yaml')) await until(() => isAtTable(tabGroups.activeTabGroup), 'the table');
}

/** Writes a saga into the workspace, and opens it in its default editor. */
export async function openSaga(name, text) {
  const uri = vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, name);
  await vscode.workspace.fs.writeFile(uri, Buffer.from(text));
  await vscode.extensions.getExtension(extensionId).activate();
  await open(uri);
  const document = await vscode.workspace.openTextDocument(uri);
  return { uri, document, onDisk: () => readFileSync(uri.fsPath, 'utf8') };
}
