import * as vscode from 'vscode';
import { hasJustEnded } from '../../document/game-ended';
import { plainNotice } from '../plain-text';
import type { Services } from '../services';
import { causeOf, eventualGit, type Repository } from './api';
import { commitSaga, offerCommit } from './commit';
import { offerTable, openMergeEditor, serveAliases } from './conflicts';
import { openRevision } from './revisions';
import { updateSetup, setUpGit } from './set-up';
import { ChangePages } from './what-changed';

function warn(error: unknown): void {
  void vscode.window.showWarningMessage(plainNotice(causeOf(error)));
}

async function watchRepositories(services: Services): Promise<void> {
  const { context, rooms } = services;
  const git = await eventualGit();
  const update = (repository: Repository): void => {
    context.subscriptions.push(repository.state.onDidChange(() => rooms.followGit()));
    rooms.followGit();
    updateSetup(services, repository).catch((error) => warn(`Git's copy of Fifth was not updated. ${causeOf(error)}`));
  };
  context.subscriptions.push(git.onDidOpenRepository(update));
  git.repositories.forEach(update);
}

/** The commands take a saga's Uri; those about a revision take its name too, and then ask nothing. */
export function registerGit(services: Services): vscode.Disposable {
  const { sagas, rooms } = services;
  const pages = new ChangePages(sagas);
  const commands: Record<string, (uri: unknown, ref: unknown) => Promise<void>> = {
    'fifth.whatChanged': (uri, ref) => pages.show(uri, ref),
    'fifth.openRevision': openRevision,
    'fifth.commit': (uri) => commitSaga(sagas, uri),
    'fifth.openMergeEditor': openMergeEditor,
    'fifth.setUpGit': (uri) => setUpGit(services, uri),
  };
  watchRepositories(services).catch(warn);
  return vscode.Disposable.from(
    offerTable(sagas),
    serveAliases(),
    vscode.workspace.registerTextDocumentContentProvider(ChangePages.scheme, pages),
    ...Object.entries(commands).map(([id, run]) =>
      vscode.commands.registerCommand(id, (uri?: unknown, ref?: unknown) => run(uri, ref).catch(warn)),
    ),
    rooms.onDidPlay(({ document, file, accepted }) => {
      if (accepted.writing.move && hasJustEnded(file)) offerCommit(document, file).catch(warn);
    }),
  );
}
