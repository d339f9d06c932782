import { basename } from 'pathe';
import * as vscode from 'vscode';
import type { Fetch, Fetched } from '../../document/bundles/loader';
import { bundleLimits, tooLarge } from '../../document/bundles/limits';
import { likelyBundle } from '../../document/bundles/likely-file';
import { isBundleName } from '../../document/bundles/paths';
import { decode } from '../../document/encoding';
import { exists, folderOf, spelledUri, withPath } from '../disk';
import { filesNear, textAt } from '../nearby';

export const bundleGlob = '**/*.fifth-bundle.{yaml,yml}';

export function isBundle(document: vscode.TextDocument): boolean {
  return document.languageId === 'fifth-bundle' || isBundleName(document.uri.path);
}

/** An old version of a saga, as git shows it, is played by the bundles of the working tree. */
function beside(uri: vscode.Uri, path: string): vscode.Uri {
  return withPath(uri, path).with({ scheme: uri.scheme === 'git' ? 'file' : uri.scheme, query: '', fragment: '' });
}

/** A link within the workspace may lead out of it, so none is followed. */
async function isWithinWorkspace(uri: vscode.Uri): Promise<boolean> {
  const folder = vscode.workspace.getWorkspaceFolder(uri)?.uri;
  if (!folder) return false;
  let way = folder;
  for (const step of uri.path.slice(folder.path.length).split('/').filter(Boolean)) {
    way = vscode.Uri.joinPath(way, step);
    if ((await vscode.workspace.fs.stat(way)).type & vscode.FileType.SymbolicLink) return false;
  }
  return true;
}

export function fetchAt(uri: vscode.Uri): Promise<Fetched> {
  return fetchFile(uri, vscode.workspace.isTrusted);
}

/** A file that the user has picked herself is read wherever it is. What it names is not. */
export function fetchChosen(uri: vscode.Uri): Promise<Fetched> {
  return fetchFile(uri, true);
}

async function fetchFile(uri: vscode.Uri, isTrusted: boolean): Promise<Fetched> {
  if (uri.scheme === 'untitled') return { refused: 'this file has no folder until it is saved' };
  try {
    if (!isTrusted && !(await isWithinWorkspace(uri))) {
      const advice = 'Move it into the workspace, or trust the workspace';
      return { refused: `in Restricted Mode nothing is read outside the workspace, or through a link. ${advice}` };
    }
    const { type, size } = await vscode.workspace.fs.stat(uri);
    if (!(type & vscode.FileType.File)) return { refused: 'it is not a plain file' };
    if (size > bundleLimits.bytes) return { refused: tooLarge };
    const decoded = decode(await vscode.workspace.fs.readFile(uri));
    if ('refused' in decoded) return { refused: 'it is not saved as UTF-8' };
    return { text: decoded.text, spelled: await otherSpellingOf(uri) };
  } catch (error) {
    const { code, message } = error as vscode.FileSystemError;
    if (code !== 'FileNotFound') return { refused: message };
    return {
      refused: 'there is no such file or folder',
      likely: await likelyFileFor(uri),
      spelled: await otherSpellingOf(uri),
    };
  }
}

async function otherSpellingOf(uri: vscode.Uri): Promise<string | undefined> {
  const root = uri.with({ path: /^\/([a-z]:\/)?/i.exec(uri.path)?.[0] });
  const spelled = await spelledUri(vscode.workspace.getWorkspaceFolder(uri)?.uri ?? root, uri);
  return spelled !== uri && (await exists(spelled)) ? spelled.path : undefined;
}

async function likelyFileFor(missing: vscode.Uri): Promise<string | undefined> {
  if (!vscode.workspace.getWorkspaceFolder(missing)) return undefined;
  const texts = new Map<string, string>();
  for (const uri of await filesNear(missing, bundleGlob)) texts.set(uri.path, (await textAt(uri)) ?? '');
  return likelyBundle(missing.path, new Map([...texts].sort()));
}

/** The bundles' files as they are saved. It reads each once, and again when it changes. */
export class BundleFiles implements vscode.Disposable {
  private readonly fetched = new Map<string, { uri: vscode.Uri; content: Fetched }>();
  private readonly watchers = new Map<string, vscode.Disposable>();
  private readonly changed = new vscode.EventEmitter<void>();
  private queue = Promise.resolve();
  private readonly subscriptions = [
    this.changed,
    this.watch(bundleGlob),
    vscode.workspace.onDidSaveTextDocument(({ uri }) => this.reread(uri)),
    vscode.workspace.onDidGrantWorkspaceTrust(() => this.reread()),
    vscode.workspace.onDidChangeWorkspaceFolders(() => this.reread()),
    // No watcher reports the files within a folder that is moved or deleted.
    vscode.workspace.onDidRenameFiles(() => this.reread()),
    vscode.workspace.onDidDeleteFiles(() => this.reread()),
    vscode.window.onDidChangeWindowState(({ focused }) => focused && this.reread()),
  ];

  /** A file that somebody had asked for is now different. */
  readonly onDidChange = this.changed.event;
  /** Counts those changes. */
  revision = 0;

  /** Runs work that cannot wait for a file, again and again until it has had every file that it asks for. */
  async fetching<Result>(near: vscode.Uri, work: (fetch: Fetch) => Result): Promise<Result> {
    for (;;) {
      const wanted: vscode.Uri[] = [];
      const result = work((path) => {
        const known = this.fetched.get(beside(near, path).toString());
        if (!known) wanted.push(beside(near, path));
        return known?.content ?? { refused: 'it has not been read yet' };
      });
      if (!wanted.length) return result;
      await this.inTurn(() => Promise.all(wanted.map((uri) => this.fetch(uri))));
    }
  }

  dispose(): void {
    for (const subscription of [...this.subscriptions, ...this.watchers.values()]) subscription.dispose();
  }

  /** Reads never overlap, so an older one cannot overwrite a newer. */
  private inTurn(work: () => Promise<unknown>): Promise<void> {
    return (this.queue = this.queue.then(work).then(() => undefined));
  }

  private async fetch(uri: vscode.Uri): Promise<void> {
    const [key, content] = [uri.toString(), await fetchAt(uri)];
    this.fetched.set(key, { uri, content });
    if ('text' in content && !vscode.workspace.getWorkspaceFolder(uri) && !this.watchers.has(key)) {
      this.watchers.set(key, this.watch(new vscode.RelativePattern(folderOf(uri), basename(uri.path))));
    }
  }

  private watch(pattern: vscode.GlobPattern): vscode.Disposable {
    const watcher = vscode.workspace.createFileSystemWatcher(pattern);
    for (const event of [watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete])
      event((uri) => this.reread(uri));
    return watcher;
  }

  /** It rereads them all, as one file may be known by several paths: through a link, or in another case. */
  private reread(cause?: vscode.Uri): void {
    if (cause && !isBundleName(cause.path)) return;
    void this.inTurn(async () => {
      const contents = (): string => JSON.stringify([...this.fetched.values()].map(({ content }) => content));
      const before = contents();
      await Promise.all([...this.fetched.values()].map(({ uri }) => this.fetch(uri)));
      if (contents() === before) return;
      this.revision++;
      this.changed.fire();
    });
  }
}
