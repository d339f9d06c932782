import * as vscode from 'vscode';
import { BundleLoader, type Fetch, type Fetched } from '../../document/bundles/loader';
import { libraryAt } from '../../document/bundles/resolver';
import { everUsed } from '../../document/bundles/uses';
import type { Library } from '../../engine/kernel/replay';
import { builtIn } from '../../engine/library';
import type { Sagas } from '../sagas';
import type { BundleFiles } from './files';

interface CachedLibrary {
  uses: string;
  revision: number;
  /** The files that the library was made from, as text. */
  contents: string;
  library: Library;
}

/** Gives every saga the bundles that it uses, and replays it when one of them is saved. */
export function provideLibraries(sagas: Sagas, files: BundleFiles): vscode.Disposable {
  const cache = new WeakMap<vscode.TextDocument, CachedLibrary>();

  sagas.findLibrary = async (document, source) => {
    const { uri } = document;
    const typed = everUsed(source);
    if (!typed.length) return builtIn;
    const [known, uses, { revision }] = [cache.get(document), JSON.stringify(typed), files];
    if (known?.uses === uses && known.revision === revision) return known.library;

    const needed = await files.fetching(uri, (fetch) => {
      const found = new Map<string, Fetched>();
      const loader = new BundleLoader((path) => found.set(path, fetch(path)).get(path) as Fetched);
      for (const path of typed) loader.named(uri.path, path);
      return found;
    });
    const contents = JSON.stringify([...needed]);
    // An edit that is being tried out may name a file that was not needed so far.
    const fetch: Fetch = (path) => needed.get(path) ?? { refused: 'it has not been read yet' };
    const library = known?.contents === contents ? known.library : libraryAt(uri.path, fetch);
    cache.set(document, { uses, revision, contents, library });
    return library;
  };

  return files.onDidChange(() => {
    for (const document of vscode.workspace.textDocuments) if (cache.has(document)) sagas.refresh(document);
  });
}
