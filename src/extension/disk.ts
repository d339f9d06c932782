import * as vscode from 'vscode';
import { decode } from '../document/encoding';
import { pause } from './slices';

const reloadPatience = 8000;

export function folderOf(file: vscode.Uri): vscode.Uri {
  return vscode.Uri.joinPath(file, '..');
}

export async function exists(uri: vscode.Uri): Promise<boolean> {
  return vscode.workspace.fs.stat(uri).then(
    () => true,
    () => false,
  );
}

async function stampOf({ uri }: vscode.TextDocument): Promise<string | undefined> {
  try {
    const { mtime, size } = await vscode.workspace.fs.stat(uri);
    return `${mtime} ${size}`;
  } catch {
    // An untitled or deleted file has no copy on disk that could be ahead.
    return undefined;
  }
}

async function differsFromDisk(document: vscode.TextDocument): Promise<boolean> {
  const decoded = decode(await vscode.workspace.fs.readFile(document.uri));
  const lines = (text: string): string => text.replace(/\r\n?/g, '\n');
  return 'text' in decoded && lines(decoded.text) !== lines(document.getText());
}

/** After a checkout, the file on disk is ahead of its document for a moment. A move must meet the new text. */
export class Disk {
  private readonly stamps = new WeakMap<vscode.TextDocument, string | undefined>();

  /** Remembers the file as the one that a saved document stands for. */
  async note(document: vscode.TextDocument): Promise<void> {
    if (!document.isDirty) this.stamps.set(document, await stampOf(document));
  }

  /** Waits for the editor to read a file that has changed. False if it does not. */
  async caughtUp(document: vscode.TextDocument): Promise<boolean> {
    const { version, isDirty } = document;
    const stamp = isDirty ? undefined : await stampOf(document);
    if (stamp === undefined || stamp === this.stamps.get(document) || !(await differsFromDisk(document))) return true;
    for (let waited = 0; waited < reloadPatience && document.version === version; waited += 25) {
      await pause(25);
    }
    return document.version !== version;
  }
}
