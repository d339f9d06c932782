import { toBase64 } from '@exodus/bytes/base64.js';
import * as vscode from 'vscode';
import { buildBook, picturesFor } from '../../book/book';
import { epubOf } from '../../book/epub';
import { leftOutOf } from '../../book/log-prose';
import type { Book, Plan } from '../../book/model';
import { isChronicle, pageOf } from '../../book/page';
import { pictureType } from '../../book/prose/render';
import { logsOf } from '../../logs/folder';
import { stemOf } from '../../logs/paths';
import { folderOf } from '../disk';
import { requireMergedLogs } from '../git/merges';
import { showPage } from '../pages/panel';
import { savePage } from '../pages/saving';
import { inSlices } from '../slices';
import { chosenPlan } from './book-plan';
import { showWarnings, type SagaWithLogs } from './files';

/** Reads the saga and its logs again, as play and prose may have gone on during a prompt or a preview. */
type Reread = () => Promise<SagaWithLogs | undefined>;

const formats = [
  { label: 'HTML', detail: 'One page, to read in a browser or to print', ending: 'html' },
  { label: 'EPUB', detail: 'For an e-reader', ending: 'epub' },
];
type Format = (typeof formats)[number];

async function picturesOf({ file, folder }: SagaWithLogs): Promise<Map<string, string>> {
  const pictures = new Map<string, string>();
  for (const path of picturesFor(file, folder)) {
    const uri = vscode.Uri.joinPath(folder.uri, path);
    const bytes = await vscode.workspace.fs.readFile(uri).then(undefined, () => undefined);
    if (bytes) pictures.set(path, `data:${pictureType(path)};base64,${toBase64(bytes)}`);
  }
  return pictures;
}

/** Gives nothing if the user cancels. */
async function bookOf(current: SagaWithLogs, plan: Plan): Promise<Book | undefined> {
  await requireMergedLogs(current.folder, false);
  showWarnings(current.folder);
  const options = { location: vscode.ProgressLocation.Notification, title: 'Writing the book', cancellable: true };
  return vscode.window.withProgress(options, async (progress, token) => {
    const pictures = await picturesOf(current);
    let shown = 0;
    const report = (done: number): void => {
      progress.report({ increment: (done - shown) * 100 });
      shown = done;
    };
    const writing = buildBook(current.file, current.folder, plan, (path) => pictures.get(path));
    return inSlices(writing, () => token.isCancellationRequested, report);
  });
}

/** Each edition and range has a name of its own, so that one does not replace another. */
function nameOf(saga: vscode.Uri, { edition, games }: Plan): string {
  const range = !games ? '' : games.from === games.to ? `-game-${games.from}` : `-games-${games.from}-${games.to}`;
  return `${stemOf(saga.path)}${edition === 'story' ? '-story' : ''}${range}`;
}

async function save(current: SagaWithLogs, plan: Plan, target: vscode.Uri): Promise<void> {
  if (!/\.(html?|epub)$/i.test(target.path)) throw new Error('Give the book a name that ends in ".html" or ".epub".');
  const written = /\.epub$/i.test(target.path) ? epubOf : pageOf;
  await savePage(target, {
    noun: 'book',
    isOurs: isChronicle,
    content: () => bookOf(current, plan).then((book) => book && written(book)),
    remark: leftOutOf(logsOf(current.file, current.folder)),
  });
}

async function saveAs(saga: vscode.Uri, reread: Reread, plan: Plan, { label, ending }: Format): Promise<void> {
  const defaultUri = vscode.Uri.joinPath(folderOf(saga), `${nameOf(saga, plan)}.${ending}`);
  const options = { title: `Save the Book as ${label}`, defaultUri, filters: { [label]: [ending] } };
  const target = await vscode.window.showSaveDialog(options);
  const current = target && (await reread());
  if (current) await save(current, plan, target);
}

/** With a `target`, it asks nothing and writes the full edition. */
export async function exportChronicle(current: SagaWithLogs, reread: Reread, target?: vscode.Uri): Promise<void> {
  if (target) return save(current, { edition: 'full' }, target);
  const title = 'Export Chronicle';
  const plan = await chosenPlan(current.file, title);
  const format = plan && (await vscode.window.showQuickPick(formats, { title, placeHolder: 'Which format?' }));
  if (format) await saveAs(current.saga.uri, reread, plan, format);
}

export async function previewBook({ saga: { uri }, file }: SagaWithLogs, reread: Reread): Promise<void> {
  const plan = await chosenPlan(file, 'Preview the Book');
  if (!plan) return;
  const show = async (): Promise<void> => {
    const current = await reread();
    const book = current && (await bookOf(current, plan));
    if (!book) return;
    showPage(`book ${uri.toString()}`, `Book: ${nameOf(uri, plan)}`, pageOf(book), [
      ...formats.map((format) => ({ label: `Save as ${format.label}`, run: () => saveAs(uri, reread, plan, format) })),
      { label: 'Refresh', run: show },
    ]);
  };
  await show();
}
