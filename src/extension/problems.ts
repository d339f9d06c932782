import * as vscode from 'vscode';
import type { PlacedProblem, SagaFile } from '../document/saga-file';
import { problemsWithLore } from '../lore/warnings';
import { diagnosticAt } from './diagnostics';
import { rangeOf } from './ranges';
import type { Sagas } from './sagas';

function diagnosticOf(document: vscode.TextDocument, file: SagaFile, placed: PlacedProblem): vscode.Diagnostic {
  const diagnostic = diagnosticAt(rangeOf(document, placed), placed);
  diagnostic.relatedInformation = placed.problem?.followers?.slice(0, 20).map((path) => {
    const location = new vscode.Location(document.uri, rangeOf(document, file.source.spanOf(path)));
    return new vscode.DiagnosticRelatedInformation(location, 'Left out because of it');
  });
  return diagnostic;
}

/** Keeps the Problems view in step with every open saga. */
export function showProblems(sagas: Sagas): vscode.Disposable {
  const collection = vscode.languages.createDiagnosticCollection('fifth');
  return vscode.Disposable.from(
    collection,
    sagas.onDidReplay(({ document, file }) => {
      if (document.isClosed || document.uri.scheme === 'git') return;
      collection.set(
        document.uri,
        problemsWithLore(file).map((placed) => diagnosticOf(document, file, placed)),
      );
    }),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => collection.delete(uri)),
  );
}
