import * as vscode from 'vscode';
import { isSagaName } from '../document/file-names';
import { listed } from '../engine/kernel/spelling';
import { sagaGlob } from './nearby';
import { isSaga } from './sagas';
import type { Services } from './services';

async function sagaItems(): Promise<vscode.TreeItem[]> {
  const found = await vscode.workspace.findFiles(sagaGlob, '**/node_modules/**');
  const open = vscode.workspace.textDocuments
    .filter((document) => isSaga(document) && document.uri.scheme !== 'git')
    .map(({ uri }) => uri);
  const uris = new Map([...found, ...open].map((uri) => [uri.toString(), uri]));
  void vscode.commands.executeCommand('setContext', 'fifth.hasSagas', uris.size > 0);
  return [...uris]
    .sort(([one], [other]) => one.localeCompare(other))
    .map(([id, uri]) => {
      const item = new vscode.TreeItem(uri, vscode.TreeItemCollapsibleState.Collapsed);
      const label = uri.path.replace(/^.*\/|\.fifth\.ya?ml$/g, '');
      const command = { command: 'fifth.showTable', title: 'Open at the Table', arguments: [uri] };
      return Object.assign(item, { id, label, command, iconPath: new vscode.ThemeIcon('book'), contextValue: 'saga' });
    });
}

async function gameItems({ sagas }: Services, uri: vscode.Uri): Promise<vscode.TreeItem[]> {
  const file = await sagas.fileOf(await vscode.workspace.openTextDocument(uri));
  return file.games.map(({ header, position }, game) => ({
    label: `${game + 1}. ${header.title ?? 'Untitled'}`,
    description: header.date,
    tooltip: `${header.title ?? 'Untitled'}, with ${listed(position.table.cast)}`,
    command: { command: 'fifth.showTableAt', title: 'Show This Game', arguments: [uri, game] },
  }));
}

/** Lists the sagas of the workspace and their games. */
export function listSagas(services: Services): vscode.Disposable {
  const changed = new vscode.EventEmitter<void>();
  const watcher = vscode.workspace.createFileSystemWatcher(sagaGlob, false, true, false);
  const headers = new WeakMap<vscode.TextDocument, string>();
  void sagaItems();
  const relist = (): void => {
    // The view is hidden, and so is never asked for its items, until it is known to have some.
    void sagaItems();
    changed.fire();
  };
  return vscode.Disposable.from(
    changed,
    watcher,
    watcher.onDidCreate(relist),
    watcher.onDidDelete(relist),
    services.sagas.onDidReplay(({ document, file }) => {
      const listing = file.games.map(({ header }) => `${header.title} ${header.date}`).join('\n');
      if (headers.get(document) !== listing && isSagaName(document.uri.path)) relist();
      headers.set(document, listing);
    }),
    vscode.window.registerTreeDataProvider<vscode.TreeItem>('fifth.sagas', {
      onDidChangeTreeData: changed.event,
      getTreeItem: (item) => item,
      getChildren: (item) => (item ? item.resourceUri && gameItems(services, item.resourceUri) : sagaItems()),
    }),
  );
}
