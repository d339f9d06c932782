import { lstatSync, mkdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join, normalize } from 'pathe';
import { withSpelling, type AtPath, type Found } from '../lore/pictures';
import type { PictureFolder } from '../room/host';
import { attempt, Changed, writeAtomically } from './files';
import { spelledFrom } from './paths';

/** No link is followed, as the editor cannot tell where one leads. */
function lookAt(saga: string, path: string): AtPath {
  const steps = normalize(path).split('/');
  try {
    const stats = steps.map((_, at) => lstatSync(join(dirname(saga), ...steps.slice(0, at + 1))));
    if (stats.some((each) => each.isSymbolicLink())) return 'linked';
    return stats.at(-1)?.isFile() ? (stats.at(-1)?.size ?? 0) : 'missing';
  } catch {
    return 'missing';
  }
}

/** What lies at a path from a saga. */
export function findPicture(saga: string, path: string): Found {
  const spelled = spelledFrom(dirname(saga), path);
  return withSpelling(path, lookAt(saga, path), spelled, lookAt(saga, spelled));
}

export function picturesBeside(saga: string): PictureFolder {
  const at = (path: string): string => join(dirname(saga), path);
  return {
    find: async (path) => findPicture(saga, path),
    read: (path) => readFile(at(path)),
    create: async (path, bytes) => {
      attempt('write', path, () => mkdirSync(dirname(at(path)), { recursive: true }));
      try {
        writeAtomically(at(path), bytes, undefined);
        return true;
      } catch (error) {
        if (error instanceof Changed) return false;
        throw error;
      }
    },
  };
}
