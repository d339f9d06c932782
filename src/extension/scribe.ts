import * as vscode from 'vscode';
import type { Edit } from '../document/edits';
import type { SagaFile } from '../document/saga-file';
import { currentEnvironment, playStep, type Outcome } from '../document/steps';
import type { Accepted } from '../engine/kernel/propose';
import { Disk } from './disk';
import { rangeOf } from './ranges';
import type { Sagas } from './sagas';
import { setting } from './settings';

/** Why nothing can be written to a document, whatever it holds. */
export function lockOn({ uri }: vscode.TextDocument): string | undefined {
  const isLocked = uri.scheme === 'git' || vscode.workspace.fs.isWritableFileSystem(uri.scheme) === false;
  return isLocked ? 'This is an old revision or a read-only copy, so it can be looked at but not played.' : undefined;
}

const attempts = 5;

/** The one writer of sagas. Each document's edits wait their turn, and are worked out from its text as it then is. */
export class Scribe implements vscode.Disposable {
  private readonly queues = new WeakMap<vscode.TextDocument, Promise<unknown>>();
  private readonly disk = new Disk();
  private readonly played = new vscode.EventEmitter<{
    document: vscode.TextDocument;
    file: SagaFile;
    accepted: Accepted;
  }>();
  private readonly subscriptions: vscode.Disposable[];

  /** A move was played from the table or the palette, and saved if the setting says so. */
  readonly onDidPlay = this.played.event;

  constructor(private readonly sagas: Sagas) {
    this.subscriptions = [this.played, sagas.onDidReplay(({ document }) => this.disk.note(document))];
  }

  async play(document: vscode.TextDocument, move: unknown): Promise<Outcome> {
    const outcome = await this.write(document, (file) => playStep(file, move, currentEnvironment()));
    if ('file' in outcome) this.played.fire({ document, file: outcome.file, accepted: outcome.accepted });
    return outcome;
  }

  /** `work` may be called again, if the text changes before its edits land. They make one step of undo. */
  async write<Extra>(document: vscode.TextDocument, work: (file: SagaFile) => Outcome<Extra>): Promise<Outcome<Extra>> {
    const turn = (this.queues.get(document) ?? Promise.resolve()).then(() => this.apply(document, work));
    this.queues.set(
      document,
      turn.then(
        () => undefined,
        () => undefined,
      ),
    );
    const outcome = await turn;
    if ('edits' in outcome && !document.isUntitled && setting('saveAfterMove', document.uri)) {
      await document.save();
      await this.disk.note(document);
    }
    return outcome;
  }

  dispose(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private async apply<Extra>(
    document: vscode.TextDocument,
    work: (file: SagaFile) => Outcome<Extra>,
  ): Promise<Outcome<Extra>> {
    const locked = lockOn(document);
    if (locked) return { refused: locked };
    if (!(await this.disk.caughtUp(document))) {
      return {
        refused: 'The file has changed on disk, and the editor has not read it yet. Close and open it, then try again.',
      };
    }
    for (let attempt = 0; attempt < attempts; attempt++) {
      const { version } = document;
      const file = await this.sagas.fileOf(document);
      if (document.version !== version) continue;
      const outcome = work(file);
      if ('refused' in outcome || !outcome.edits.length) return outcome;

      const edit = new vscode.WorkspaceEdit();
      for (const each of outcome.edits) edit.replace(document.uri, rangeOf(document, each), each.text);
      this.sagas.expect(document, outcome.file.source);
      // VS Code refuses the edit if the document has moved on from the version that it was made for.
      if (await vscode.workspace.applyEdit(edit)) {
        reveal(document, outcome.edits);
        return outcome;
      }
    }
    return { refused: 'The file is read-only or keeps changing, so nothing was written. Try again in a moment.' };
  }
}

/** The text beside a table follows it. */
function reveal(document: vscode.TextDocument, edits: Edit[]): void {
  const last = edits.at(-1);
  if (!last) return;
  const growth = edits.reduce((sum, { start, end, text }) => sum + text.length - (end - start), 0);
  const range = rangeOf(document, { start: last.end + growth - last.text.length, end: last.end + growth });
  for (const editor of vscode.window.visibleTextEditors) {
    if (editor.document === document) editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  }
}
