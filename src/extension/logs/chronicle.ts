import * as vscode from 'vscode';
import { buildBook } from '../../book/book';
import { leftOutOf, picturesIn } from '../../book/log-prose';
import { isChronicle, pageOf } from '../../book/page';
import { pictureType } from '../../book/prose/render';
import { logsOf } from '../../logs/folder';
import { stemOf } from '../../logs/paths';
import { bytesAt, folderOf, writeIfUnchanged } from '../disk';
import { requireMergedLogs } from '../git/merges';
import { plainNotice } from '../plain-text';
import { inSlices } from '../slices';
import { showWarnings, type LogFolder, type SagaWithLogs } from './files';

function base64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

async function picturesOf(folder: LogFolder): Promise<Map<string, string>> {
  const pictures = new Map<string, string>();
  for (const path of picturesIn(folder)) {
    const uri = vscode.Uri.joinPath(folder.uri, path);
    const bytes = await vscode.workspace.fs.readFile(uri).then(undefined, () => undefined);
    if (bytes) pictures.set(path, `data:${pictureType(path)};base64,${base64(bytes)}`);
  }
  return pictures;
}

async function offerToOpen(target: vscode.Uri, leftOut: string): Promise<void> {
  // A browser can open only what is on its own machine.
  const isLocal = target.scheme === 'file' && !vscode.env.remoteName;
  const way = isLocal ? '' : ' Download it from the Explorer to read or print it.';
  const message = plainNotice(`The chronicle is in ${vscode.workspace.asRelativePath(target)}.${leftOut}${way}`);
  const choice = await vscode.window.showInformationMessage(message, isLocal ? 'Open' : 'Show in Explorer');
  if (choice)
    await (isLocal ? vscode.env.openExternal(target) : vscode.commands.executeCommand('revealInExplorer', target));
}

export async function exportChronicle({ saga, file, folder }: SagaWithLogs, given?: vscode.Uri): Promise<void> {
  await requireMergedLogs(folder, false);
  const defaultUri = vscode.Uri.joinPath(folderOf(saga.uri), `${stemOf(saga.uri.path)}.html`);
  const target =
    given ??
    (await vscode.window.showSaveDialog({ title: 'Export Chronicle', defaultUri, filters: { HTML: ['html'] } }));
  if (!target) return;
  if (!/\.html?$/i.test(target.path))
    throw new Error('A chronicle is a web page. Give it a name that ends in ".html".');
  const [name, before] = [vscode.workspace.asRelativePath(target), await bytesAt(target)];
  if (before && !isChronicle(new TextDecoder().decode(before)))
    throw new Error(`${name} is not a chronicle, and is left as it is. Choose another name.`);
  const pictures = await picturesOf(folder);
  const writing = buildBook(file, folder, { edition: 'full' }, (path) => pictures.get(path));
  const progress = { location: vscode.ProgressLocation.Window, title: 'Writing the chronicle' };
  const book = await vscode.window.withProgress(progress, () => inSlices(writing));
  if (book === undefined || !(await writeIfUnchanged(target, pageOf(book), before)))
    throw new Error(`${name} changed while the chronicle was being written, and is left as it is. Try again.`);
  showWarnings(folder);
  void offerToOpen(target, leftOutOf(logsOf(file, folder)));
}
