import * as vscode from 'vscode';
import { isSagaName } from '../../document/file-names';
import { isLog, readLog } from '../../logs/log-format';
import { LogAnalysis, sagaIsMissing, withoutSaga, type LogProblem } from '../../logs/log-analysis';
import { folderOf } from '../disk';
import type { Sagas } from '../sagas';

export const markdown: vscode.DocumentSelector = { language: 'markdown' };

/** An open log, and its saga. */
export interface OpenLog {
  analysis: LogAnalysis;
  saga: vscode.TextDocument;
}

export function isLogDocument(document: vscode.TextDocument): boolean {
  return document.languageId === 'markdown' && document.uri.scheme !== 'git' && isLog(document.getText());
}

export function sagaNamedBy(document: vscode.TextDocument): vscode.Uri | undefined {
  const named = isLogDocument(document) ? readLog(document.getText()).head?.marks.saga : undefined;
  const uri = named === undefined ? undefined : vscode.Uri.joinPath(folderOf(document.uri), named);
  return uri && isSagaName(uri.path) ? uri : undefined;
}

/** Reads open logs beside their sagas, once for each version of the two. */
export class LogAnalyses {
  private readonly known = new WeakMap<vscode.TextDocument, { version: number; analysis: LogAnalysis }>();

  constructor(private readonly sagas: Sagas) {}

  /** Undefined for other markdown, and a problem if the saga cannot be read. */
  async attempt(document: vscode.TextDocument): Promise<OpenLog | LogProblem | undefined> {
    if (!isLogDocument(document)) return undefined;
    const uri = sagaNamedBy(document);
    const saga = uri && (await vscode.workspace.openTextDocument(uri).then(undefined, () => undefined));
    const file = saga && (await this.sagas.fileOf(saga));
    if (!saga || !file || file.unplayable)
      return withoutSaga(readLog(document.getText()), file?.unplayable ?? sagaIsMissing);

    const { version } = document;
    const known = this.known.get(document);
    const isCurrent = known?.version === version && known.analysis.file === file;
    const analysis = isCurrent ? known.analysis : new LogAnalysis(document.getText(), file);
    this.known.set(document, { version, analysis });
    return { analysis, saga };
  }

  async of(document: vscode.TextDocument): Promise<OpenLog | undefined> {
    const open = await this.attempt(document);
    return open && 'analysis' in open ? open : undefined;
  }
}
