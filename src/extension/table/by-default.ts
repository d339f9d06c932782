import * as vscode from 'vscode';
import { isSagaName } from '../../document/file-names';
import { tableViewType } from '../active-saga';
import { inTurnAt } from '../disk';
import { formOf, isBeingShownAsText } from '../navigation';

/*
 * A custom editor is told neither the line that was asked for nor that it is half of a diff. So to VS Code a saga's
 * default editor is the text, and a text that opens at no line in particular is exchanged here for the table. The
 * manifest turns `workbench.editor.restoreViewState` off for sagas, or a remembered cursor would pass for such a line.
 */

const { tabGroups } = vscode.window;

/** A text tab whose editor has yet to appear. */
interface Opening {
  uri: vscode.Uri;
  column: vscode.ViewColumn;
  /** How many tabs the saga had, this one included. */
  tabs: number;
}

function tabCount(uri: vscode.Uri): number {
  return tabGroups.all.flatMap(({ tabs }) => tabs).filter((tab) => formOf(tab, uri)).length;
}

function openingOf({ input, group }: vscode.Tab): Opening[] {
  if (!(input instanceof vscode.TabInputText) || !isSagaName(input.uri.path) || isBeingShownAsText(input.uri))
    return [];
  return [{ uri: input.uri, column: group.viewColumn, tabs: tabCount(input.uri) }];
}

function tabOf({ uri, column }: Opening, form: 'text' | 'table'): vscode.Tab | undefined {
  return tabGroups.all.find(({ viewColumn }) => viewColumn === column)?.tabs.find((tab) => formOf(tab, uri) === form);
}

function editorOf({ uri, column }: Opening): vscode.TextEditor | undefined {
  return vscode.window.visibleTextEditors.find(
    ({ document, viewColumn }) => viewColumn === column && document.uri.toString() === uri.toString(),
  );
}

function hasChosenEditor(document: vscode.TextDocument): boolean {
  const associations = vscode.workspace.getConfiguration('workbench').get('editorAssociations', {});
  return Object.keys(associations).some((glob) =>
    vscode.languages.match({ pattern: glob.includes('/') ? glob : `**/${glob}` }, document),
  );
}

async function exchangeForTable(opening: Opening): Promise<void> {
  // An editor is announced before its cursor is placed, and the answer to any request arrives after both.
  await vscode.commands.executeCommand('noop');
  const { uri, column } = opening;
  const [editor, text] = [editorOf(opening), tabOf(opening, 'text')];
  if (!editor || !text?.isActive || hasChosenEditor(editor.document)) return;
  const isAtALine = !editor.selection.end.isEqual(new vscode.Position(0, 0));
  // "Reopen Editor With" and dragging a tab each open one tab, and then close another.
  if (isAtALine || tabCount(uri) < opening.tabs) return;

  // No write may be under way as the text closes. The turn comes first, as a late close would take the table's focus.
  await inTurnAt(uri, async () => {
    const shown = tabOf(opening, 'text');
    if (!shown?.isActive) return;
    await vscode.commands.executeCommand('vscode.openWith', uri, tableViewType, {
      viewColumn: column,
      // The next click in the Explorer would replace a preview, and could not be told from "Reopen Editor With".
      preview: false,
      // One click in the Explorer opens a preview, and leaves the keyboard there.
      preserveFocus: shown.isPreview || !shown.group.isActive,
    });
    const left = tabOf(opening, 'text');
    // Closing unsaved text would offer to discard it, and the table's moves with it.
    if (left && !editor.document.isDirty) await tabGroups.close(left, left.isPreview);
  });
}

/** Opens a saga at the table, unless a line of it was asked for or the user has chosen its editor. */
export function preferTables(): vscode.Disposable {
  let waiting: Opening[] = [];
  const follow = (opened: readonly vscode.Tab[] = []): void => {
    const all = [...waiting, ...opened.flatMap(openingOf)].filter((opening) => tabOf(opening, 'text'));
    waiting = all.filter((opening) => !editorOf(opening));
    for (const opening of all.filter(editorOf)) void exchangeForTable(opening);
  };
  // Opening a saga may be what started the extension.
  follow(tabGroups.all.flatMap(({ activeTab }) => activeTab ?? []));
  return vscode.Disposable.from(
    tabGroups.onDidChangeTabs(({ opened }) => follow(opened)),
    vscode.window.onDidChangeVisibleTextEditors(() => follow()),
    vscode.window.onDidChangeTextEditorViewColumn(() => follow()),
  );
}
