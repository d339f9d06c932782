import * as vscode from 'vscode';
import { inverseOf, type Edit } from '../document/edits';
import type { SagaFile } from '../document/saga-file';
import type { Written } from '../document/steps';
import { refuse, type Refused } from '../engine/kernel/problem';
import type { Store } from '../room/store';
import { activeSaga } from './active-saga';
import { compareAndWrite, inTurnAt, decodedAt } from './disk';
import { rangeOf } from './ranges';
import type { Sagas } from './sagas';
import { setting } from './settings';
import { pause } from './slices';

const reloadPatience = 8000;

type Landing = 'written' | 'stale' | Refused;

/** The editor gives a document one kind of line ending, whatever its file has. */
function hasSameLines(one: string, other: string): boolean {
  return one === other || one.replace(/\r\n?/g, '\n') === other.replace(/\r\n?/g, '\n');
}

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
  ) {}

  get readOnly(): string | undefined {
    return lockOn(this.document);
  }

  read(): Promise<SagaFile> {
    return this.sagas.fileOf(this.document);
  }

  async write(base: SagaFile, written: Written, { mustSave }: { mustSave: boolean }): Promise<Landing> {
    const { document } = this;
    const { version, uri } = document;
    if ((await this.read()).source !== base.source) return 'stale';
    const isSaving = !document.isUntitled && (mustSave || setting('saveAfterMove', uri));

    const land = (): ReturnType<typeof this.land> => this.land(base, written, version, isSaving);
    const landing = await (isSaving ? inTurnAt(uri, land) : land());
    if (landing !== 'behind' && landing !== 'on disk') return landing;
    const hasCaughtUp = await this.movesOnFrom(version);
    if (landing === 'on disk') {
      reveal(document, written.edits);
      return 'written';
    }
    if (hasCaughtUp) return 'stale';
    return refuse(
      'The file has changed on disk, and the editor has not read it yet. Close and open it, then try again.',
    );
  }

  watch(onChange: (file: SagaFile) => void, onProgress: (fraction: number) => void): () => void {
    const subscriptions = vscode.Disposable.from(
      this.sagas.onDidReplay(({ document, file }) => document === this.document && onChange(file)),
      this.sagas.onProgress(({ document, fraction }) => document === this.document && onProgress(fraction)),
    );
    return () => subscriptions.dispose();
  }

  /** With `behind` or `on disk`, the file is ahead of its document: by someone else's change, or by this one. */
  private async land(
    base: SagaFile,
    written: Written,
    version: number,
    isSaving: boolean,
  ): Promise<Landing | 'behind' | 'on disk'> {
    const { document } = this;
    const onDisk = document.isDirty || document.isUntitled ? undefined : await decodedAt(document.uri);
    if (document.version !== version) return 'stale';
    if (onDisk && !hasSameLines(onDisk.text, document.getText())) return 'behind';
    // VS Code saves without formatters only what is in front. Any other saga is written on disk, and read from there.
    if (onDisk && isSaving && activeSaga() !== document) {
      const content = onDisk.encode(written.file.source.text);
      return (await compareAndWrite(document.uri, content, onDisk.text)) ? 'on disk' : 'stale';
    }
    const edited = await this.edit(written);
    return edited === 'written' && isSaving ? this.saveOrTakeBack(base, written, version + 1) : edited;
  }

  /** Waits for the editor to read a file that has changed. False if it does not. */
  private async movesOnFrom(version: number): Promise<boolean> {
    const { document } = this;
    for (let waited = 0; waited < reloadPatience && document.version === version && !document.isClosed; waited += 25) {
      await pause(25);
    }
    return document.version !== version;
  }

  private async edit({ edits, file }: Pick<Written, 'edits' | 'file'>): Promise<Landing> {
    const { document } = this;
    const { version } = document;
    const edit = new vscode.WorkspaceEdit();
    for (const each of edits) edit.replace(document.uri, rangeOf(document, each), each.text);
    this.sagas.expect(document, file.source);
    // VS Code refuses the edit if the document has moved on from the version that it was made for.
    if (!(await vscode.workspace.applyEdit(edit))) {
      return document.version === version ? refuse('The file is read-only, so nothing was written.') : 'stale';
    }
    reveal(document, edits);
    return 'written';
  }

  private async save(text: string): Promise<boolean> {
    const { document } = this;
    const isSaved = async (): Promise<boolean> =>
      !document.isDirty || hasSameLines((await decodedAt(document.uri))?.text ?? '', text);
    if (activeSaga() === document) {
      await vscode.commands.executeCommand('workbench.action.files.saveWithoutFormatting');
      if (await isSaved()) return true;
      if (activeSaga() === document) return false;
    }
    return (await document.save()) || isSaved();
  }

  /** A move that cannot be saved is taken out again, so that play does not go on in a copy that nobody else sees. */
  private async saveOrTakeBack(base: SagaFile, { edits, file }: Written, version: number): Promise<Landing> {
    if (await this.save(file.source.text).catch(() => false)) return 'written';
    const way =
      'Another window or program may have changed the file. Copy any unsaved edits of yours, run "File: Revert File"';
    const isTakenBack =
      this.document.version === version &&
      (await this.edit({ edits: inverseOf(edits, base.source.text), file: base })) === 'written';
    return refuse(
      isTakenBack
        ? `The saga could not be saved, so this was not played. ${way}, and try again.`
        : `The saga could not be saved, so this is only in this window's text. ${way}, and try again.`,
    );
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
