import * as vscode from 'vscode';
import type { SagaFile } from '../../document/saga-file';
import { gamesOf, type Game } from '../../logs/game-log';
import { plainLabel } from '../plain-text';

/** Asks only if there are several. */
export async function chosenAmong(games: Game[], command: string, question: string): Promise<Game | undefined> {
  const items = games.map((game) => ({
    label: plainLabel(`${game.number}. ${game.title}`),
    description: plainLabel(game.record.header.date ?? ''),
    game,
  }));
  const options = { title: command, placeHolder: question };
  return (items.length > 1 ? await vscode.window.showQuickPick(items, options) : items[0])?.game;
}

/** The last comes first, so Enter takes it. */
export async function chosenGame(file: SagaFile, command: string): Promise<number | undefined> {
  return (await chosenAmong([...gamesOf(file)].reverse(), command, 'Which game?'))?.at;
}
