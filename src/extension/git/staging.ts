import * as vscode from 'vscode';
import { everUsed } from '../../document/bundles/uses';
import { isSagaName } from '../../document/file-names';
import { namesDriver } from '../../document/git/plan';
import { attributesPath, sharedProgram, workflowPath } from '../../document/git/scripts';
import { hunksIn } from '../../document/merge/hunks';
import { isSamePath, restAfter } from '../../document/paths';
import type { SagaFile } from '../../document/saga-file';
import { Source } from '../../document/source';
import { picturesIn } from '../../book/log-prose';
import { pictureType } from '../../book/prose/render';
import { isMarkdownName } from '../../logs/paths';
import { exists, folderOf } from '../disk';
import { bundleUri } from '../language/homebrew-ids';
import { logAt, logFolderOf, readLogFolder } from '../logs/files';
import { isAmong, nameOf, type TrackedSaga } from './api';
import { logInConflict } from './merges';

async function those(uris: vscode.Uri[], test: (uri: vscode.Uri) => Promise<boolean>): Promise<vscode.Uri[]> {
  const passes = await Promise.all(uris.map(test));
  return uris.filter((_, index) => passes[index]);
}

/** The files that are gone since the last commit, staged or not. */
function removedFiles({ repository: { state } }: TrackedSaga): Promise<vscode.Uri[]> {
  const changed = [...state.workingTreeChanges, ...state.indexChanges].map(({ originalUri }) => originalUri);
  return those(changed, async (uri) => !(await exists(uri)));
}

/** Where the saga was in the last commit, if it has been renamed since. Its seed tells it from others. */
export async function formerUri(saga: TrackedSaga, file: SagaFile): Promise<vscode.Uri | undefined> {
  const committed = (uri: vscode.Uri): Promise<string> => saga.repository.show('HEAD', uri.fsPath).catch(() => '');
  const removed = (await removedFiles(saga)).filter(({ path }) => isSagaName(path));
  if (!removed.length || (await committed(saga.document.uri))) return undefined;
  const identity = ({ sheets }: Source): unknown => sheets.seed ?? sheets.title;
  return (await those(removed, async (uri) => identity(Source.of(await committed(uri))) === identity(file.source)))[0];
}

async function setupFiles({ repository: { rootUri } }: TrackedSaga): Promise<vscode.Uri[]> {
  const at = (path: string): vscode.Uri => vscode.Uri.joinPath(rootUri, path);
  const attributes = await vscode.workspace.fs.readFile(at(attributesPath)).then(undefined, () => undefined);
  return namesDriver(attributes) ? [attributesPath, workflowPath, sharedProgram].map(at) : [];
}

/** Stages the saga and all that belongs with it, and returns them. */
export async function stage(saga: TrackedSaga, file: SagaFile, logs: vscode.Uri[]): Promise<{ uri: vscode.Uri }[]> {
  const { git, repository, document } = saga;
  await repository.status();
  const folder = logs.length ? await readLogFolder(document.uri) : undefined;
  const [marked] = await those(logs, async (uri) => hunksIn((await logAt(uri)) ?? '').length > 0);
  if (marked) throw logInConflict(nameOf(marked));

  const companions = [
    ...everUsed(file.source).flatMap((typed) => bundleUri(document.uri, typed)),
    ...(folder ? [...picturesIn(folder)].map((path) => vscode.Uri.joinPath(folder.uri, path)) : []),
    ...(await setupFiles(saga)),
  ].filter((uri) => git.getRepository(uri)?.rootUri.fsPath === repository.rootUri.fsPath);
  const sound = companions.filter((uri) => !isAmong(uri, repository.state.mergeChanges));
  const present = [document.uri, ...logs, ...(await those(sound, exists))];

  // A rename leaves a deletion to stage too: of the saga, or of a log or a picture.
  const former = await formerUri(saga, file);
  const folders = folder ? [folder.uri, ...logs.map(folderOf), logFolderOf(former ?? document.uri)] : [];
  const isInLogs = (uri: vscode.Uri): boolean =>
    folders.some(({ fsPath }) =>
      isMarkdownName(uri.path)
        ? isSamePath(fsPath, folderOf(uri).fsPath)
        : pictureType(uri.path) && restAfter(fsPath, uri.fsPath),
    );
  const removed = (await removedFiles(saga)).filter((uri) => uri.fsPath === former?.fsPath || isInLogs(uri));

  const unstaged = removed.filter((uri) => isAmong(uri, repository.state.workingTreeChanges));
  const paths = [...present, ...unstaged].map(({ fsPath }) => fsPath);
  const ignored = await repository.checkIgnore(paths);
  if (ignored.has(document.uri.fsPath))
    throw new Error(`Git is told to ignore ${nameOf(document.uri)}. Take it out of .gitignore to commit it.`);
  await repository.add(paths.filter((path) => !ignored.has(path)));
  await repository.status();
  return [...present, ...removed].map((uri) => ({ uri }));
}
