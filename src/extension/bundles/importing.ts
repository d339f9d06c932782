import { basename } from 'pathe';
import * as vscode from 'vscode';
import { BundleText } from '../../document/bundles/bundle-text';
import { BundleLoader, type Fetch, type LoadedBundle } from '../../document/bundles/loader';
import { pack } from '../../document/bundles/pack';
import { bundleEnding, isBundleName } from '../../document/bundles/paths';
import { problemsWithScenarios } from '../../document/bundles/scenarios';
import { isRefused } from '../../engine/kernel/problem';
import { exportedPage } from '../../views/bundles/exported-page';
import { decodedAt, exists, folderOf, writeIfUnchanged } from '../disk';
import { showPage } from '../pages/panel';
import { plainLabel } from '../plain-text';
import { fetchChosen } from './files';
import type { LoadedBundles } from './loaded-bundles';

/** The names of the example bundles. The build lists them, as the web host cannot list the extension's folder. */
declare const EXAMPLE_BUNDLES: string[];

/** A bundle that is not in the workspace yet, as a row of Choose Bundles. */
export interface Offered extends vscode.QuickPickItem {
  fileName?: string;
  /** Gives nothing if the user has cancelled. */
  load(): Promise<LoadedBundle | undefined>;
}

export async function exampleBundles({ extensionUri }: vscode.ExtensionContext): Promise<Offered[]> {
  const texts = new Map<string, { text: string }>();
  for (const name of EXAMPLE_BUNDLES) {
    const uri = vscode.Uri.joinPath(extensionUri, 'examples', name);
    texts.set(`/${name}`, { text: new TextDecoder().decode(await vscode.workspace.fs.readFile(uri)) });
  }
  const fetch: Fetch = (path) => texts.get(path) ?? { refused: 'there is no such example' };
  return [...texts].map(([path, { text }]) => {
    const { name = path, text: about = '' } = new BundleText(text).file ?? {};
    const load = async (): Promise<LoadedBundle> => new BundleLoader(fetch).read(path, text);
    return { label: plainLabel(name), description: plainLabel(about), fileName: basename(path), load };
  });
}

export function fileFromAnywhere(loadedBundles: LoadedBundles): Offered {
  const load: Offered['load'] = async () => {
    const options = { title: 'Choose a Bundle', openLabel: 'Show Its Rules', filters: { Bundles: ['yaml', 'yml'] } };
    const [uri] = (await vscode.window.showOpenDialog(options)) ?? [];
    if (!uri) return undefined;
    const fetched = await fetchChosen(uri);
    if ('refused' in fetched) throw new Error(`${basename(uri.path)} cannot be read: ${fetched.refused}.`);
    return loadedBundles.read(uri, fetched.text);
  };
  return { label: 'A file from elsewhere…', description: 'Shows its rules before it is copied here', load };
}

/** Shows the rules and problems, and waits until a button is pressed or the page is closed. */
function isWanted(loaded: LoadedBundle, canBeCopied: boolean): Promise<boolean> {
  return new Promise((resolve) => {
    const answer = (label: string, isYes: boolean): { label: string; run(): Promise<void> } => ({
      label,
      run: async () => {
        resolve(isYes);
        panel.dispose();
      },
    });
    const actions = canBeCopied
      ? [answer('Copy Beside the Saga', true), answer('Cancel', false)]
      : [answer('Close', false)];
    const html = exportedPage(loaded, problemsWithScenarios(loaded));
    const panel = showPage('offered bundle', `Rules: ${basename(loaded.path)}`, html, actions);
    panel.onDidDispose(() => resolve(false));
  });
}

/** Takes the first name that is free, or that has this very text already. */
async function copyBeside(saga: vscode.Uri, { path, bundle }: LoadedBundle, text: string): Promise<string> {
  // A browser saves a second download as "bees.fifth-bundle (1).yaml".
  const stem = isBundleName(path) ? basename(path).replace(/\.fifth-bundle\.ya?ml$/i, '') : bundle?.id;
  for (let copy = 1; ; copy++) {
    const name = `${stem}${copy > 1 ? `-${copy}` : ''}${bundleEnding}`;
    const uri = vscode.Uri.joinPath(folderOf(saga), name);
    const isThere = (await exists(uri))
      ? (await decodedAt(uri).catch(() => undefined))?.text === text
      : await writeIfUnchanged(uri, text, undefined);
    if (isThere) return name;
  }
}

/** Copies a bundle beside a saga once the user has seen it and agreed, and gives the name of the copy. */
export async function importBundle(saga: vscode.Uri, offered: Offered): Promise<string | undefined> {
  const loaded = await offered.load();
  if (!loaded) return undefined;
  const { firstError, needs, packed, text } = loaded;
  const needsOtherFiles = needs.slice(0, -1).some((need) => !packed.includes(need));
  const copy = firstError
    ? { refused: 'This bundle has errors, so it cannot be copied. Ask its author for a mended or packed copy.' }
    : needsOtherFiles
      ? pack(loaded)
      : text;
  if (!isRefused(copy)) return (await isWanted(loaded, true)) ? copyBeside(saga, loaded, copy.text) : undefined;
  void isWanted(loaded, false);
  throw new Error(copy.refused);
}
