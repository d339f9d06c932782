import * as vscode from 'vscode';
import type { Services } from '../services';
import { BundleFiles } from './files';
import { stockLibraries } from './libraries';
import { showBundleProblems } from './problems';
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
  );
  return Object.assign(all, { volumes });
}
