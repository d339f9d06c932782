import * as vscode from 'vscode';
import type { SagaFile } from '../../document/saga-file';
import { gamesOf } from '../../logs/game-log';
import { plainLabel } from '../plain-text';

/** Asks only if there are several. The last comes first, so Enter takes it. */
export async function chosenGame(file: SagaFile, command: string): Promise<number | undefined> {
  const items = gamesOf(file)
    .map(({ at, number, title, record }) => ({
      label: plainLabel(`${number}. ${title}`),
      description: plainLabel(record.header.date ?? ''),
      at,
    }))
    .reverse();
  const options = { title: command, placeHolder: 'Which game?' };
  return (items.length > 1 ? await vscode.window.showQuickPick(items, options) : items[0])?.at;
}
