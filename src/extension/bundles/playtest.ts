import { basename } from 'pathe';
import * as vscode from 'vscode';
import { bundlesOf } from '../../document/bundles/loader';
import { compare, lockableIds } from '../../engine/homebrew';
import { libraryOf } from '../../engine/library';
import { playtestPage } from '../../views/bundles/playtest-page';
import { plainNotice } from '../plain-text';
import { inSlices } from '../slices';
import { bundleFor } from './finding';
import { openPage } from './pages';
import type { LoadedBundles } from './loaded-bundles';

const plans = [
  { label: 'A quick look', sagas: 8, games: 4, unlocksAll: false },
  { label: 'A thorough test', sagas: 120, games: 10, unlocksAll: false },
  { label: 'With every bundle unlocked', sagas: 24, games: 10, unlocksAll: true },
].map((plan) => ({ ...plan, description: `${plan.sagas} sagas of ${plan.games} games` }));

async function playtest(context: vscode.ExtensionContext, loadedBundles: LoadedBundles, given: unknown): Promise<void> {
  const document = await bundleFor(given);
  if (!document) return;
  const { bundle, needs, firstError } = await loadedBundles.of(document);
  if (firstError || !bundle) {
    const why = `Mend the bundle first. Line ${(firstError?.from.line ?? 0) + 1}: ${firstError?.message}`;
    return void vscode.window.showWarningMessage(plainNotice(why));
  }
  const placeHolder = 'Bots play the same seeds with the bundle and without it';
  const plan = await vscode.window.showQuickPick(plans, { title: 'Playtest', placeHolder });
  if (!plan) return;

  const bundles = bundlesOf(needs);
  const { sagas, games, unlocksAll } = plan;
  const [uses, unlock] = [[basename(document.uri.path)], unlocksAll ? lockableIds(bundles) : []];
  const test = compare({ sagas, games, seed: 'playtest', uses, unlock }, libraryOf(bundles));
  const notice = {
    location: vscode.ProgressLocation.Notification,
    title: plainNotice(`Bots are playing ${bundle.title}`),
    cancellable: true,
  };
  const report = await vscode.window.withProgress(notice, (progress, token) => {
    let shown = 0;
    return inSlices(
      test,
      () => token.isCancellationRequested,
      ({ fraction }) => {
        progress.report({ increment: 100 * (fraction - shown), message: `${Math.floor(100 * fraction)}%` });
        shown = fraction;
      },
    );
  });
  if (!report) return;
  const page = openPage(context, 'fifth.playtest', `Playtest ${bundle.title}`);
  page.show(`Playtest of ${bundle.title}`, playtestPage(report));
}

export function offerPlaytest(context: vscode.ExtensionContext, loadedBundles: LoadedBundles): vscode.Disposable {
  return vscode.commands.registerCommand('fifth.playtestBundle', (given?: unknown) =>
    playtest(context, loadedBundles, given),
  );
}
