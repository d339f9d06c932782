import * as vscode from 'vscode';
import { eveningRecap } from '../../book/evening-recap';
import { gamesOf } from '../../logs/game-log';
import { sagaFor } from '../active-saga';
import { plainNotice } from '../plain-text';
import { showError } from '../show-error';
import type { Services } from '../services';
import { sagaNamedBy } from './analyses';
import { chosenGame } from './choose-game';

async function copyRecap({ sagas }: Services, given: unknown): Promise<void> {
  const active = vscode.window.activeTextEditor?.document;
  const saga = await sagaFor(given instanceof vscode.Uri ? given : active && sagaNamedBy(active));
  if (!saga) return;
  const file = await sagas.fileOf(saga);
  if (file.unplayable) throw new Error(`The saga cannot be told as it is. ${file.unplayable}`);
  if (!gamesOf(file).length) throw new Error('This saga has no game yet, so there is nothing to recap.');
  const at = await chosenGame(file, 'Copy Recap');
  const game = gamesOf(file).find((each) => each.at === at);
  if (!game) return;
  await vscode.env.clipboard.writeText(eveningRecap(file, game));
  void vscode.window.showInformationMessage(plainNotice(`The recap of “${game.title}” is ready to paste.`));
}

export function registerCopyRecap(services: Services): vscode.Disposable {
  return vscode.commands.registerCommand('fifth.copyRecap', (given) => copyRecap(services, given).catch(showError));
}
