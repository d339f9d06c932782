import * as vscode from 'vscode';
import type { Content } from '../../document/encoding';
import { bytesAt, writeIfUnchanged } from '../disk';
import { plainNotice } from '../plain-text';

export interface PageFile {
  /** What it is, without an article: "book". */
  noun: string;
  /** Whether a file that is already there is an earlier one of these, and so may be replaced. */
  isOurs(bytes: Uint8Array): boolean;
  /** What a file that may not be replaced is said not to be. By default, one of these that Fifth wrote. */
  notOurs?: string;
  /** Gives nothing if the user has cancelled. */
  content(): Promise<Content | undefined> | Content;
  /** A sentence more for the notice, with a space before it. */
  remark?: string;
}

/** The Explorer's Download takes no argument, and acts on what is selected there. */
async function download(target: vscode.Uri): Promise<void> {
  await vscode.commands.executeCommand('revealInExplorer', target);
  await vscode.commands.executeCommand('explorer.download');
}

/** A program can open only what is on its own machine, and the Explorer shows only what is in the workspace. */
async function offerToOpen(target: vscode.Uri, message: string): Promise<void> {
  const isLocal = target.scheme === 'file' && !vscode.env.remoteName && vscode.env.uiKind === vscode.UIKind.Desktop;
  const choices = isLocal ? ['Open'] : vscode.workspace.getWorkspaceFolder(target) ? ['Download'] : [];
  if (await vscode.window.showInformationMessage(plainNotice(message), ...choices))
    await (isLocal ? vscode.env.openExternal(target) : download(target));
}

/** Writes the file, never over one of the user's own, and offers to open or download it. */
export async function savePage(target: vscode.Uri, file: PageFile): Promise<void> {
  const [name, before] = [vscode.workspace.asRelativePath(target), await bytesAt(target)];
  if (before?.length && !file.isOurs(before))
    throw new Error(
      `${name} is not ${file.notOurs ?? `a ${file.noun} that Fifth wrote`}, and is left as it is. Choose another name.`,
    );
  const content = await file.content();
  if (content === undefined) return;
  if (!(await writeIfUnchanged(target, content, before)))
    throw new Error(`${name} changed while the ${file.noun} was being written, and is left as it is. Try again.`);
  void offerToOpen(target, `The ${file.noun} is in ${name}.${file.remark ?? ''}`);
}
