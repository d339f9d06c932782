import * as vscode from 'vscode';
import type { Finding } from '../../document/saga-file';
import { quoted } from '../../engine/kernel/spelling';
import { diagnosticAt } from '../diagnostics';
import { plainLabel } from '../plain-text';
import { rangeAt } from '../ranges';
import type { Volumes } from './volumes';

function diagnosticOf(finding: Finding): vscode.Diagnostic {
  return diagnosticAt(rangeAt(finding), finding);
}

function fixesFor(document: vscode.TextDocument, finding: Finding): vscode.CodeAction[] {
  const suggestion = finding.problem?.suggestion;
  if (!suggestion) return [];
  const fix = new vscode.CodeAction(plainLabel(`Change to ${quoted(suggestion)}`), vscode.CodeActionKind.QuickFix);
  const isWord = finding.problem && 'word' in finding.problem;
  const edit = new vscode.WorkspaceEdit();
  edit.replace(
    document.uri,
    rangeAt(finding),
    isWord || /^[\p{L}\p{N} ./-]+$/u.test(suggestion) ? suggestion : JSON.stringify(suggestion),
  );
  return [Object.assign(fix, { edit, isPreferred: true, diagnostics: [diagnosticOf(finding)] })];
}

/** Keeps the Problems view in step with every open bundle, and offers each suggestion as a quick fix. */
export function showBundleProblems(volumes: Volumes): vscode.Disposable {
  const collection = vscode.languages.createDiagnosticCollection('fifth-bundle');
  const provideCodeActions = async (
    document: vscode.TextDocument,
    range: vscode.Range,
  ): Promise<vscode.CodeAction[]> => {
    const { findings } = await volumes.of(document);
    return findings
      .filter((finding) => rangeAt(finding).intersection(range))
      .flatMap((finding) => fixesFor(document, finding));
  };
  return vscode.Disposable.from(
    collection,
    volumes.onDidCheck(({ document, volume }) => collection.set(document.uri, volume.findings.map(diagnosticOf))),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => collection.delete(uri)),
    vscode.languages.registerCodeActionsProvider(
      'fifth-bundle',
      { provideCodeActions },
      { providedCodeActionKinds: [vscode.CodeActionKind.QuickFix] },
    ),
  );
}
