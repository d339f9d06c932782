import * as vscode from 'vscode';
import type { Focus } from '../../views/protocol';
import { sagaFor, tableViewType } from '../active-saga';
import { columnFor, showText } from '../navigation';
import type { Services } from '../services';
import { TablePanel } from './panel';

/** Makes the table the editor of sagas, with the commands that go between it and the text. */
export function openTables(services: Services): vscode.Disposable {
  const tables = new Set<TablePanel>();
  const resolveCustomTextEditor = (document: vscode.TextDocument, panel: vscode.WebviewPanel): void => {
    const table = new TablePanel(document, panel, services);
    tables.add(table);
    panel.onDidDispose(() => tables.delete(table));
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
    for (const table of tables) if (focus && table.document === document) await table.look(focus);
  };

  return vscode.Disposable.from(
    vscode.window.registerCustomEditorProvider(
      tableViewType,
      { resolveCustomTextEditor },
      { supportsMultipleEditorsPerDocument: true },
    ),
    vscode.commands.registerCommand('fifth.showTable', (uri?: vscode.Uri) => showTable(uri)),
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
