import * as vscode from 'vscode';
import { BundleLoader, type LoadedBundle } from '../../document/bundles/loader';
import { fetchAt, isBundle, type BundleFiles } from './files';

const typingPause = 200;

/** Keeps every open bundle checked, as it stands in its editor. */
export class LoadedBundles implements vscode.Disposable {
  private readonly known = new WeakMap<vscode.TextDocument, { state: string; loadedBundle: Promise<LoadedBundle> }>();
  private readonly timers = new Map<vscode.TextDocument, ReturnType<typeof setTimeout>>();
  private readonly checked = new vscode.EventEmitter<{ document: vscode.TextDocument; loadedBundle: LoadedBundle }>();
  private readonly subscriptions: vscode.Disposable[];

  /** A bundle was opened or changed, or one that it depends on was saved. */
  readonly onDidCheck = this.checked.event;

  constructor(private readonly files: BundleFiles) {
    const checkAll = (): void => vscode.workspace.textDocuments.forEach((document) => this.checkSoon(document));
    this.subscriptions = [
      this.checked,
      vscode.workspace.onDidOpenTextDocument((document) => this.checkSoon(document)),
      vscode.workspace.onDidChangeTextDocument(({ document }) => this.checkSoon(document)),
      files.onDidChange(checkAll),
    ];
    checkAll();
  }

  of(document: vscode.TextDocument): Promise<LoadedBundle> {
    const state = this.stateOf(document);
    const known = this.known.get(document);
    if (known?.state === state) return known.loadedBundle;
    const loadedBundle = this.read(document.uri, document.getText());
    this.known.set(document, { state, loadedBundle });
    return loadedBundle;
  }

  /** A bundle that is not open. Undefined if its file cannot be had. */
  async saved(uri: vscode.Uri): Promise<LoadedBundle | undefined> {
    const fetched = await fetchAt(uri);
    return 'text' in fetched ? this.read(uri, fetched.text) : undefined;
  }

  read(uri: vscode.Uri, text: string): Promise<LoadedBundle> {
    return this.files.fetching(uri, (fetch) => new BundleLoader(fetch).read(uri.path, text));
  }

  dispose(): void {
    for (const timer of this.timers.values()) clearTimeout(timer);
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private stateOf(document: vscode.TextDocument): string {
    return `${document.version} ${this.files.revision}`;
  }

  private checkSoon(document: vscode.TextDocument): void {
    if (!isBundle(document) || document.uri.scheme === 'git') return;
    clearTimeout(this.timers.get(document));
    const check = async (): Promise<void> => {
      this.timers.delete(document);
      const state = this.stateOf(document);
      const loadedBundle = await this.of(document);
      if (!document.isClosed && state === this.stateOf(document)) this.checked.fire({ document, loadedBundle });
    };
    this.timers.set(document, setTimeout(check, typingPause));
  }
}
