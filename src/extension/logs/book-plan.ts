import * as vscode from 'vscode';
import type { Edition, Plan } from '../../book/model';
import type { SagaFile } from '../../document/saga-file';
import { gamesOf } from '../../logs/game-log';
import { chosenAmong } from './choose-game';

const editionItems: (vscode.QuickPickItem & { edition: Edition })[] = [
  { edition: 'story', label: 'The story edition', detail: 'Your words, without the cards and the rules' },
  { edition: 'full', label: 'The full edition', detail: 'Every move, card and cost, with your words' },
];

/** Asks which edition and which games. Gives nothing if the user backs out. */
export async function chosenPlan(file: SagaFile, title: string): Promise<Plan | undefined> {
  const { edition } = (await vscode.window.showQuickPick(editionItems, { title, placeHolder: 'Which edition?' })) ?? {};
  const games = gamesOf(file);
  if (!edition || games.length < 2) return edition && { edition };

  const [all, one, range] = ['All the games', 'One game', 'A range of games'];
  const choices = games.length > 2 ? [all, one, range] : [all, one];
  const choice = await vscode.window.showQuickPick(choices, { title, placeHolder: 'Which games?' });
  if (!choice) return undefined;
  if (choice === all) return { edition };
  const from = await (choice === one
    ? chosenAmong([...games].reverse(), title, 'Which game?')
    : chosenAmong(games.slice(0, -1), title, 'From which game?'));
  const to = from && choice === range ? await chosenAmong(games.slice(from.number), title, 'To which game?') : from;
  return from && to ? { edition, games: { from: from.number, to: to.number } } : undefined;
}
