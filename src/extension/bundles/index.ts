import * as vscode from 'vscode';
import type { Services } from '../services';
import { offerChoosing } from './choosing';
import { BundleFiles } from './files';
import { stockLibraries } from './libraries';
import { offerNewBundle } from './new-bundle';
import { offerPlaytest } from './playtest';
import { offerPreview } from './preview';
import { showBundleProblems } from './problems';
import { ScenarioTests } from './testing';
import { Volumes } from './volumes';

/** Everything that the editor does with homebrew. `volumes` gives any open bundle, read and checked. */
export function supportBundles(services: Services): vscode.Disposable & { volumes: Volumes } {
  const files = new BundleFiles();
  const volumes = new Volumes(files);
  const all = vscode.Disposable.from(
    files,
    volumes,
    stockLibraries(services.sagas, files),
    showBundleProblems(volumes),
    new ScenarioTests(volumes),
    offerPreview(services.context, volumes),
    offerPlaytest(services.context, volumes),
    offerNewBundle(),
    offerChoosing(services),
  );
  return Object.assign(all, { volumes });
}
