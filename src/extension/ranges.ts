import * as vscode from 'vscode';
import type { PlacedProblem } from '../document/saga-file';

export function rangeOf(document: vscode.TextDocument, { start, end }: { start: number; end: number }): vscode.Range {
  return new vscode.Range(document.positionAt(start), document.positionAt(end));
}

export function rangeAt({ from, to }: Pick<PlacedProblem, 'from' | 'to'>): vscode.Range {
  return new vscode.Range(from.line, from.character, to.line, to.character);
}
