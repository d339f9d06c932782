import * as vscode from 'vscode';
import { ledgerPath } from '../../document/steps';
import { placeAt, scenesOf } from '../../logs/locate';
import { pathOf } from '../../logs/entity-path';
import { showText } from '../navigation';
import { rangeOf } from '../ranges';
import { isSaga, type Sagas } from '../sagas';
import { lockOn } from '../document-store';
import { isLogDocument, markdown, type LogAnalyses } from './analyses';

/** Shows the line of the saga that a place in a log stands for: an annotation's, or else its part's. */
async function showInSaga(analyses: LogAnalyses, given: unknown, at: unknown): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  const document = given instanceof vscode.Uri ? await vscode.workspace.openTextDocument(given) : editor?.document;
  const open = document && (await analyses.of(document));
  if (!open) return void vscode.window.showInformationMessage('Open a log first, of a saga that can be read.');
  const offset = typeof at === 'number' ? at : editor ? document.offsetAt(editor.selection.active) : 0;
  const { file, game, places } = open.analysis;
  const subject = open.analysis.annotationAt(offset)?.meaning?.subject;
  const place = places.findLast(({ part }) => part.start <= offset) ?? places[0];
  await showText(open.saga, file.source.spanOf(subject ? pathOf(file, subject, game) : (place?.path ?? []), !!subject));
}

/** Only the games in view get lenses, as a saga may have thousands of scenes. */
function lensesInSaga(sagas: Sagas): vscode.Disposable {
  const changed = new vscode.EventEmitter<void>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const provideCodeLenses = async (document: vscode.TextDocument): Promise<vscode.CodeLens[]> => {
    const file = await sagas.fileOf(document);
    if (file.unplayable || lockOn(document)) return [];
    const gameAt = (position: vscode.Position): number => placeAt(file, document.offsetAt(position))?.game ?? 0;
    const inView = vscode.window.visibleTextEditors
      .flatMap((editor) => (editor.document === document ? editor.visibleRanges : []))
      .map(({ start, end }) => [gameAt(start) - 1, gameAt(end) + 1] as const);
    const games = [...file.games.keys()].filter((game) => inView.some(([from, to]) => from <= game && game <= to));
    return games.flatMap((game) =>
      scenesOf(file, game).map((index) => {
        const range = rangeOf(document, file.source.spanOf([...ledgerPath(game), index]));
        const command = { title: 'In the log', command: 'fifth.openLog', arguments: [document.uri, game, index] };
        return new vscode.CodeLens(range, command);
      }),
    );
  };
  return vscode.Disposable.from(
    changed,
    { dispose: () => clearTimeout(timer) },
    vscode.window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => {
      if (!isSaga(textEditor.document)) return;
      clearTimeout(timer);
      timer = setTimeout(() => changed.fire(), 200);
    }),
    vscode.languages.registerCodeLensProvider('fifth', { provideCodeLenses, onDidChangeCodeLenses: changed.event }),
  );
}

/** Links each scene of a log to its line in the saga, and back. */
export function linkScenes(sagas: Sagas, analyses: LogAnalyses): vscode.Disposable {
  const updateContext = (editor?: vscode.TextEditor): void =>
    void vscode.commands.executeCommand('setContext', 'fifth.inLog', !!editor && isLogDocument(editor.document));
  updateContext(vscode.window.activeTextEditor);
  return vscode.Disposable.from(
    lensesInSaga(sagas),
    vscode.window.onDidChangeActiveTextEditor(updateContext),
    vscode.commands.registerCommand('fifth.showInSaga', (given, at) => showInSaga(analyses, given, at)),
    vscode.languages.registerCodeLensProvider(markdown, {
      provideCodeLenses: async (document) =>
        (await analyses.of(document))?.analysis.places.map(({ part: { start } }) => {
          const command = { title: 'In the saga', command: 'fifth.showInSaga', arguments: [document.uri, start] };
          return new vscode.CodeLens(rangeOf(document, { start, end: start }), command);
        }),
    }),
  );
}
