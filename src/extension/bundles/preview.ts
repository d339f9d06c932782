import * as vscode from 'vscode';
import type { Volume } from '../../document/bundles/bookcase';
import { fileNameOf } from '../../document/file-names';
import { rulesPage } from '../../views/bundles/rules-page';
import { bundleFor } from './finding';
import { openPage, type Page } from './pages';
import type { Volumes } from './volumes';

/** Shows a bundle as a page of rules, which follows the text as it is typed. */
export function offerPreview(context: vscode.ExtensionContext, volumes: Volumes): vscode.Disposable {
  const previews = new Map<string, Page & { lastWhole?: Volume }>();

  const update = ({ uri }: vscode.TextDocument, volume: Volume): void => {
    const preview = previews.get(uri.toString());
    if (!preview) return;
    if (volume.bundle) preview.lastWhole = volume;
    // While a line is half typed, the last page that could be read stays, under the errors.
    const shown = { ...(preview.lastWhole ?? volume), findings: volume.findings };
    preview.show(shown.text.file?.name ?? fileNameOf(uri.path), rulesPage(shown));
  };

  const open = async (given?: unknown): Promise<void> => {
    const document = await bundleFor(given);
    if (!document) return;
    const key = document.uri.toString();
    previews.get(key)?.panel.reveal(undefined, true);
    if (!previews.has(key)) {
      const preview = openPage(context, 'fifth.bundlePreview', `Preview ${fileNameOf(document.uri.path)}`);
      preview.panel.onDidDispose(() => previews.delete(key));
      previews.set(key, preview);
    }
    update(document, await volumes.of(document));
  };

  return vscode.Disposable.from(
    vscode.commands.registerCommand('fifth.previewBundle', open),
    volumes.onDidCheck(({ document, volume }) => update(document, volume)),
  );
}
