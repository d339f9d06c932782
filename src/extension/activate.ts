import * as vscode from 'vscode';
import { logPlugin } from '../logs/preview';
import { supportBundles } from './bundles';
import { listSagas } from './explorer';
import { workWithGit } from './git';
import { keepLogs } from './logs';
import { supportWriting } from './language';
import { offerNewSaga } from './new-saga';
import { offerMoves } from './palette';
import { showProblems } from './problems';
import { Rooms } from './rooms';
import { Sagas } from './sagas';
import { showTurn } from './status-bar';
import { openTables } from './table/editor';

export function activate(context: vscode.ExtensionContext): { extendMarkdownIt: typeof logPlugin } {
  const sagas = new Sagas();
  const services = { context, sagas, rooms: new Rooms(sagas, context.globalState) };
  const bundles = supportBundles(services);
  context.subscriptions.push(
    sagas,
    services.rooms,
    bundles,
    showProblems(sagas),
    openTables(services),
    offerMoves(services),
    offerNewSaga(),
    workWithGit(services),
    showTurn(services),
    listSagas(services),
    keepLogs(services),
    supportWriting(services, bundles.loadedBundles),
  );
  for (const document of vscode.workspace.textDocuments) sagas.refresh(document);
  return { extendMarkdownIt: logPlugin };
}
