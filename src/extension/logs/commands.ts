import * as vscode from 'vscode';
import { pathFrom } from '../../document/paths';
import { counted } from '../../engine/kernel/spelling';
import { logsOf, type LogFile } from '../../logs/folder';
import { gamesOf } from '../../logs/game-log';
import { isMarkdownName } from '../../logs/paths';
import { placeAt } from '../../logs/locate';
import { LogAnalysis } from '../../logs/log-analysis';
import type { RefreshOptions } from '../../logs/refresh';
import { sagaFor } from '../active-saga';
import { folderOf } from '../disk';
import { requireMergedLogs, requireMergedSaga } from '../git/merges';
import { plainNotice } from '../plain-text';
import { showError } from '../show-error';
import { lockOn } from '../document-store';
import type { Services } from '../services';
import { pause } from '../slices';
import { chosenGame } from './choose-game';
import { exportChronicle, previewBook } from './chronicle';
import { readLogFolder, showWarnings, writeLog, type LogFolder, type SagaWithLogs } from './files';
import { sagaNamedBy } from './analyses';

/** What a command is for: a saga or one of its logs, given or active. */
async function sagaWithLogsFor({ sagas }: Services, given: unknown): Promise<SagaWithLogs | undefined> {
  const isGiven = given instanceof vscode.Uri;
  const asLog = isGiven && isMarkdownName(given.path) ? await vscode.workspace.openTextDocument(given) : undefined;
  const log = isGiven ? asLog : vscode.window.activeTextEditor?.document;
  const named = log && sagaNamedBy(log);
  const saga = await sagaFor(named ?? given);
  if (!saga) return undefined;
  if (saga.isUntitled) throw new Error('Save the saga first, so that its logs have somewhere to go.');
  if (lockOn(saga)) throw new Error('This is an old revision or a read-only copy, so no log can be written beside it.');
  await requireMergedSaga(saga.uri);
  const file = await sagas.fileOf(saga);
  if (file.unplayable) throw new Error(`The saga cannot be told as it is. ${file.unplayable}`);
  const folder = await readLogFolder(saga.uri, named && folderOf(log.uri));
  if (folder.doubt) throw new Error(folder.doubt);
  await requireMergedLogs(folder, true);
  return { saga, file, folder, from: named && pathFrom(folder.uri.path, log.uri.path) };
}

/** Opens the log of the game given, or under the cursor, or chosen; and there, at that move's scene. */
async function openLog(services: Services, given: unknown, game: unknown, index: unknown): Promise<void> {
  const asked = await sagaWithLogsFor(services, given);
  if (!asked) return;
  if (!gamesOf(asked.file).length) throw new Error('This saga has no game yet, so there is no log to write.');
  const editor = vscode.window.activeTextEditor;
  const cursor =
    editor?.document === asked.saga ? placeAt(asked.file, asked.saga.offsetAt(editor.selection.active)) : undefined;
  const place = typeof game === 'number' ? { game, index: Number(index ?? -1) } : cursor;
  const at = place?.game ?? (await chosenGame(asked.file, 'Open Log'));
  // Play and prose may both have gone on during the prompt.
  const current = place || at === undefined ? asked : await sagaWithLogsFor(services, given ?? asked.saga.uri);
  const log = current && logsOf(current.file, current.folder).find((log) => at !== undefined && log.game?.at === at);
  if (!log) return;

  const document = await vscode.workspace.openTextDocument(await writeLog(current.folder, log));
  const shown = vscode.window.visibleTextEditors.find((visible) => visible.document === document);
  const viewColumn = shown?.viewColumn ?? (asked.from ? vscode.ViewColumn.Active : vscode.ViewColumn.Beside);
  const opened = await vscode.window.showTextDocument(document, { viewColumn, preview: false });
  const part = place && new LogAnalysis(document.getText(), current.file).partTelling(place.index);
  if (!part) return;
  const start = document.positionAt(part.start);
  opened.selection = new vscode.Selection(start, start);
  opened.revealRange(opened.selection, vscode.TextEditorRevealType.AtTop);
}

export interface RefreshRequest extends RefreshOptions {
  /** Says nothing, and rejects if it fails. */
  quiet?: boolean;
  /** Refreshes only the log that was given. */
  alone?: boolean;
}

async function refreshLogs(services: Services, given: unknown, request: RefreshRequest = {}): Promise<vscode.Uri[]> {
  const current = await sagaWithLogsFor(services, given);
  if (!current) return [];
  const { file, folder, from } = current;
  const logs = logsOf(file, folder).filter(({ name }) => !request.alone || name === from);
  const uris: vscode.Uri[] = [];
  const toReview: LogFile[] = [];
  await vscode.window.withProgress({ location: vscode.ProgressLocation.Window, title: 'Refreshing logs' }, async () => {
    for (const log of logs) {
      const text = log.refreshed(request);
      uris.push(await writeLog(folder, log, text));
      if (!request.quiet && log.before !== undefined && new LogAnalysis(text, file).problems.length) toReview.push(log);
      await pause();
    }
  });
  if (!request.quiet && !request.alone) void report(folder, logs.length, toReview);
  return uris;
}

async function report(folder: LogFolder, count: number, [first, ...others]: LogFile[]): Promise<void> {
  const done = `Refreshed ${counted(count, 'log')} in ${vscode.workspace.asRelativePath(folder.uri)}.`;
  showWarnings(folder);
  if (!first) return void vscode.window.showInformationMessage(plainNotice(done));
  const which = others.length ? `${first.name} and ${counted(others.length, 'other')} need` : `${first.name} needs`;
  if (await vscode.window.showWarningMessage(plainNotice(`${done} ${which} a look.`), 'Open'))
    await vscode.window.showTextDocument(vscode.Uri.joinPath(folder.uri, first.name));
}

export function registerLogCommands(services: Services): vscode.Disposable {
  // Refreshes are queued, or each would refuse to overwrite what the other wrote.
  let last: Promise<unknown> = Promise.resolve();
  const enqueue = <Result>(work: () => Promise<Result>): Promise<Result> => {
    const turn = last.then(work);
    last = turn.catch(() => undefined);
    return turn;
  };
  const forBook = async (given: unknown, work: typeof previewBook): Promise<void> => {
    // The Sagas view passes its item.
    const current = await sagaWithLogsFor(services, given instanceof vscode.TreeItem ? given.resourceUri : given).catch(
      showError,
    );
    if (!current) return;
    const source = current.from ? vscode.Uri.joinPath(current.folder.uri, current.from) : current.saga.uri;
    await work(current, () => sagaWithLogsFor(services, source)).catch(showError);
  };
  const { registerCommand } = vscode.commands;
  return vscode.Disposable.from(
    registerCommand('fifth.openLog', (given, game, index) => openLog(services, given, game, index).catch(showError)),
    registerCommand('fifth.refreshLogs', (given, request?: RefreshRequest) => {
      const refreshing = enqueue(() => refreshLogs(services, given, request));
      return request?.quiet ? refreshing : refreshing.catch(showError);
    }),
    registerCommand('fifth.exportChronicle', (given, target) =>
      forBook(given, (current, reread) =>
        exportChronicle(current, reread, target instanceof vscode.Uri ? target : undefined),
      ),
    ),
    registerCommand('fifth.previewBook', (given) => forBook(given, previewBook)),
  );
}
