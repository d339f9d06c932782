import * as vscode from 'vscode';
import { supportBundles } from './bundles';
import { listSagas } from './explorer';
import { supportWriting } from './language';
import { offerNewSaga } from './new-saga';
import { offerMoves } from './palette';
import { showProblems } from './problems';
import { Sagas } from './sagas';
import { Scribe } from './scribe';
import { showTurn } from './status-bar';
import { openTables } from './table/editor';

export function activate(context: vscode.ExtensionContext): void {
  const sagas = new Sagas();
  const services = { context, sagas, scribe: new Scribe(sagas) };
  context.subscriptions.push(
    sagas,
    services.scribe,
    supportBundles(services),
    showProblems(sagas),
    openTables(services),
    offerMoves(services),
    offerNewSaga(),
    showTurn(services),
    listSagas(services),
    supportWriting(services),
  );
  for (const document of vscode.workspace.textDocuments) sagas.refresh(document);
}
