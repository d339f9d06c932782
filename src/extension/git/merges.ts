import { basename } from 'pathe';
import * as vscode from 'vscode';
import { isSamePath } from '../../document/paths';
import type { Unmerged } from '../../document/merge/settle';
import { refuse, type Refused } from '../../engine/kernel/problem';
import { isSettledByRefresh } from '../../logs/conflicts';
import { isMarkdownName } from '../../logs/paths';
import type { Merge } from '../../room/host';
import { folderOf } from '../disk';
import { logFolderOf, type LogFolder } from '../logs/files';
import { causeOf, findGit, isAmong, nameOf, type Repository } from './api';

export async function isMerging(repository: Repository): Promise<boolean> {
  return repository.getCommit('MERGE_HEAD').then(Boolean, () => false);
}

async function repositoryOf(uri: vscode.Uri): Promise<Repository | undefined> {
  return (uri.scheme !== 'git' && (await findGit())?.getRepository(uri)) || undefined;
}

function conflictedLogsIn(folder: vscode.Uri, repository?: Repository): string[] {
  return (repository?.state.mergeChanges ?? [])
    .filter(({ uri }) => isMarkdownName(uri.path) && isSamePath(folderOf(uri).fsPath, folder.fsPath))
    .map(({ uri }) => basename(uri.path));
}

async function unmergedOf(repository: Repository, { fsPath }: vscode.Uri): Promise<Unmerged> {
  // A side that added or removed the file leaves a stage out.
  const stage = (number: number): Promise<string> => repository.show(`:${number}`, fsPath).catch(() => '');
  const [base, ours, theirs] = await Promise.all([stage(1), stage(2), stage(3)]);
  const own = repository.state.rebaseCommit ? 'theirs' : (await isMerging(repository)) ? 'ours' : undefined;
  return { stages: { base, ours, theirs }, own };
}

/** Throws while git has a saga as conflicted. */
export async function requireMergedSaga(saga: vscode.Uri): Promise<void> {
  const repository = await repositoryOf(saga);
  await repository?.status();
  if (repository && isAmong(saga, repository.state.mergeChanges))
    throw new Error(`${nameOf(saga)} has a merge conflict. Open its table, and choose what to keep.`);
}

/** Throws while git has a log as conflicted. One that is only in generated text is no obstacle to the refresh that settles it. */
export async function requireMergedLogs({ uri, files }: LogFolder, isRefreshing: boolean): Promise<void> {
  const unmerged = (await repositoryOf(uri))?.state.mergeChanges ?? [];
  const name = [...files.keys()]
    .filter((name) => isMarkdownName(name) && isAmong(vscode.Uri.joinPath(uri, name), unmerged))
    .find((name) => !isRefreshing || !isSettledByRefresh(files.get(name) ?? ''));
  if (name) throw logInConflict(name);
}

export function logInConflict(name: string): Error {
  return new Error(
    `The log ${name} has a merge conflict. Open it, keep what you want of both tellings, and stage it in Source Control.`,
  );
}

/** What git says of one open saga and its logs. */
export class SagaMerge implements Merge {
  unmerged?: Unmerged;
  logs: string[] = [];
  private readonly listeners = new Set<() => void>();
  private updating = Promise.resolve();

  constructor(private readonly document: vscode.TextDocument) {}

  watch(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Updates wait their turn, or a slow one could bring back a conflict that is settled. */
  update(): Promise<void> {
    const read = (): Promise<void> => this.read();
    return (this.updating = this.updating.then(read, read));
  }

  async markResolved(): Promise<Refused | undefined> {
    const { document } = this;
    try {
      const repository = await repositoryOf(document.uri);
      await repository?.status();
      if (!repository || !isAmong(document.uri, repository.state.mergeChanges)) return undefined;
      if (document.isDirty && !(await document.save())) throw new Error('The saga could not be saved.');
      await repository.add([document.uri.fsPath]);
      return undefined;
    } catch (error) {
      return refuse(`Your choice is in the file, but git still has it as conflicted. ${causeOf(error)}`);
    } finally {
      await this.update();
    }
  }

  private async read(): Promise<void> {
    const { uri } = this.document;
    const repository = await repositoryOf(uri);
    const isConflicted = repository && isAmong(uri, repository.state.mergeChanges);
    const unmerged = isConflicted ? await unmergedOf(repository, uri) : undefined;
    const logs = conflictedLogsIn(logFolderOf(uri), repository);
    if (JSON.stringify([unmerged, logs]) === JSON.stringify([this.unmerged, this.logs])) return;
    [this.unmerged, this.logs] = [unmerged, logs];
    for (const listener of this.listeners) listener();
  }
}
