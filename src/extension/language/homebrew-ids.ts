import * as vscode from 'vscode';
import { BundleText } from '../../document/bundles/bundle-text';
import { resolveBundle } from '../../document/bundles/paths';
import { bundlePathsIn, homebrewIn, Ids, usesFromOutside, type IdUse } from '../../language';
import { withPath } from '../disk';
import { isSaga, type Sagas } from '../sagas';

export const bundleLanguage = 'fifth-bundle';

export interface DefinedId {
  document: vscode.TextDocument;
  ids: Ids;
  definition: IdUse;
  /** The use that was asked about, in whichever file that stands. */
  use: IdUse;
}

const texts = new WeakMap<vscode.TextDocument, { version: number; text: BundleText }>();

export function textOf(document: vscode.TextDocument): BundleText {
  const known = texts.get(document);
  const text = known?.version === document.version ? known.text : new BundleText(document.getText());
  texts.set(document, { version: document.version, text });
  return text;
}

/** The bundle that a saga's `uses` names, if the path is that of a bundle at all. */
export function bundleUri(saga: vscode.Uri, typed: string): vscode.Uri[] {
  const path = resolveBundle(saga.path, typed);
  return typeof path === 'string' ? [withPath(saga, path)] : [];
}

/** A file that cannot be opened has no ids to find, and is reported where it is used. */
async function opened(uris: vscode.Uri[]): Promise<vscode.TextDocument[]> {
  const outcomes = await Promise.allSettled(uris.map((uri) => vscode.workspace.openTextDocument(uri)));
  return [...new Set(outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? outcome.value : [])))];
}

async function inWorkspace(extension: string): Promise<vscode.TextDocument[]> {
  const open = vscode.workspace.textDocuments.filter(
    ({ languageId, uri }) => languageId === extension && uri.scheme !== 'git',
  );
  const found = await vscode.workspace.findFiles(`**/*.${extension}.{yaml,yml}`, '**/node_modules/**', 500);
  return opened([...open.map(({ uri }) => uri), ...found]);
}

/** Finds where the homebrew id at an offset of a saga or a bundle is given. */
export async function definedAt(
  sagas: Sagas,
  from: vscode.TextDocument,
  offset: number,
): Promise<DefinedId | undefined> {
  const among = (documents: vscode.TextDocument[], use: IdUse): DefinedId | undefined =>
    documents.flatMap((document) => {
      const ids = new Ids(textOf(document).source);
      const definition = ids.definitionOf(use);
      return definition ? { document, ids, definition, use } : [];
    })[0];
  if (isSaga(from)) {
    const file = await sagas.fileOf(from);
    const use = homebrewIn(file, { start: offset, end: offset }).at(-1);
    return use && among(await opened(bundlePathsIn(file).flatMap(({ path }) => bundleUri(from.uri, path))), use);
  }
  const ids = new Ids(textOf(from).source);
  const use = ids.at(offset);
  if (!use) return undefined;
  return (
    among([from], use) ??
    (usesFromOutside(ids).includes(use) ? among(await inWorkspace(bundleLanguage), use) : undefined)
  );
}

/** The sagas that use a bundle and the other bundles, each with its uses of one id. */
export async function usesElsewhere(
  sagas: Sagas,
  { document, ids, definition }: DefinedId,
): Promise<Map<vscode.TextDocument, IdUse[]>> {
  const found = new Map<vscode.TextDocument, IdUse[]>();
  const meaningIt = (uses: IdUse[]): IdUse[] => uses.filter((use) => ids.definitionOf(use) === definition);
  for (const saga of await inWorkspace('fifth')) {
    const file = await sagas.fileOf(saga);
    const used = bundlePathsIn(file).flatMap(({ path }) => bundleUri(saga.uri, path));
    if (used.some((uri) => uri.toString() === document.uri.toString())) found.set(saga, meaningIt(homebrewIn(file)));
  }
  for (const other of await inWorkspace(bundleLanguage)) {
    const theirs = new Ids(textOf(other).source);
    // A copy of the bundle elsewhere has the same id, and means its own parts by it.
    const hasCopy = theirs.bundleId === ids.bundleId || textOf(other).holds(ids.bundleId);
    const uses = hasCopy ? [] : meaningIt(usesFromOutside(theirs));
    if (uses.length) found.set(other, uses);
  }
  return found;
}
