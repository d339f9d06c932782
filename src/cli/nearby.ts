import { existsSync, readdirSync, type Dirent } from 'node:fs';
import { dirname, join, resolve } from 'pathe';

/** A saga may lie in a home folder, which is too large to search. */
const maxFolders = 1000;

/** The repository that a folder is in. Without one, a folder just above it that has logs or is the current one. */
function rootOf(folder: string): string {
  const above = [folder];
  for (let last = folder; dirname(last) !== last;) above.push((last = dirname(last)));
  return (
    above.find((each) => existsSync(join(each, '.git'))) ??
    above.slice(0, 3).findLast((each) => each === resolve('.') || existsSync(join(each, 'logs'))) ??
    folder
  );
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    // Nobody asked for this folder, so it is no error that it cannot be read.
    return [];
  }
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
