import * as vscode from 'vscode';
import { handoutParts, type HandoutPart } from '../book/handouts/handout';
import { handoutsOf, isHandouts } from '../book/handouts/page';
import type { SagaFile } from '../document/saga-file';
import { capitalised, counted } from '../engine/kernel/spelling';
import { stemOf } from '../logs/paths';
import { sagaFor } from './active-saga';
import { folderOf } from './disk';
import { lockOn } from './document-store';
import { requireMergedSaga } from './git/merges';
import { showPage } from './pages/panel';
import { savePage } from './pages/saving';
import { showError } from './show-error';
import type { Services } from './services';

async function save(html: string, target: vscode.Uri | undefined): Promise<void> {
  if (!target) return;
  if (!/\.html?$/i.test(target.path))
    throw new Error('The handouts are a web page. Give it a name that ends in ".html", and print it from a browser.');
  await savePage(target, {
    noun: 'page of handouts',
    isOurs: (bytes) => isHandouts(new TextDecoder().decode(bytes)),
    content: () => html,
    remark: ' Print it from a browser, at 100%.',
  });
}

async function askTarget(saga: vscode.TextDocument): Promise<vscode.Uri | undefined> {
  const name = `${stemOf(saga.uri.path)}-handouts.html`;
  const defaultUri = saga.isUntitled || lockOn(saga) ? undefined : vscode.Uri.joinPath(folderOf(saga.uri), name);
  return vscode.window.showSaveDialog({ title: 'Save the Handouts', defaultUri, filters: { HTML: ['html'] } });
}

async function askParts(file: SagaFile, chosen: readonly HandoutPart[]): Promise<HandoutPart[]> {
  const items = handoutParts.flatMap((part) => {
    const { sheets } = handoutsOf(file, { only: [part] });
    const item = { part, label: capitalised(part), description: counted(sheets, 'sheet') };
    return sheets ? { ...item, picked: chosen.includes(part) } : [];
  });
  const picked = await vscode.window.showQuickPick(items, { title: 'What to print', canPickMany: true });
  return picked?.map(({ part }) => part) ?? [];
}

function preview(saga: vscode.TextDocument, file: SagaFile, only: readonly HandoutPart[] = handoutParts): void {
  const { html } = handoutsOf(file, { only });
  const choose = async (): Promise<void> => {
    const parts = await askParts(file, only);
    if (parts.length) preview(saga, file, parts);
  };
  showPage(`handouts ${saga.uri.toString()}`, `Handouts: ${stemOf(saga.uri.path)}`, html, [
    { label: 'Save to Print…', run: async () => save(html, await askTarget(saga)) },
    { label: 'Choose Parts…', run: choose },
  ]);
}

async function print({ sagas }: Services, given: unknown, target: unknown): Promise<void> {
  const saga = await sagaFor(given);
  if (!saga) return;
  await requireMergedSaga(saga.uri);
  const file = await sagas.fileOf(saga);
  if (file.unplayable && !file.source.isEmpty)
    throw new Error(`The saga cannot be printed as it is. ${file.unplayable}`);
  if (target instanceof vscode.Uri) await save(handoutsOf(file).html, target);
  else preview(saga, file);
}

/** Given a saga and a target, it saves without a preview. */
export function registerPrint(services: Services): vscode.Disposable {
  return vscode.commands.registerCommand('fifth.print', (given, target) =>
    print(services, given, target).catch(showError),
  );
}
