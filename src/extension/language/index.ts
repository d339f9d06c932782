import * as vscode from 'vscode';
import { bundlesOf } from '../../document/bundles/loader';
import type { Bundle } from '../../engine/kernel/rule-set';
import { bundleCompletionsAt, bundleFixesAt, bundleHoverAt, bundleOutlineOf } from '../../language';
import type { LoadedBundles } from '../bundles/loaded-bundles';
import type { Services } from '../services';
import { bundleLanguage, textOf } from './homebrew-ids';
import { supportNames } from './names';
import { refuseOversize } from './oversize';
import { provideBasics } from './providers';
import { supportSagas } from './saga-text';

function supportBundleTexts(loadedBundles: LoadedBundles): vscode.Disposable[] {
  // A bundle with a half-typed line has no dependencies to read, so those of its last sound text stand.
  const needs = new WeakMap<vscode.TextDocument, Bundle[]>();
  return [
    loadedBundles.onDidCheck(({ document, loadedBundle }) => {
      if (loadedBundle.bundle)
        needs.set(document, bundlesOf(loadedBundle.needs.filter((other) => other !== loadedBundle)));
    }),
    ...provideBasics({
      language: bundleLanguage,
      fileOf: async (document) => ({ text: textOf(document), needs: needs.get(document) }),
      completionsAt: ({ text, needs }, offset) => bundleCompletionsAt(text.source, offset, needs),
      hoverAt: ({ text }, offset) => bundleHoverAt(text.source, offset),
      fixesAt: ({ text }, span) => bundleFixesAt(text, span),
      sectionsOf: ({ text }) => bundleOutlineOf(text.source),
    }),
  ];
}

/** Language support for the text of sagas and bundles. */
export function supportWriting({ sagas }: Services, loadedBundles: LoadedBundles): vscode.Disposable {
  return vscode.Disposable.from(
    ...supportSagas(sagas),
    ...supportBundleTexts(loadedBundles),
    ...supportNames(sagas),
    ...refuseOversize(),
  );
}
