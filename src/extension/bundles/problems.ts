import * as vscode from 'vscode';
import type { PlacedProblem } from '../../document/saga-file';
import { quoted } from '../../engine/kernel/spelling';
import { diagnosticAt } from '../diagnostics';
import { plainLabel } from '../plain-text';
import { rangeAt } from '../ranges';
import type { LoadedBundles } from './loaded-bundles';

function diagnosticOf(placed: PlacedProblem): vscode.Diagnostic {
  return diagnosticAt(rangeAt(placed), placed);
}

function fixesFor(document: vscode.TextDocument, placed: PlacedProblem): vscode.CodeAction[] {
  const suggestion = placed.problem?.suggestion;
  if (!suggestion) return [];
  const fix = new vscode.CodeAction(plainLabel(`Change to ${quoted(suggestion)}`), vscode.CodeActionKind.QuickFix);
  const isWord = placed.problem && 'word' in placed.problem;
  const isPlain = isWord || /^[\p{L}\p{N} ./-]+$/u.test(suggestion);
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, rangeAt(placed), isPlain ? suggestion : JSON.stringify(suggestion));
  return [Object.assign(fix, { edit, isPreferred: true, diagnostics: [diagnosticOf(placed)] })];
}

/** Keeps the Problems view in step with every open bundle, and offers each suggestion as a quick fix. */
export function showBundleProblems(loadedBundles: LoadedBundles): vscode.Disposable {
  const collection = vscode.languages.createDiagnosticCollection('fifth-bundle');
  const provideCodeActions: vscode.CodeActionProvider['provideCodeActions'] = async (document, range) => {
    const { placedProblems } = await loadedBundles.of(document);
    return placedProblems.flatMap((placed) => (rangeAt(placed).intersection(range) ? fixesFor(document, placed) : []));
  };
  return vscode.Disposable.from(
    collection,
    loadedBundles.onDidCheck(({ document, loadedBundle }) =>
      collection.set(document.uri, loadedBundle.placedProblems.map(diagnosticOf)),
    ),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => collection.delete(uri)),
    vscode.languages.registerCodeActionsProvider(
      'fifth-bundle',
      { provideCodeActions },
      { providedCodeActionKinds: [vscode.CodeActionKind.QuickFix] },
    ),
  );
}
