import * as vscode from 'vscode';
import type { Renames } from '../document/bundles/follow-moves';
import { decode } from '../document/encoding';
import { folderOf } from './disk';
import { plainNotice } from './plain-text';

export const sagaGlob = '**/*.fifth.{yaml,yml}';

/** The files in the same folder of the workspace as a file, or else in its own folder. */
export async function filesNear(file: vscode.Uri, glob: string): Promise<vscode.Uri[]> {
  const root = vscode.workspace.getWorkspaceFolder(file)?.uri ?? folderOf(file);
  const found = await vscode.workspace.findFiles(new vscode.RelativePattern(root, glob), '**/node_modules/**');
  // A search may spell a drive's letter in the other case.
  return found.map((uri) =>
    uri.with({ path: file.path.slice(0, root.path.length) + uri.path.slice(root.path.length) }),
  );
}

export function openDocumentAt(uri: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find(
    (document) => !document.isClosed && document.uri.toString() === uri.toString(),
  );
}

/** A file's text, from its editor if it is open. Undefined if it cannot be read. */
export async function textAt(uri: vscode.Uri): Promise<string | undefined> {
  const open = openDocumentAt(uri);
  if (open) return open.getText();
  const decoded = await vscode.workspace.fs.readFile(uri).then(decode, () => undefined);
  return decoded && 'text' in decoded ? decoded.text : undefined;
}

/** After a rename or a move in the Explorer, gives each file of some kinds its turn to mend the paths in it. */
export function onRenames(
  globs: string[],
  follow: (uri: vscode.Uri, renames: Renames) => Promise<void>,
): vscode.Disposable {
  const followAll = async ({ files }: vscode.FileRenameEvent): Promise<void> => {
    const renames = files.map(({ oldUri, newUri }) => ({ from: oldUri.path, to: newUri.path }));
    const ends = files.slice(0, 1).flatMap(({ oldUri, newUri }) => [oldUri, newUri]);
    const found = await Promise.all(ends.flatMap((end) => globs.map((glob) => filesNear(end, glob))));
    for (const uri of new Map(found.flat().map((each) => [each.toString(), each])).values()) {
      await follow(uri, renames).catch(({ message }: Error) => {
        const name = vscode.workspace.asRelativePath(uri);
        void vscode.window.showWarningMessage(plainNotice(`${name} could not follow the rename. ${message}`));
      });
    }
  };
  let last: Promise<unknown> = Promise.resolve();
  return vscode.workspace.onDidRenameFiles((event) => (last = Promise.allSettled([last]).then(() => followAll(event))));
}
