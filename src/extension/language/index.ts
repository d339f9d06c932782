import * as vscode from 'vscode';
import { bundlesOf } from '../../document/bundles/loader';
import type { Bundle } from '../../engine/kernel/rule-set';
import { bundleCompletionsAt, bundleFixesAt, bundleHoverAt, bundleOutlineOf } from '../../language';
import type { LoadedBundles } from '../bundles/loaded-bundles';
import type { Services } from '../services';
import { bundleLanguage, textOf } from './homebrew-ids';
import { registerReferences } from './references';
import { refuseOversize } from './oversize';
import { registerProviders } from './providers';
import { registerSagaProviders } from './saga-providers';

function registerBundleProviders(loadedBundles: LoadedBundles): vscode.Disposable[] {
  // A bundle with a half-typed line has no dependencies to read, so those of its last valid text are used.
  const needs = new WeakMap<vscode.TextDocument, Bundle[]>();
  return [
    loadedBundles.onDidCheck(({ document, loadedBundle }) => {
      if (loadedBundle.bundle)
        needs.set(document, bundlesOf(loadedBundle.needs.filter((other) => other !== loadedBundle)));
    }),
    ...registerProviders({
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
export function registerLanguage({ sagas }: Services, loadedBundles: LoadedBundles): vscode.Disposable {
  return vscode.Disposable.from(
    ...registerSagaProviders(sagas),
    ...registerBundleProviders(loadedBundles),
    ...registerReferences(sagas),
    ...refuseOversize(),
  );
}
