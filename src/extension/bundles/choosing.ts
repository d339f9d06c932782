import * as vscode from 'vscode';
import { changeUses, usesAt } from '../../document/bundles/change-uses';
import { isSameBundle, pathsWithinReach } from '../../document/bundles/paths';
import type { SagaFile } from '../../document/saga-file';
import { lastGameOf, newErrors } from '../../document/steps';
import { homebrewRules } from '../../engine/homebrew';
import { counted } from '../../engine/kernel/spelling';
import { sagaFor } from '../active-saga';
import { plainLabel, plainNotice } from '../plain-text';
import type { Services } from '../services';
import { inSlices } from '../slices';
import { bundlesInWorkspace } from './finding';
import { exampleBundles, fileFromAnywhere, importBundle, type Offered } from './importing';
import type { LoadedBundles } from './loaded-bundles';

type Choice = Parameters<typeof changeUses>[2];
const title = 'Choose Bundles';

function refuse(why: string): undefined {
  void vscode.window.showWarningMessage(plainNotice(why));
}

async function whichBundles(
  { uri }: vscode.TextDocument,
  file: SagaFile,
  offered: Offered[],
): Promise<Choice | undefined> {
  const used = usesAt(file.source, lastGameOf(file));
  const beside = (await bundlesInWorkspace()).filter(
    ({ scheme, authority }) => scheme === uri.scheme && authority.toLowerCase() === uri.authority.toLowerCase(),
  );
  const found = pathsWithinReach(
    uri.path,
    beside.map(({ path }) => path),
  );
  const others = found.filter((typed) => !used.some((own) => isSameBundle(uri.path, own, typed)));
  const here = [...used, ...others].map((typed) => ({ typed, label: plainLabel(typed), picked: used.includes(typed) }));
  const offers = offered.filter(({ fileName }) => !fileName || !found.includes(fileName));
  const heading = (label: string): vscode.QuickPickItem => ({ label, kind: vscode.QuickPickItemKind.Separator });
  const items: (vscode.QuickPickItem & ({ typed?: string } | Offered))[] = [
    ...here,
    heading('examples'),
    ...offers.filter(({ fileName }) => fileName),
    heading(''),
    ...offers.filter(({ fileName }) => !fileName),
  ];
  const picked = await vscode.window.showQuickPick(items, {
    title,
    placeHolder: 'Tick the bundles to play with',
    canPickMany: true,
  });
  if (!picked) return undefined;
  const wanted: string[] = [];
  for (const item of picked) {
    const typed = 'load' in item ? await importBundle(uri, item) : item.typed;
    if (typed === undefined) return undefined;
    if (!wanted.includes(typed)) wanted.push(typed);
  }
  const [adopt, drop] = [
    wanted.filter((typed) => !used.includes(typed)),
    used.filter((typed) => !wanted.includes(typed)),
  ];
  return adopt.length || drop.length ? { adopt, drop } : undefined;
}

/** The index of the game, or -1 for the start. One past the last game is the next, which has yet to be started. */
async function fromWhen(file: SagaFile): Promise<number | undefined> {
  if (!file.games.length) return -1;
  const isOver = file.position.book.rules.whereabouts(file.position.table).phase === 'ended';
  const played = file.games.map(({ header }, game) => ({
    game,
    label: game === lastGameOf(file) && !isOver ? 'From this game on' : `From game ${game + 1} on`,
    description: plainLabel(header.title ?? ''),
  }));
  const items = [
    ...(isOver ? [{ game: file.games.length, label: 'From the next game on', description: 'Starts it now' }] : []),
    ...played.reverse(),
    { game: -1, label: 'From the start of the saga', description: '' },
  ];
  // When the rules of a copied bundle close, the table takes the focus back.
  const options = { title, placeHolder: 'Earlier games stay as they were played', ignoreFocusOut: true };
  return (await vscode.window.showQuickPick(items, options))?.game;
}

/** Asks first if the change would make something that is recorded illegal. */
async function isAgreed(
  { sagas }: Services,
  document: vscode.TextDocument,
  from: number,
  choice: Choice,
): Promise<boolean> {
  const file = await sagas.fileOf(document);
  const outcome = changeUses(file, from, choice);
  if ('refused' in outcome) return refuse(outcome.refused) ?? false;
  const after = file.withSource(outcome.file.source, await sagas.findLibrary(document, outcome.file.source));
  await inSlices(
    after.work(),
    () => false,
    () => undefined,
  );
  const errors = newErrors(file, after);
  if (!errors[0]) return true;
  const question = `This would give the saga ${counted(errors.length, 'error')}. Nothing that is written is lost.`;
  return Boolean(
    await vscode.window.showWarningMessage(question, { modal: true, detail: errors[0].message }, 'Change Anyway'),
  );
}

async function chooseBundles(services: Services, loadedBundles: LoadedBundles, given: unknown): Promise<void> {
  const { sagas, rooms } = services;
  const document = await sagaFor(given);
  if (!document) return;
  const file = await sagas.fileOf(document);
  if (file.unplayable) return refuse(file.unplayable);
  if (file.position.book.rules.id !== homebrewRules.id) return refuse(`Bundles are for ${homebrewRules.title} only.`);
  if (document.isUntitled) return refuse('Save the saga first, as it names its bundles by paths from its own folder.');
  const offered = [...(await exampleBundles(services.context)), fileFromAnywhere(loadedBundles)];
  const choice = await whichBundles(document, file, offered).catch((error: Error) => refuse(error.message));
  // Play may have gone on while a bundle's rules were being read.
  const latest = await sagas.fileOf(document);
  const from = choice && (await fromWhen(latest));
  if (!choice || from === undefined) return;
  if (from === latest.games.length) await vscode.commands.executeCommand('fifth.move.game', document.uri);
  if (from >= (await sagas.fileOf(document)).games.length || !(await isAgreed(services, document, from, choice)))
    return;
  const outcome = await rooms.of(document).write((now) => changeUses(now, from, choice));
  if ('refused' in outcome) refuse(outcome.refused);
}

/** Adopts and drops bundles, from any game on, without the text. */
export function offerChoosing(services: Services, loadedBundles: LoadedBundles): vscode.Disposable {
  return vscode.commands.registerCommand('fifth.chooseBundles', (given?: unknown) =>
    chooseBundles(services, loadedBundles, given),
  );
}
