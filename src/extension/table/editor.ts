import * as vscode from 'vscode';
import { Connection } from '../../room/connection';
import type { Focus } from '../../views/view-models';
import { sagaFor, tableViewType } from '../active-saga';
import { columnFor, showText } from '../navigation';
import type { Services } from '../services';
import { preferTables } from './by-default';
import { tablePage } from './page';

/** Makes the table the usual editor of sagas, with the commands that go between it and the text. */
export function openTables({ context, rooms }: Services): vscode.Disposable {
  const tables = new Map<Connection, vscode.TextDocument>();
  const resolveCustomTextEditor = (document: vscode.TextDocument, panel: vscode.WebviewPanel): void => {
    const { webview } = panel;
    const table: Connection = new Connection(rooms.of(document), {
      // A table that was closed while its move was being written has nobody to tell.
      send: (message) => tables.has(table) && webview.postMessage(message),
      isHidden: () => !tables.has(table) || !panel.visible,
    });
    tables.set(table, document);
    webview.onDidReceiveMessage((message) => table.receive(message));
    panel.onDidDispose(() => tables.delete(table) && table.close());
    const localResourceRoots = [vscode.Uri.joinPath(context.extensionUri, 'dist')];
    webview.options = { enableScripts: true, enableForms: true, localResourceRoots };
    webview.html = tablePage(webview, context.extensionUri);
  };

  const showTable = async (given: unknown, focus?: Focus): Promise<void> => {
    const document = await sagaFor(given);
    if (!document) return;
    await vscode.commands.executeCommand(
      'vscode.openWith',
      document.uri,
      tableViewType,
      columnFor(document.uri, 'table'),
    );
    for (const [table, shown] of tables) if (focus && shown === document) await table.look(focus);
  };

  return vscode.Disposable.from(
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration('fifth')) rooms.followSettings();
    }),
    vscode.window.registerCustomEditorProvider(
      tableViewType,
      { resolveCustomTextEditor },
      { supportsMultipleEditorsPerDocument: true },
    ),
    preferTables(),
    vscode.commands.registerCommand('fifth.showTable', (uri?: vscode.Uri) => showTable(uri)),
    vscode.commands.registerCommand('fifth.searchLore', (uri?: vscode.Uri) => showTable(uri, { page: 'lore' })),
    // The table before a move: `game` counts from 0, with -1 for the creation. Without `index`, at the game's end.
    vscode.commands.registerCommand(
      'fifth.showTableAt',
      (uri: vscode.Uri, game: number, index = Number.MAX_SAFE_INTEGER) =>
        showTable(uri, { page: 'table', moment: { game, index } }),
    ),
    vscode.commands.registerCommand('fifth.showText', async (uri?: vscode.Uri) => {
      const document = await sagaFor(uri);
      if (document) await showText(document);
    }),
  );
}
