import { basename } from 'pathe';
import * as vscode from 'vscode';
import type { LoadedBundle } from '../../document/bundles/loader';
import { isPackOf, pack } from '../../document/bundles/pack';
import { bundleEnding, isBundleName } from '../../document/bundles/paths';
import { isRefused } from '../../engine/kernel/problem';
import { exportedPage, isRulesPage } from '../../views/bundles/exported-page';
import { folderOf } from '../disk';
import { savePage } from '../pages/saving';
import { showError } from '../show-error';
import { bundleFor } from './finding';
import type { LoadedBundles } from './loaded-bundles';

/** Gives the file to write, after asking with this title, and a name that has this ending. */
type AskTarget = (title: string, ending: string) => Promise<vscode.Uri | undefined>;

async function savePack(loaded: LoadedBundle, ask: AskTarget): Promise<void> {
  const packed = pack(loaded);
  if (isRefused(packed)) throw new Error(packed.refused);
  const target = await ask('Pack Bundle', `-packed${bundleEnding}`);
  if (!target) return;
  if (!isBundleName(target.path)) throw new Error(`A pack is a bundle. Give it a name that ends in "${bundleEnding}".`);
  await savePage(target, {
    noun: 'pack',
    isOurs: (bytes) => isPackOf(loaded, new TextDecoder().decode(bytes)),
    notOurs: 'an unedited pack of this bundle',
    content: () => packed.text,
    remark: ' It needs no other file.',
  });
}

async function saveRules(loaded: LoadedBundle, ask: AskTarget): Promise<void> {
  const { firstError: error } = loaded;
  if (error) throw new Error(`Mend the bundle first. Line ${error.from.line + 1}: ${error.message}`);
  const target = await ask('Export Bundle Rules', '-rules.html');
  if (!target) return;
  if (!/\.html?$/i.test(target.path)) throw new Error('The rules are a web page. Give it a name that ends in ".html".');
  await savePage(target, {
    noun: 'page of rules',
    isOurs: (bytes) => isRulesPage(new TextDecoder().decode(bytes)),
    content: () => exportedPage(loaded),
  });
}

/** Pack Bundle and Export Bundle Rules. Given a bundle and a target, neither asks anything. */
export function offerSharing(loadedBundles: LoadedBundles): vscode.Disposable {
  const offer = (command: string, save: typeof savePack): vscode.Disposable =>
    vscode.commands.registerCommand(command, async (given?: unknown, target?: unknown) => {
      const document = await bundleFor(given);
      if (!document) return;
      const ask: AskTarget = async (title, ending) => {
        if (target instanceof vscode.Uri) return target;
        const name = basename(document.uri.path).replace(/(-packed)?\.fifth-bundle\.ya?ml$/i, '') + ending;
        const defaultUri = document.isUntitled ? undefined : vscode.Uri.joinPath(folderOf(document.uri), name);
        return vscode.window.showSaveDialog({ title, defaultUri });
      };
      await save(await loadedBundles.of(document), ask).catch(showError);
    });
  return vscode.Disposable.from(offer('fifth.packBundle', savePack), offer('fifth.exportBundleRules', saveRules));
}
