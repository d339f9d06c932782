import * as vscode from 'vscode';
import { reasonsIn } from '../../document/merge/pieces';
import { plainNotice, sagaFor } from '../active-saga';
import { showText } from '../navigation';
import { findGit, isAmong } from './api';

export async function openMergeEditor(given: unknown): Promise<void> {
  const document = await sagaFor(given);
  if (!document) return;
  const text = document.getText();
  const repository = (await findGit())?.getRepository(document.uri);
  await repository?.status();
  if (repository && isAmong(document.uri, repository.state.mergeChanges)) {
    await vscode.commands.executeCommand('git.openMergeEditor', document.uri);
    // The merge editor hides the markers, and the reasons with them.
    const reasons = reasonsIn(text).slice(0, 3).join(' ');
    if (reasons) void vscode.window.showWarningMessage(plainNotice(reasons));
    return;
  }
  const start = text.search(/^(<{7}|>{7})/m);
  if (start < 0) return void vscode.window.showInformationMessage('This saga has no conflict to resolve.');
  await showText(document, { start, end: start });
  void vscode.window.showInformationMessage(
    'The merge editor works only while git is merging. Keep what you want of each side here, and remove the marker lines.',
  );
}
