import * as vscode from 'vscode';
import type { Services } from '../services';
import { offerChoosing } from './choosing';
import { BundleFiles } from './files';
import { followBundleRenames } from './follow-renames';
import { provideLibraries } from './libraries';
import { offerNewBundle } from './new-bundle';
import { offerPlaytest } from './playtest';
import { offerPreview } from './preview';
import { showBundleProblems } from './problems';
import { offerSharing } from './sharing';
import { ScenarioTests } from './testing';
import { LoadedBundles } from './loaded-bundles';

/** Everything that the editor does with homebrew. `loadedBundles` gives any open bundle, read and checked. */
export function supportBundles(services: Services): vscode.Disposable & { loadedBundles: LoadedBundles } {
  const files = new BundleFiles();
  const loadedBundles = new LoadedBundles(files);
  const all = vscode.Disposable.from(
    files,
    loadedBundles,
    provideLibraries(services.sagas, files),
    showBundleProblems(loadedBundles),
    new ScenarioTests(loadedBundles),
    offerPreview(services.context, loadedBundles),
    offerPlaytest(services.context, loadedBundles),
    offerNewBundle(),
    followBundleRenames(),
    offerChoosing(services, loadedBundles),
    offerSharing(loadedBundles),
  );
  return Object.assign(all, { loadedBundles });
}
