import { join } from 'pathe';
import { retryifyAsync } from 'stubborn-utils';
import * as vscode from 'vscode';
import { decode, isUnchanged, type Content, type Decoded } from '../document/encoding';
import { nameAmong, pathFrom } from '../document/paths';
import { inTurn, type SharedFolder } from '../room/turns';

const { fs } = vscode.workspace;

export function folderOf(file: vscode.Uri): vscode.Uri {
  return vscode.Uri.joinPath(file, '..');
}

/** The file at a whole path, on the same disk as another. In a URI, a slash comes before a drive. */
export function withPath(uri: vscode.Uri, path: string): vscode.Uri {
  return uri.with({ path: path.replace(/^(?=[a-z]:)/i, '/') });
}

export async function exists(uri: vscode.Uri): Promise<boolean> {
  return fs.stat(uri).then(
    () => true,
    () => false,
  );
}

/** A path from a folder, in the letter case that the disk has. */
export async function spelledFrom(folder: vscode.Uri, path: string): Promise<string> {
  const steps: string[] = [];
  for (const step of path.split('/')) {
    const entries = await fs.readDirectory(vscode.Uri.joinPath(folder, ...steps)).then(undefined, () => []);
    steps.push(
      nameAmong(
        entries.map(([name]) => name),
        step,
      ),
    );
  }
  return steps.join('/');
}

/** The same file, with all that it does not share with a folder in the letter case that the disk has. */
export async function spelledUri(folder: vscode.Uri, uri: vscode.Uri): Promise<vscode.Uri> {
  const way = pathFrom(folder.path, uri.path);
  const spelled = await spelledFrom(folder, way);
  return spelled === way ? uri : withPath(uri, join(folder.path, spelled));
}

/** Windows refuses a file for a moment while a virus scanner or a sync client has it open. */
function patiently<Result>(work: () => Thenable<Result>): Promise<Result> {
  const isRetriable = (error: unknown): boolean => /\b(EPERM|EBUSY)\b/.test(String(error));
  return retryifyAsync(async () => work(), { isRetriable })({ timeout: 3000 })();
}

/** What a file holds, if it is there. */
export async function bytesAt(uri: vscode.Uri): Promise<Uint8Array | undefined> {
  return (await exists(uri)) ? patiently(() => fs.readFile(uri)) : undefined;
}

/** The text of a file, if it is there and in an encoding that Fifth reads. */
export async function decodedAt(uri: vscode.Uri): Promise<Decoded | undefined> {
  const bytes = await bytesAt(uri);
  const decoded = bytes && decode(bytes);
  return decoded && 'text' in decoded ? decoded : undefined;
}

/** Runs `work` while no other window, and no `fifth play`, writes beside this file. */
export function inTurnAt<Result>(file: vscode.Uri, work: () => Promise<Result>): Promise<Result> {
  const at = (name: string): vscode.Uri => vscode.Uri.joinPath(folderOf(file), name);
  const folder: SharedFolder = {
    list: async () => (await fs.readDirectory(folderOf(file))).map(([name]) => name),
    // A folder that takes no new file may still hold a saga that can be saved.
    create: async (name) => fs.writeFile(at(name), new Uint8Array()).then(undefined, () => undefined),
    remove: (name) =>
      patiently(() => fs.delete(at(name), { recursive: true })).catch(async (error: unknown) => {
        if (await exists(at(name))) throw error;
      }),
  };
  // Only a real disk is shared with other writers.
  return ['file', 'vscode-remote'].includes(file.scheme) ? inTurn(folder, work) : work();
}

/** For a caller whose turn it is already. See `writeIfUnchanged`. */
export function compareAndWrite(uri: vscode.Uri, content: Content, before: Content | undefined): Promise<boolean> {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  return patiently(async () => {
    if (!isUnchanged(await bytesAt(uri), before)) return false;
    await fs.writeFile(uri, bytes);
    return true;
  });
}

/** Writes a file only if it still holds `before`: the bytes or the text that were read, or `undefined` for no file. */
export async function writeIfUnchanged(
  uri: vscode.Uri,
  content: Content,
  before: Content | undefined,
): Promise<boolean> {
  if (before === undefined) await fs.createDirectory(folderOf(uri));
  return inTurnAt(uri, () => compareAndWrite(uri, content, before));
}
