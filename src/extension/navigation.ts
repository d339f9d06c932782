import * as vscode from 'vscode';
import type { Span } from '../document/nodes';
import { rangeOf } from './ranges';

/** Whether a tab shows a saga as text or as a table. Undefined if it shows anything else. */
export function formOf({ input }: vscode.Tab, uri: vscode.Uri): 'text' | 'table' | undefined {
  const isOurs =
    (input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom) &&
    input.uri.toString() === uri.toString();
  return isOurs ? (input instanceof vscode.TabInputText ? 'text' : 'table') : undefined;
}

/** Where to show a saga as text or as a table: where it is shown so already, or else beside its other form. */
export function columnFor(uri: vscode.Uri, form: 'text' | 'table'): vscode.ViewColumn {
  const { all, activeTabGroup } = vscode.window.tabGroups;
  const showing = all.find(({ tabs }) => tabs.some((tab) => formOf(tab, uri) === form));
  const isOtherFormActive = activeTabGroup.activeTab && formOf(activeTabGroup.activeTab, uri);
  return showing?.viewColumn ?? (isOtherFormActive ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active);
}

const beingShown = new Set<string>();

/** True while `showText` is opening it. */
export function isBeingShownAsText(uri: vscode.Uri): boolean {
  return beingShown.has(uri.toString());
}

/** Opens the text beside the table: at a span, or else at its end, where play goes on. */
export async function showText(document: vscode.TextDocument, span?: Span): Promise<void> {
  const { uri } = document;
  const selection = rangeOf(document, span ?? { start: Number.MAX_SAFE_INTEGER, end: Number.MAX_SAFE_INTEGER });
  beingShown.add(uri.toString());
  try {
    await vscode.window.showTextDocument(document, { viewColumn: columnFor(uri, 'text'), selection, preview: false });
  } finally {
    beingShown.delete(uri.toString());
  }
}
