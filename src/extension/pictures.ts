import * as vscode from 'vscode';
import { withSpelling, type AtPath } from '../lore/pictures';
import type { PictureFolder } from '../room/host';
import { exists, folderOf, spelledFrom, writeIfUnchanged } from './disk';

const { fs } = vscode.workspace;

export function picturesBeside(saga: vscode.Uri): PictureFolder {
  const at = (...steps: string[]): vscode.Uri => vscode.Uri.joinPath(folderOf(saga), ...steps);
  const lookAt = async (path: string): Promise<AtPath> => {
    const steps = path.split('/');
    const stats = await Promise.all(
      steps.map((_, last) => fs.stat(at(...steps.slice(0, last + 1))).then(undefined, () => undefined)),
    );
    // The editor tells that something is a link, but not where it leads.
    if (stats.some((stat) => stat && stat.type & vscode.FileType.SymbolicLink)) return 'linked';
    const file = stats.at(-1);
    return file?.type === vscode.FileType.File ? file.size : 'missing';
  };
  return {
    find: async (path) => {
      const [atPath, spelled] = await Promise.all([lookAt(path), spelledFrom(folderOf(saga), path)]);
      return withSpelling(path, atPath, spelled, spelled === path ? atPath : await lookAt(spelled));
    },
    read: async (path) => fs.readFile(at(path)),
    create: async (path, bytes) => !(await exists(at(path))) && writeIfUnchanged(at(path), bytes, undefined),
  };
}
