import { basename } from 'pathe';
import * as vscode from 'vscode';
import { isSagaName } from '../../document/file-names';
import { isSamePath } from '../../document/paths';
import { sagaFor } from '../active-saga';

/* The parts of version 1 of the API of VS Code's git extension that Fifth uses. It publishes no types. */

export interface Commit {
  hash: string;
  message: string;
  authorName?: string;
  authorDate?: Date;
}

export interface Repository {
  rootUri: vscode.Uri;
  inputBox: { value: string };
  state: Record<'mergeChanges' | 'indexChanges' | 'workingTreeChanges', Record<'uri' | 'originalUri', vscode.Uri>[]> & {
    rebaseCommit?: Commit;
    onDidChange: vscode.Event<void>;
  };
  status(): Promise<void>;
  setConfig(key: string, value: string): Promise<string>;
  getCommit(ref: string): Promise<Commit>;
  show(ref: string, path: string): Promise<string>;
  log(options: { path: string; maxEntries: number }): Promise<Commit[]>;
  checkIgnore(paths: string[]): Promise<Set<string>>;
  add(paths: string[]): Promise<void>;
  commit(message: string, options?: { noVerify?: boolean }): Promise<void>;
}

export interface Git {
  git: { path: string };
  state: 'uninitialized' | 'initialized';
  onDidChangeState: vscode.Event<unknown>;
  repositories: Repository[];
  onDidOpenRepository: vscode.Event<Repository>;
  getRepository(uri: vscode.Uri): Repository | null;
  init(root: vscode.Uri): Promise<Repository | null>;
  toGitUri(uri: vscode.Uri, ref: string): vscode.Uri;
}

interface GitExtension {
  enabled: boolean;
  onDidChangeEnablement: vscode.Event<boolean>;
  getAPI(version: 1): Git;
}

const gitId = 'vscode.git';

async function gitExtension(): Promise<GitExtension | undefined> {
  return vscode.extensions.getExtension<GitExtension>(gitId)?.activate();
}

/** Undefined where there is no git: it is not installed or is turned off, or the window is restricted or on the web. */
export async function findGit(): Promise<Git | undefined> {
  const exports = await gitExtension();
  const git = exports?.enabled ? exports.getAPI(1) : undefined;
  if (git?.state === 'uninitialized') await nextFrom(git.onDidChangeState);
  return git;
}

function nextFrom(event: vscode.Event<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const listening = event(() => {
      listening.dispose();
      resolve();
    });
  });
}

/** Waits for as long as there is no git. Trusting a folder adds the extension, and "git.enabled" turns it on. */
export async function eventualGit(): Promise<Git> {
  while (!vscode.extensions.getExtension(gitId)) await nextFrom(vscode.extensions.onDidChange);
  const exports = await gitExtension();
  if (exports && !exports.enabled) await nextFrom(exports.onDidChangeEnablement);
  return requireGit();
}

export async function requireGit(): Promise<Git> {
  const git = await findGit();
  if (git) return git;
  throw new Error(
    vscode.workspace.isTrusted
      ? 'This window has no git. Install git and turn on the "git.enabled" setting, in VS Code on a computer.'
      : 'Git is off in Restricted Mode. Trust this folder to use it.',
  );
}

/** A saga, and the repository that holds it. */
export interface TrackedSaga {
  git: Git;
  repository: Repository;
  document: vscode.TextDocument;
}

/** The saga that a command is for. Over an old revision, that is the saga as it is now. */
export async function trackedSaga(given: unknown): Promise<TrackedSaga | undefined> {
  const shown = await sagaFor(given);
  if (!shown) return undefined;
  const isRevision = shown.uri.scheme === 'git' && isSagaName(shown.uri.path);
  const document = isRevision
    ? await vscode.workspace.openTextDocument(shown.uri.with({ scheme: 'file', query: '' }))
    : shown;
  const git = await requireGit();
  const repository = git.getRepository(document.uri);
  if (repository) return { git, repository, document };
  throw new Error('This saga is not in a git repository. "Fifth: Set Up Git" can start one.');
}

export function nameOf({ path }: vscode.Uri): string {
  return basename(path);
}

export function isAmong(uri: vscode.Uri, changes: { uri: vscode.Uri }[]): boolean {
  return changes.some((change) => isSamePath(change.uri.fsPath, uri.fsPath));
}

/** Git's own message if there is one: the git extension's is only "Failed to execute git". */
export function causeOf(error: unknown): string {
  const { stderr, stdout, message } = error as Partial<Record<'stderr' | 'stdout' | 'message', string>>;
  return (stderr?.trim() || stdout?.trim() || message) ?? String(error);
}
