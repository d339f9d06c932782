import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';

export { until } from '../../../scripts/until';

export const whaleRoad = readFileSync(join(__dirname, '../../samples/whale-road.fifth.yaml'), 'utf8');
export const diving = whaleRoad.slice(0, whaleRoad.indexOf('      - dangerous'));

export const run = vscode.commands.executeCommand;

/** Writes a saga into the workspace, and opens it in its default editor. */
export async function openSaga(name, text) {
  const uri = vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, name);
  await vscode.workspace.fs.writeFile(uri, Buffer.from(text));
  await vscode.extensions.getExtension('fifth.fifth').activate();
  await run('vscode.open', uri);
  const document = await vscode.workspace.openTextDocument(uri);
  return { uri, document, onDisk: () => readFileSync(uri.fsPath, 'utf8') };
}
