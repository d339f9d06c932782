import * as vscode from 'vscode';
import { readLog } from '../../logs/log-format';
import { rangeOf } from '../ranges';
import { isLogDocument } from './analyses';

/** Tints the generated parts, so that it is plain where prose goes. */
export function tintGenerated(): vscode.Disposable {
  const tint = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    // It is painted over the selection, so it must be all but clear, in any theme.
    backgroundColor: 'rgba(128, 128, 128, 0.1)',
  });
  const paint = (only?: vscode.TextDocument): void => {
    for (const editor of vscode.window.visibleTextEditors) {
      const { document } = editor;
      if (document.languageId !== 'markdown' || (only && only !== document)) continue;
      const parts = isLogDocument(document) ? readLog(document.getText()).parts : [];
      const ranges = parts.map((part) => rangeOf(document, part));
      editor.setDecorations(tint, ranges);
    }
  };
  paint();
  return vscode.Disposable.from(
    tint,
    vscode.window.onDidChangeVisibleTextEditors(() => paint()),
    vscode.workspace.onDidChangeTextDocument(({ document }) => paint(document)),
  );
}
