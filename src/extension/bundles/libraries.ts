import * as vscode from 'vscode';
import { BundleLoader, type Fetch, type Fetched } from '../../document/bundles/loader';
import { libraryAt } from '../../document/bundles/resolver';
import { everUsed } from '../../document/bundles/uses';
import type { Library } from '../../engine/kernel/replay';
import { builtIn } from '../../engine/library';
import type { Sagas } from '../sagas';
import type { BundleFiles } from './files';

interface Stocked {
  uses: string;
  edition: number;
  /** The files that the library was made from, as text. */
  stock: string;
  library: Library;
}

/** Gives every saga the bundles that it uses, and replays it when one of them is saved. */
export function stockLibraries(sagas: Sagas, files: BundleFiles): vscode.Disposable {
  const stocked = new WeakMap<vscode.TextDocument, Stocked>();

  sagas.findLibrary = async (document, source) => {
    const { uri } = document;
    const typed = everUsed(source);
    if (!typed.length) return builtIn;
    const [known, uses, { edition }] = [stocked.get(document), JSON.stringify(typed), files];
    if (known?.uses === uses && known.edition === edition) return known.library;

    const needed = await files.fetching(uri, (fetch) => {
      const found = new Map<string, Fetched>();
      const loader = new BundleLoader((path) => found.set(path, fetch(path)).get(path) as Fetched);
      for (const path of typed) loader.named(uri.path, path);
      return found;
    });
    const stock = JSON.stringify([...needed]);
    // An edit that is being tried out may name a file that was not needed so far.
    const fetch: Fetch = (path) => needed.get(path) ?? { refused: 'it has not been read yet' };
    const library = known?.stock === stock ? known.library : libraryAt(uri.path, fetch);
    stocked.set(document, { uses, edition, stock, library });
    return library;
  };

  return files.onDidChange(() => {
    for (const document of vscode.workspace.textDocuments) if (stocked.has(document)) sagas.refresh(document);
  });
}
