import * as vscode from 'vscode';
import { logPlugin } from '../logs/preview';
import { supportBundles } from './bundles';
import { listSagas } from './explorer';
import { registerGit } from './git';
import type { GitSettingReader } from './git/clone';
import { registerPrint } from './handouts';
import { offerInvitations, type Server } from './inviting';
import { registerLogs } from './logs';
import { registerLanguage } from './language';
import { offerManual } from './manual';
import { offerNewSaga } from './new-saga';
import { offerMoves } from './palette';
import { showProblems } from './problems';
import { Rooms } from './rooms';
import { Sagas } from './sagas';
import { showTurn } from './status-bar';
import { openTables } from './table/editor';

/** The web's entry point, which has neither a `server` nor git. */
export function activate(
  context: vscode.ExtensionContext,
  server?: Server,
  readGitSetting?: GitSettingReader,
): { extendMarkdownIt: typeof logPlugin } {
  const sagas = new Sagas();
  const services = { context, sagas, rooms: new Rooms(sagas, context.globalState), readGitSetting };
  const bundles = supportBundles(services);
  context.subscriptions.push(
    sagas,
    services.rooms,
    bundles,
    showProblems(sagas),
    openTables(services),
    offerInvitations(services, server),
    offerMoves(services),
    offerNewSaga(),
    offerManual(context),
    registerGit(services),
    showTurn(services),
    listSagas(services),
    registerLogs(services),
    registerPrint(services),
    registerLanguage(services, bundles.loadedBundles),
  );
  for (const document of vscode.workspace.textDocuments) sagas.refresh(document);
  return { extendMarkdownIt: logPlugin };
}
