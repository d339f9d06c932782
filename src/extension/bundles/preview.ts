import { basename } from 'pathe';
import * as vscode from 'vscode';
import type { LoadedBundle } from '../../document/bundles/loader';
import { rulesPage } from '../../views/bundles/rules-page';
import { bundleFor } from './finding';
import { openPage, type Page } from './pages';
import type { LoadedBundles } from './loaded-bundles';

/** Shows a bundle as a page of rules, which follows the text as it is typed. */
export function offerPreview(context: vscode.ExtensionContext, loadedBundles: LoadedBundles): vscode.Disposable {
  const previews = new Map<string, Page & { lastWhole?: LoadedBundle }>();

  const update = ({ uri }: vscode.TextDocument, loadedBundle: LoadedBundle): void => {
    const preview = previews.get(uri.toString());
    if (!preview) return;
    if (loadedBundle.bundle) preview.lastWhole = loadedBundle;
    // While a line is half typed, the last page that could be read stays, under the errors.
    const shown = { ...(preview.lastWhole ?? loadedBundle), placedProblems: loadedBundle.placedProblems };
    preview.show(shown.text.file?.name ?? basename(uri.path), rulesPage(shown));
  };

  const open = async (given?: unknown): Promise<void> => {
    const document = await bundleFor(given);
    if (!document) return;
    const key = document.uri.toString();
    previews.get(key)?.panel.reveal(undefined, true);
    if (!previews.has(key)) {
      const preview = openPage(context, 'fifth.bundlePreview', `Preview ${basename(document.uri.path)}`);
      preview.panel.onDidDispose(() => previews.delete(key));
      previews.set(key, preview);
    }
    update(document, await loadedBundles.of(document));
  };

  return vscode.Disposable.from(
    vscode.commands.registerCommand('fifth.previewBundle', open),
    loadedBundles.onDidCheck(({ document, loadedBundle }) => update(document, loadedBundle)),
  );
}
