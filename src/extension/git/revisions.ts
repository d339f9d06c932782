import * as vscode from 'vscode';
import { decode } from '../../document/encoding';
import type { SagaFile } from '../../document/saga-file';
import { Source } from '../../document/source';
import { tableViewType } from '../active-saga';
import { plainLabel } from '../plain-text';
import { inSlices } from '../slices';
import { trackedSaga, nameOf, type Commit, type TrackedSaga } from './api';
import { formerUri } from './staging';

export function subjectOf({ message }: Commit): string {
  return message.split('\n', 1)[0] ?? '';
}

export function shortHash({ hash }: Commit): string {
  return hash.slice(0, 7);
}

/** The commit that `given` names, or else the one that the player picks. */
export async function commitFor(
  { repository, document }: TrackedSaga,
  given: unknown,
  title: string,
): Promise<Commit | undefined> {
  const named = (ref: string): Promise<Commit> =>
    repository.getCommit(ref.replace(/^-+/, '')).catch(() => {
      throw new Error(`There is no commit, branch or tag called "${ref}".`);
    });
  if (typeof given === 'string') return named(given);

  const head = await repository.getCommit('HEAD').catch(() => undefined);
  if (!head) throw new Error('Nothing has been committed yet. "Fifth: Commit Saga and Logs" makes the first commit.');
  const commits = await repository.log({ path: document.uri.fsPath, maxEntries: 1000 });
  const items: (vscode.QuickPickItem & { commit?: Commit })[] = [
    { label: 'The last commit', description: 'HEAD', commit: head },
    { label: 'A branch, tag or commit by name…' },
    { label: 'Commits of this saga', kind: vscode.QuickPickItemKind.Separator },
    ...commits.map((commit) => ({
      commit,
      label: plainLabel(subjectOf(commit)),
      description: plainLabel(
        [shortHash(commit), commit.authorName, commit.authorDate?.toLocaleDateString()].join(' · '),
      ),
    })),
  ];
  const picked = await vscode.window.showQuickPick(items, { title, matchOnDescription: true });
  if (!picked || picked.commit) return picked?.commit;
  const typed = await vscode.window.showInputBox({ title, prompt: 'A branch, a tag or the start of a commit’s hash' });
  return typed?.trim() ? named(typed.trim()) : undefined;
}

/** The saga's text in a commit; empty if it was not there. */
async function textIn({ git, document }: TrackedSaga, commit: Commit | undefined, uri = document.uri): Promise<string> {
  if (!commit) return '';
  const bytes = await vscode.workspace.fs.readFile(git.toGitUri(uri, commit.hash)).then(undefined, (error) => {
    if (error instanceof vscode.FileSystemError && error.code === 'FileNotFound') return new Uint8Array();
    throw error;
  });
  const decoded = decode(bytes);
  if ('text' in decoded) return decoded.text;
  throw new Error(`The saga cannot be read as it was in ${shortHash(commit)}, because it was not UTF-8 then.`);
}

/** The saga as it was in a commit. It shares with `file` every game that has not changed since. */
export async function sagaIn(saga: TrackedSaga, commit: Commit | undefined, file: SagaFile): Promise<SagaFile> {
  const text = (await textIn(saga, commit)) || (await textIn(saga, commit, await formerUri(saga, file)));
  // Git may hold the file with other line endings than the working tree's.
  const ending = saga.document.eol === vscode.EndOfLine.CRLF ? '\r\n' : '\n';
  const old = file.withSource(Source.of(text.replace(/\r?\n/g, ending), file.source));
  await inSlices(old.work());
  return old;
}

export async function openRevision(given: unknown, ref: unknown): Promise<void> {
  const saga = await trackedSaga(given);
  const commit = saga && (await commitFor(saga, ref, 'Open the saga as it was in…'));
  if (!commit) return;
  const { git, document } = saga;
  if (!(await textIn(saga, commit)))
    throw new Error(`${nameOf(document.uri)} is not in ${shortHash(commit)}. Choose a later commit.`);
  await vscode.commands.executeCommand('vscode.openWith', git.toGitUri(document.uri, commit.hash), tableViewType);
}
