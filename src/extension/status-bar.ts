import * as vscode from 'vscode';
import type { Table } from '../engine/kernel/table';
import { statusOf } from '../views/table-view';
import { activeSaga, onDidChangeActiveSaga } from './active-saga';
import { plainLabel } from './plain-text';
import type { Services } from './services';

/** How many steps of the walkthrough a saga has come: characters, a game, a scene. */
function progressOf({ characters, game, scenes }: Table): number {
  return scenes.length || game > 1 ? 3 : game ? 2 : characters.size ? 1 : 0;
}

/** Shows the active saga's turn, and tells the palette which game's moves to list. */
export function showTurn({ sagas }: Services): vscode.Disposable {
  const item = vscode.window.createStatusBarItem('fifth.turn', vscode.StatusBarAlignment.Left);
  item.name = 'Fifth: Turn';
  item.command = 'fifth.play';
  let shownRules: string | undefined;
  let shownProgress = 0;

  const update = async (): Promise<void> => {
    const document = activeSaga();
    const file = document && (await sagas.fileOf(document));
    if (document !== activeSaga()) return;
    const position = file?.hasTable ? file.position : undefined;
    const rules = position?.book.rules;
    if (rules?.id !== shownRules)
      void vscode.commands.executeCommand('setContext', 'fifth.rules', (shownRules = rules?.id));
    if (!position) return item.hide();
    const progress = progressOf(position.table);
    if (progress !== shownProgress)
      void vscode.commands.executeCommand('setContext', 'fifth.progress', (shownProgress = progress));
    item.text = `$(flame) ${plainLabel(statusOf(position))}`;
    item.tooltip = rules?.whereabouts(position.table).next;
    item.show();
  };
  void update();
  return vscode.Disposable.from(item, onDidChangeActiveSaga(update), sagas.onDidReplay(update));
}
