import * as vscode from 'vscode';
import { everUsed } from '../../document/bundles/uses';
import { diffSagas } from '../../document/diff/diff';
import { commitMessage } from '../../document/diff/format';
import type { SagaFile } from '../../document/saga-file';
import { exists, folderOf } from '../disk';
import { bundleUri } from '../language/homebrew-ids';
import { plainNotice } from '../plain-text';
import type { Sagas } from '../sagas';
import { changeSetting, setting } from '../settings';
import { causeOf, findGit, isAmong, trackedSaga, nameOf, type TrackedSaga } from './api';
import { sagaIn } from './revisions';

async function messageFor(saga: TrackedSaga, file: SagaFile): Promise<string> {
  const head = await saga.repository.getCommit('HEAD').catch(() => undefined);
  const old = await sagaIn(saga, head, file).catch(() => undefined);
  const isReadable = old && (old.source.isEmpty || !old.unplayable);
  return commitMessage(diffSagas(isReadable ? old : file, file), file);
}

/** The saga is worth committing even where its logs cannot be written. */
async function freshLogs(saga: vscode.Uri): Promise<vscode.Uri[]> {
  try {
    return await vscode.commands.executeCommand<vscode.Uri[]>('fifth.refreshLogs', saga, { quiet: true });
  } catch (error) {
    void vscode.window.showWarningMessage(plainNotice(`The logs are left out of this commit. ${causeOf(error)}`));
    return [];
  }
}

/** A saga cannot be replayed without the bundles that it uses. */
function bundlesOf({ git, repository, document: { uri } }: TrackedSaga, file: SagaFile): vscode.Uri[] {
  return everUsed(file.source)
    .flatMap((typed) => bundleUri(uri, typed))
    .filter((bundle) => git.getRepository(bundle)?.rootUri.fsPath === repository.rootUri.fsPath);
}

/** Stages the saga, its bundles and its logs, and returns them. A log that was renamed leaves a deletion to stage too. */
async function stage(saga: TrackedSaga, file: SagaFile, logs: vscode.Uri[]): Promise<{ uri: vscode.Uri }[]> {
  const { repository, document } = saga;
  await repository.status();
  const folderPath = (uri: vscode.Uri): string => folderOf(uri).fsPath;
  const folders = new Set(logs.map(folderPath));
  const uris = [document.uri, ...logs];
  for (const uri of bundlesOf(saga, file)) if (await exists(uri)) uris.push(uri);
  for (const { uri } of repository.state.workingTreeChanges)
    if (folders.has(folderPath(uri)) && !(await exists(uri))) uris.push(uri);
  const paths = uris.map(({ fsPath }) => fsPath);
  const ignored = await repository.checkIgnore(paths);
  if (ignored.has(document.uri.fsPath))
    throw new Error(`Git is told to ignore ${nameOf(document.uri)}. Take it out of .gitignore to commit it.`);
  await repository.add(paths.filter((path) => !ignored.has(path)));
  await repository.status();
  return uris.map((uri) => ({ uri }));
}

async function leaveToSourceControl({ repository }: TrackedSaga, message: string, why: string): Promise<void> {
  repository.inputBox.value = [repository.inputBox.value, message].filter(Boolean).join('\n\n');
  await vscode.commands.executeCommand('workbench.view.scm');
  void vscode.window.showWarningMessage(plainNotice(`${why} The saga and its message are waiting in Source Control.`));
}

async function commitStaged(saga: TrackedSaga, message: string, noVerify = false): Promise<void> {
  try {
    await saga.repository.commit(message, { noVerify });
    void vscode.window.showInformationMessage(plainNotice(`Committed “${message.split('\n', 1)[0]}”.`));
  } catch (error) {
    const cause = causeOf(error);
    if (/^NoUser/.test((error as { gitErrorCode?: string }).gitErrorCode ?? '')) {
      const advice = 'In a terminal, run: git config --global user.name "Your Name", and the same for user.email.';
      return leaveToSourceControl(saga, message, `Git does not know who you are yet. ${advice}`);
    }
    // Git passes on a hook's output but not its exit code. Ours prints problems as FILE:LINE:COLUMN: SEVERITY.
    const hookError = noVerify ? undefined : /^.*:\d+:\d+: error: .*/m.exec(cause)?.[0];
    if (!hookError) return leaveToSourceControl(saga, message, `Git refused: ${cause}`);
    const question = plainNotice(`The saga has an error, so it was not committed. ${hookError}`);
    if (await vscode.window.showWarningMessage(question, 'Commit Anyway')) return commitStaged(saga, message, true);
    return leaveToSourceControl(saga, message, 'Nothing was committed.');
  }
}

export async function commitSaga(sagas: Sagas, given: unknown): Promise<void> {
  const saga = await trackedSaga(given);
  if (!saga) return;
  const { repository, document } = saga;
  const file = await sagas.fileOf(document);
  if (file.unplayable) throw new Error(`The saga cannot be committed yet. ${file.unplayable}`);
  const [written, ...body] = (await messageFor(saga, file)).split('\n');
  const subject = await vscode.window.showInputBox({
    title: 'Commit Saga and Logs',
    prompt: 'The first line of the commit message. What happened in play is listed below it.',
    value: written,
    ignoreFocusOut: true,
    validateInput: (typed) => (typed.trim() ? undefined : 'A commit needs a message.'),
  });
  if (!subject) return;
  if (document.isDirty && !(await document.save()))
    throw new Error('The saga could not be saved, so it was not committed.');

  const ours = await stage(saga, file, await freshLogs(document.uri));
  const message = [subject.trim(), ...body].join('\n');
  const { indexChanges, mergeChanges, rebaseCommit } = repository.state;
  if (rebaseCommit || mergeChanges.length)
    return leaveToSourceControl(saga, message, 'Git is in the middle of a merge or a rebase.');
  if (!indexChanges.length)
    return void vscode.window.showInformationMessage('The saga and its logs are already committed.');
  // The git extension can only commit all that is staged.
  if (indexChanges.some(({ uri }) => !isAmong(uri, ours)))
    return leaveToSourceControl(saga, message, 'Other files are staged too, and would go into the same commit.');
  return commitStaged(saga, message);
}

/** Asks once, as a game ends, and only where there is a repository to commit to. */
export async function offerCommit({ uri }: vscode.TextDocument, file: SagaFile): Promise<void> {
  if (!setting('offerCommit', uri) || !(await findGit())?.getRepository(uri)) return;
  const { gameTitle } = file.position.table;
  const question = `${gameTitle ? `“${gameTitle}”` : 'The game'} is over. Commit the saga and its logs?`;
  const answer = await vscode.window.showInformationMessage(plainNotice(question), 'Commit', 'Never Ask');
  if (answer === 'Commit') await vscode.commands.executeCommand('fifth.commit', uri);
  if (answer === 'Never Ask') await changeSetting('offerCommit', false, uri);
}
