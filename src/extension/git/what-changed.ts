import * as vscode from 'vscode';
import { diffSagas } from '../../document/diff/diff';
import { changesAsMarkdown } from '../../document/diff/format';
import type { Sagas } from '../sagas';
import { trackedSaga } from './api';
import { commitFor, sagaIn, shortHash, subjectOf } from './revisions';

/** Shows what changed in a saga since a commit, as a page that is never saved. */
export class ChangePages implements vscode.TextDocumentContentProvider {
  static readonly scheme = 'fifth-changes';
  private readonly pages = new Map<string, string>();
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidChange = this.changed.event;

  constructor(private readonly sagas: Sagas) {}

  provideTextDocumentContent(uri: vscode.Uri): string {
    return this.pages.get(uri.toString()) ?? 'Run **Fifth: What Changed** again to see this page.';
  }

  async show(given: unknown, ref: unknown): Promise<void> {
    const saga = await trackedSaga(given);
    const commit = saga && (await commitFor(saga, ref, 'What changed since…'));
    if (!commit) return;
    const file = await this.sagas.fileOf(saga.document);
    if (file.unplayable) throw new Error(`The saga cannot be compared yet. ${file.unplayable}`);
    const old = await sagaIn(saga, commit, file);
    if (old.unplayable && !old.source.isEmpty)
      throw new Error(
        `The saga cannot be read as it was in ${shortHash(commit)}, so choose another commit. ${old.unplayable}`,
      );

    const uri = vscode.Uri.from({ scheme: ChangePages.scheme, path: `${saga.document.uri.path}/What Changed.md` });
    const heading = `What changed since “${subjectOf(commit)}” (${shortHash(commit)})`;
    this.pages.set(uri.toString(), changesAsMarkdown(diffSagas(old, file), heading));
    this.changed.fire(uri);
    await vscode.commands.executeCommand('markdown.showPreviewToSide', uri);
  }
}
