import * as vscode from 'vscode';
import { isSagaName } from '../document/file-names';
import { SagaFile } from '../document/saga-file';
import { Source } from '../document/source';
import type { Library } from '../engine/kernel/replay';
import { builtIn } from '../engine/library';
import { inSlices } from './slices';
import { loreObserver } from '../lore/passages';

export function isSaga(document: vscode.TextDocument): boolean {
  return document.languageId === 'fifth' || isSagaName(document.uri.path);
}

/** Gives the rules that a saga may use. It returns the same object for as long as they are the same. */
export type LibraryFinder = (document: vscode.TextDocument, source: Source) => Promise<Library>;

interface Tracked {
  file: SagaFile;
  version: number;
  /** What an edit of ours is about to make of it, already parsed. */
  expected?: Source;
  replaying?: Promise<SagaFile>;
}

function isSameText(one: Source, other: Source): boolean {
  return (
    one.chunks.length === other.chunks.length &&
    one.chunks.every((chunk, index) => chunk.text === other.chunks[index]?.text)
  );
}

/** Keeps a replay of every open saga in step with its text. The text is the only state there is. */
export class Sagas implements vscode.Disposable {
  findLibrary: LibraryFinder = async () => builtIn;

  private readonly tracked = new WeakMap<vscode.TextDocument, Tracked>();
  private readonly replayed = new vscode.EventEmitter<{ document: vscode.TextDocument; file: SagaFile }>();
  private readonly progressed = new vscode.EventEmitter<{ document: vscode.TextDocument; fraction: number }>();
  private readonly subscriptions = [
    this.replayed,
    this.progressed,
    vscode.workspace.onDidOpenTextDocument((document) => this.refresh(document)),
    vscode.workspace.onDidChangeTextDocument((event) => this.follow(event)),
  ];

  /** A saga was opened or changed, and its replay is ready. */
  readonly onDidReplay = this.replayed.event;
  /** A replay is taking long enough to be noticed. */
  readonly onProgress = this.progressed.event;

  /** The replay of the document as it is when the promise settles. It never holds up the extension host for long. */
  fileOf(document: vscode.TextDocument): Promise<SagaFile> {
    const tracked = this.track(document);
    return (tracked.replaying ??= this.replay(document, tracked));
  }

  /** Replays a saga again, as after a change to a bundle that it uses. */
  refresh(document: vscode.TextDocument): void {
    if (!isSaga(document)) return;
    this.track(document).replaying = undefined;
    void this.fileOf(document);
  }

  /** Spares a second parse of an edit that is about to be applied. */
  expect(document: vscode.TextDocument, source: Source): void {
    this.track(document).expected = source;
  }

  dispose(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private track(document: vscode.TextDocument): Tracked {
    const known = this.tracked.get(document);
    if (known?.version === document.version) return known;
    const source = Source.of(document.getText(), known?.file.source);
    return this.adopt(document, known ? known.file.withSource(source) : new SagaFile(source).observedBy(loreObserver));
  }

  private adopt(document: vscode.TextDocument, file: SagaFile): Tracked {
    const tracked = { file, version: document.version };
    this.tracked.set(document, tracked);
    return tracked;
  }

  private follow({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    const known = this.tracked.get(document);
    if (!isSaga(document) || known?.version === document.version) return;
    if (known?.version === document.version - 1 && contentChanges.length > 0 && contentChanges.length < 100) {
      const source = contentChanges.reduce(
        (soFar, { rangeOffset, rangeLength, text }) =>
          soFar.edited([{ start: rangeOffset, end: rangeOffset + rangeLength, text }]),
        known.file.source,
      );
      // A change of line endings has no edits to follow; `track` then reads the text afresh.
      if (source.length === document.offsetAt(new vscode.Position(document.lineCount, 0))) {
        this.adopt(
          document,
          known.file.withSource(known.expected && isSameText(source, known.expected) ? known.expected : source),
        );
      }
    }
    void this.fileOf(document);
  }

  private async replay(document: vscode.TextDocument, tracked: Tracked): Promise<SagaFile> {
    const isStale = (): boolean => document.version !== tracked.version;
    const report = (fraction: number): void => this.progressed.fire({ document, fraction });
    await inSlices(tracked.file.source.parsing(), isStale, (fraction) => report(0.8 * fraction));
    const library = isStale() ? tracked.file.library : await this.findLibrary(document, tracked.file.source);
    const file =
      library === tracked.file.library ? tracked.file : tracked.file.withSource(tracked.file.source, library);
    tracked.file = file;
    await inSlices(file.work(), isStale, (fraction) => report(Math.max(0.8, fraction)));
    if (isStale() || tracked.file !== file) return this.fileOf(document);
    this.replayed.fire({ document, file });
    return file;
  }
}
