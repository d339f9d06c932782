import * as vscode from 'vscode';
import type { Span } from '../document/nodes';
import { rangeOf } from './ranges';

/** Where to show a saga as text or as a table: where it is shown so already, or else beside its other form. */
export function columnFor(uri: vscode.Uri, form: 'text' | 'table'): vscode.ViewColumn {
  const formOf = ({ input }: vscode.Tab): string | undefined => {
    const isOurs =
      (input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom) &&
      input.uri.toString() === uri.toString();
    return isOurs ? (input instanceof vscode.TabInputText ? 'text' : 'table') : undefined;
  };
  const { all, activeTabGroup } = vscode.window.tabGroups;
  const showing = all.find(({ tabs }) => tabs.some((tab) => formOf(tab) === form));
  const isOtherFormActive = activeTabGroup.activeTab && formOf(activeTabGroup.activeTab);
  return showing?.viewColumn ?? (isOtherFormActive ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active);
}

/** Opens the text beside the table: at a span, or else at its end, where play goes on. */
export async function showText(document: vscode.TextDocument, span?: Span): Promise<void> {
  const selection = rangeOf(document, span ?? { start: Number.MAX_SAFE_INTEGER, end: Number.MAX_SAFE_INTEGER });
  await vscode.window.showTextDocument(document, {
    viewColumn: columnFor(document.uri, 'text'),
    selection,
    preview: false,
  });
}
