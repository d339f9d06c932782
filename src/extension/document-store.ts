import * as vscode from 'vscode';
import type { Edit } from '../document/edits';
import type { SagaFile } from '../document/saga-file';
import type { Written } from '../document/steps';
import { refuse, type Refused } from '../engine/kernel/problem';
import type { Store } from '../room/store';
import type { Disk } from './disk';
import { rangeOf } from './ranges';
import type { Sagas } from './sagas';
import { setting } from './settings';

/** Why nothing can be written to a document, whatever it holds. */
export function lockOn({ uri }: vscode.TextDocument): string | undefined {
  const isLocked = uri.scheme === 'git' || vscode.workspace.fs.isWritableFileSystem(uri.scheme) === false;
  return isLocked ? 'This is an old revision or a read-only copy, so it can be looked at but not played.' : undefined;
}

/** A saga in the editor. Writes are edits of its document, so they can be undone like any other. */
export class DocumentStore implements Store {
  constructor(
    private readonly document: vscode.TextDocument,
    private readonly sagas: Sagas,
    private readonly disk: Disk,
  ) {}

  get readOnly(): string | undefined {
    return lockOn(this.document);
  }

  read(): Promise<SagaFile> {
    return this.sagas.fileOf(this.document);
  }

  async write(base: SagaFile, { edits, file }: Written): Promise<'written' | 'stale' | Refused> {
    const { document, sagas, disk } = this;
    if (!(await disk.caughtUp(document))) {
      return refuse(
        'The file has changed on disk, and the editor has not read it yet. Close and open it, then try again.',
      );
    }
    const { version } = document;
    if ((await this.read()).source !== base.source || document.version !== version) return 'stale';
    const edit = new vscode.WorkspaceEdit();
    for (const each of edits) edit.replace(document.uri, rangeOf(document, each), each.text);
    sagas.expect(document, file.source);
    // VS Code refuses the edit if the document has moved on from the version that it was made for.
    if (!(await vscode.workspace.applyEdit(edit))) {
      return document.version === version ? refuse('The file is read-only, so nothing was written.') : 'stale';
    }
    reveal(document, edits);
    if (!document.isUntitled && setting('saveAfterMove', document.uri)) {
      await document.save();
      await disk.note(document);
    }
    return 'written';
  }

  watch(onChange: (file: SagaFile) => void, onProgress: (fraction: number) => void): () => void {
    const subscriptions = vscode.Disposable.from(
      this.sagas.onDidReplay(({ document, file }) => document === this.document && onChange(file)),
      this.sagas.onProgress(({ document, fraction }) => document === this.document && onProgress(fraction)),
    );
    return () => subscriptions.dispose();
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
