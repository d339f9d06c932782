import * as vscode from 'vscode';
import type { Edit } from '../../document/edits';
import type { Span } from '../../document/nodes';
import { plainTextOf, type Completion, type Hover, type QuickFix, type Section } from '../../language';
import { plainLabel } from '../plain-text';
import { rangeOf } from '../ranges';

export function spanOf(document: vscode.TextDocument, { start, end }: vscode.Range): Span {
  return { start: document.offsetAt(start), end: document.offsetAt(end) };
}

export function addEdits(
  edit: vscode.WorkspaceEdit,
  document: vscode.TextDocument,
  edits: Edit[],
): vscode.WorkspaceEdit {
  for (const each of edits) edit.replace(document.uri, rangeOf(document, each), each.text);
  return edit;
}

const { CompletionItemKind: Item, SymbolKind: Symbol } = vscode;
const itemKinds = { move: Item.Keyword, key: Item.Property, value: Item.Value, snippet: Item.Snippet };

export function completionItem(
  document: vscode.TextDocument,
  completion: Completion,
  index: number,
): vscode.CompletionItem {
  const { label, detail, about, kind, snippet, filter, also, continues } = completion;
  const labels = { label: plainLabel(label), description: detail && plainLabel(detail) };
  const item = new vscode.CompletionItem(labels, itemKinds[kind]);
  item.documentation = about;
  item.insertText = plainTextOf(completion) ?? new vscode.SnippetString(snippet);
  item.keepWhitespace = true;
  item.range = rangeOf(document, completion);
  item.filterText = filter;
  // The rules' own order puts the likeliest move first.
  item.sortText = String(index).padStart(4, '0');
  // Even an empty list would make Enter accept a word that is complete.
  if (also.length)
    item.additionalTextEdits = also.map((edit) => vscode.TextEdit.replace(rangeOf(document, edit), edit.text));
  if (continues) item.command = { command: 'editor.action.triggerSuggest', title: 'Suggest' };
  return item;
}

export function hoverOf(document: vscode.TextDocument, hover: Hover): vscode.Hover {
  // `appendText` leaves out what makes a bare address a link, and its spaces do not wrap.
  const plain = (text: string): string =>
    text
      .slice(0, 2000)
      .replace(/\s+/g, ' ')
      .trim()
      .replace(/[!-/:-@[-`{-~]/g, '\\$&');
  const paragraphs = [`**${plain(hover.title)}**`, ...hover.facts.map(plain)];
  return new vscode.Hover(new vscode.MarkdownString(paragraphs.join('\n\n')), rangeOf(document, hover));
}

const symbolKinds = {
  sheet: Symbol.Namespace,
  entry: Symbol.Object,
  game: Symbol.Class,
  phase: Symbol.Array,
  round: Symbol.Array,
  scene: Symbol.Event,
};

export function symbolOf(document: vscode.TextDocument, section: Section): vscode.DocumentSymbol {
  const range = rangeOf(document, section);
  const { name, detail, kind, children } = section;
  const head = new vscode.Range(range.start, range.start);
  const symbol = new vscode.DocumentSymbol(plainLabel(name), plainLabel(detail), symbolKinds[kind], range, head);
  symbol.children = children.map((child) => symbolOf(document, child));
  return symbol;
}

/** One fold can start on a line, and the innermost section has it. */
export function foldsOf(document: vscode.TextDocument, sections: Section[]): vscode.FoldingRange[] {
  const lines = sections.map(
    ({ start, end }) => [document.positionAt(start).line, document.positionAt(end).line] as const,
  );
  return [...new Map(lines)]
    .filter(([start, end]) => end > start)
    .map(([start, end]) => new vscode.FoldingRange(start, end));
}

export function actionOf(
  document: vscode.TextDocument,
  fix: QuickFix,
  diagnostics: readonly vscode.Diagnostic[],
  isFirst: boolean,
): vscode.CodeAction {
  const action = new vscode.CodeAction(plainLabel(fix.title), vscode.CodeActionKind.QuickFix);
  action.edit = addEdits(new vscode.WorkspaceEdit(), document, fix.edits);
  action.diagnostics = diagnostics.filter(({ message }) => message === fix.placed?.message);
  action.isPreferred = isFirst && fix.placed !== undefined;
  return action;
}
