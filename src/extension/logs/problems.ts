import * as vscode from 'vscode';
import { problemLimit } from '../../document/place-problems';
import type { LogProblem } from '../../logs/log-analysis';
import { diagnosticAt } from '../diagnostics';
import { addEdits } from '../language/conversions';
import { rangeOf } from '../ranges';
import type { Sagas } from '../sagas';
import type { RefreshRequest } from './commands';
import { markdown, type LogAnalyses } from './analyses';

const pauseMilliseconds = 300;

async function problemsOf(analyses: LogAnalyses, document: vscode.TextDocument): Promise<LogProblem[]> {
  const open = await analyses.attempt(document);
  return !open ? [] : 'analysis' in open ? open.analysis.problems : [open];
}

function diagnosticOf(document: vscode.TextDocument, problem: LogProblem): vscode.Diagnostic {
  return Object.assign(diagnosticAt(rangeOf(document, problem), problem), { code: problem.code });
}

function fixesFor(document: vscode.TextDocument, problem: LogProblem): vscode.CodeAction[] {
  const fix = (title: string, how: Partial<vscode.CodeAction>): vscode.CodeAction =>
    Object.assign(new vscode.CodeAction(title, vscode.CodeActionKind.QuickFix), how, {
      diagnostics: [diagnosticOf(document, problem)],
    });
  const refreshing = (title: string, request: RefreshRequest): vscode.CodeAction =>
    fix(title, {
      command: { title, command: 'fifth.refreshLogs', arguments: [document.uri, request] },
      isPreferred: true,
    });
  const replacing = (title: string, text: string): vscode.CodeAction =>
    fix(title, { edit: addEdits(new vscode.WorkspaceEdit(), document, [{ ...problem, text }]) });
  const { code, suggestion } = problem;
  if (code === 'behind') return [refreshing('Refresh this log', { alone: true })];
  if (code === 'edited')
    return [refreshing('Move my edits into the prose, and refresh', { alone: true, moveEdits: true })];
  if (code !== 'unknown') return [];
  return [
    ...(suggestion ? [replacing(`Change to ${suggestion}`, suggestion)] : []),
    replacing('Leave it as plain text', `\\${document.getText(rangeOf(document, problem))}`),
  ];
}

/** Keeps the Problems view in step with every open log, and offers the fixes. */
export function showLogProblems(sagas: Sagas, analyses: LogAnalyses): vscode.Disposable {
  const collection = vscode.languages.createDiagnosticCollection('fifth-logs');
  const check = async (document: vscode.TextDocument): Promise<void> => {
    const problems = (await problemsOf(analyses, document)).slice(0, problemLimit);
    const diagnostics = problems.map((problem) => diagnosticOf(document, problem));
    collection.set(document.uri, document.isClosed || !problems.length ? undefined : diagnostics);
  };

  let timer: ReturnType<typeof setTimeout> | undefined;
  const due = new Set<vscode.TextDocument>();
  const checkSoon = (...documents: readonly vscode.TextDocument[]): void => {
    for (const document of documents) if (document.languageId === 'markdown') due.add(document);
    clearTimeout(timer);
    timer = setTimeout(async () => {
      for (const document of due) if (due.delete(document) && !document.isClosed) await check(document);
    }, pauseMilliseconds);
  };
  checkSoon(...vscode.workspace.textDocuments);

  return vscode.Disposable.from(
    collection,
    { dispose: () => clearTimeout(timer) },
    sagas.onDidReplay(() => checkSoon(...vscode.workspace.textDocuments)),
    vscode.workspace.onDidOpenTextDocument((document) => checkSoon(document)),
    vscode.workspace.onDidChangeTextDocument(({ document }) => checkSoon(document)),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => collection.delete(uri)),
    vscode.window.onDidChangeVisibleTextEditors((editors) => checkSoon(...editors.map(({ document }) => document))),
    vscode.languages.registerCodeActionsProvider(
      markdown,
      {
        provideCodeActions: async (document, range) =>
          (await problemsOf(analyses, document))
            .filter((problem) => document.lineAt(rangeOf(document, problem).start).range.intersection(range))
            .flatMap((problem) => fixesFor(document, problem)),
      },
      { providedCodeActionKinds: [vscode.CodeActionKind.QuickFix] },
    ),
  );
}
