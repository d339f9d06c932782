import * as vscode from 'vscode';
import { diffSagas } from '../../document/diff/diff';
import { commitMessage } from '../../document/diff/format';
import type { SagaFile } from '../../document/saga-file';
import { readLogFolder } from '../logs/files';
import { plainNotice } from '../plain-text';
import type { Sagas } from '../sagas';
import { changeSetting, setting } from '../settings';
import { causeOf, findGit, isAmong, nameOf, trackedSaga, type TrackedSaga } from './api';
import { isMerging, requireMergedLogs, requireMergedSaga } from './merges';
import { sagaIn } from './revisions';
import { formerUri, stage } from './staging';

async function messageFor(saga: TrackedSaga, file: SagaFile): Promise<string> {
  const head = await saga.repository.getCommit('HEAD').catch(() => undefined);
  const old = await sagaIn(saga, head, file).catch(() => undefined);
  const isReadable = old && (old.source.isEmpty || !old.unplayable);
  const former = await formerUri(saga, file);
  const path = (uri: vscode.Uri): string => vscode.workspace.asRelativePath(uri, false);
  const moved = former && { from: path(former), to: path(saga.document.uri) };
  return commitMessage(diffSagas(isReadable ? old : file, file, { moved }), file, await isMerging(saga.repository));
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

/** In a rebase the git extension's commit continues it, under the message that the replayed commit already has. */
async function continueRebase({ repository }: TrackedSaga): Promise<void> {
  try {
    await repository.commit('');
    void vscode.window.showInformationMessage('The saga is committed, and the rebase is done.');
  } catch (error) {
    await repository.status();
    if (!repository.state.mergeChanges.length) throw error;
    void vscode.window.showWarningMessage('That is committed, and the rebase has met another conflict. Settle it too.');
  }
}

function askForSubject(written?: string): Thenable<string | undefined> {
  return vscode.window.showInputBox({
    title: 'Commit Saga and Logs',
    prompt: 'The first line of the commit message. What happened in play is listed below it.',
    value: written,
    ignoreFocusOut: true,
    validateInput: (typed) => (typed.trim() ? undefined : 'A commit needs a message.'),
  });
}

async function requireMerged({ uri }: vscode.TextDocument): Promise<void> {
  await requireMergedSaga(uri);
  // Logs that cannot be read are left out of the commit, with a warning.
  const folder = await readLogFolder(uri).catch(() => undefined);
  if (folder) await requireMergedLogs(folder, true);
}

export async function commitSaga(sagas: Sagas, given: unknown): Promise<void> {
  const saga = await trackedSaga(given);
  if (!saga) return;
  const { repository, document } = saga;
  await requireMerged(document);
  const file = await sagas.fileOf(document);
  if (file.unplayable) throw new Error(`The saga cannot be committed yet. ${file.unplayable}`);
  const [written, ...body] = (await messageFor(saga, file)).split('\n');
  const subject = repository.state.rebaseCommit ? written : await askForSubject(written);
  if (!subject) return;
  // A pull may have landed during the prompt.
  await requireMerged(document);
  if (document.isDirty && !(await document.save()))
    throw new Error('The saga could not be saved, so it was not committed.');

  const ours = await stage(saga, file, await freshLogs(document.uri));
  const message = [subject.trim(), ...body].join('\n');
  const { indexChanges, mergeChanges, rebaseCommit } = repository.state;
  if (mergeChanges[0])
    return leaveToSourceControl(saga, message, `${nameOf(mergeChanges[0].uri)} still has a merge conflict.`);
  if (rebaseCommit) return continueRebase(saga);
  // A merge is committed whole, even if what was kept changes nothing here.
  if (await isMerging(repository)) return commitStaged(saga, message);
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
