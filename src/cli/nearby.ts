import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { join, normalize } from 'pathe';
import { isSamePath } from '../document/paths';
import { entriesOf, wholePath } from './paths';

/** A saga may lie in a home folder, which is too large to search. */
const maxFolders = 1000;

/** The repository that a folder is in. Without one, a folder just above it that has logs or is the current one. */
function rootOf(folder: string): string {
  const above = [folder];
  for (let last = folder; dirname(last) !== last;) above.push(normalize((last = dirname(last))));
  return (
    above.find((each) => existsSync(join(each, '.git'))) ??
    above.slice(0, 3).findLast((each) => isSamePath(each, wholePath('.')) || existsSync(join(each, 'logs'))) ??
    folder
  );
}

/** The whole paths of the files among which something that was moved from or to a folder may be. */
export function filesNear(folder: string): string[] {
  const folders = new Set([folder, join(folder, 'logs'), rootOf(folder)]);
  const files: string[] = [];
  for (const each of folders) {
    for (const entry of entriesOf(each)) {
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
      if (!entry.isDirectory()) files.push(join(each, entry.name));
      else if (folders.size < maxFolders) folders.add(join(each, entry.name));
    }
  }
  return files.sort();
}
