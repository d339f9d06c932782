import * as vscode from 'vscode';
import { isSamePath } from '../../document/paths';
import { hunksIn } from '../../document/merge/hunks';
import { stemOf } from '../../logs/paths';
import { sagaFor } from '../active-saga';
import { folderOf } from '../disk';
import { plainNotice } from '../plain-text';
import type { Sagas } from '../sagas';
import { findGit, isAmong } from './api';

const scheme = 'fifth-merge';
const { fs } = vscode.workspace;

/**
 * VS Code opens no merge editor for a file that the user has associated with the table, and it tells by the name. So the
 * merge editor is given the saga under another name, which reads and writes the same file.
 */
function aliasOf(saga: vscode.Uri): vscode.Uri {
  const { path } = vscode.Uri.joinPath(folderOf(saga), `${stemOf(saga.path)}.yaml`);
  return vscode.Uri.from({ scheme, path, query: saga.toString() });
}

export function serveAliases(): vscode.Disposable {
  const sagaOf = ({ query }: vscode.Uri): vscode.Uri => vscode.Uri.parse(query, true);
  const forbid = (uri: vscode.Uri): never => {
    throw vscode.FileSystemError.NoPermissions(uri);
  };
  return vscode.workspace.registerFileSystemProvider(scheme, {
    onDidChangeFile: new vscode.EventEmitter<vscode.FileChangeEvent[]>().event,
    watch: () => vscode.Disposable.from(),
    stat: async (uri) =>
      isSamePath(uri.path, aliasOf(sagaOf(uri)).path)
        ? fs.stat(sagaOf(uri))
        : { type: vscode.FileType.Directory, ctime: 0, mtime: 0, size: 0 },
    readFile: (uri) => fs.readFile(sagaOf(uri)),
    writeFile: (uri, content) => fs.writeFile(sagaOf(uri), content),
    readDirectory: () => [],
    createDirectory: forbid,
    delete: forbid,
    rename: forbid,
  });
}

/** Opens VS Code's merge editor while git is merging the saga, and otherwise the table, which needs only markers. */
export async function openMergeEditor(given: unknown): Promise<void> {
  const document = await sagaFor(given);
  if (!document) return;
  const { uri } = document;
  const hunks = hunksIn(document.getText());
  const git = await findGit();
  const repository = git?.getRepository(uri);
  await repository?.status();
  if (!git || !repository || !isAmong(uri, repository.state.mergeChanges)) {
    if (hunks.length) return vscode.commands.executeCommand('fifth.showTable', uri);
    return void vscode.window.showInformationMessage('This saga has no conflict to resolve.');
  }
  if (document.isDirty) await document.save();
  await vscode.commands.executeCommand('_open.mergeEditor', {
    base: git.toGitUri(uri, ':1'),
    input1: { uri: git.toGitUri(uri, ':3'), title: 'Incoming' },
    input2: { uri: git.toGitUri(uri, ':2'), title: 'Current' },
    output: aliasOf(uri),
  });
  // The merge editor hides the markers, and the reasons with them. With a button, a notice is shown whole.
  const reasons = [...new Set(hunks.flatMap(({ why }) => why ?? []))].slice(0, 3);
  const next = 'When you are done, save, and choose "Keep the file as it is now" at the table.';
  void vscode.window.showWarningMessage(plainNotice([...reasons, next].join(' ')), 'OK');
}

/** In the text, an offer of the table above the first conflict. */
export function offerTable(sagas: Sagas): vscode.Disposable {
  return vscode.languages.registerCodeLensProvider('fifth', {
    provideCodeLenses: async (document) => {
      const [first] = (await sagas.fileOf(document)).source.hasConflict ? hunksIn(document.getText()) : [];
      if (!first) return [];
      const command = { title: 'Fifth: Settle at the Table', command: 'fifth.showTable', arguments: [document.uri] };
      return [new vscode.CodeLens(document.lineAt(document.positionAt(first.start)).range, command)];
    },
  });
}
