import { readdirSync, type Dirent } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { normalize } from 'pathe';
import { nameAmong } from '../document/paths';

/** The whole path, with "/". The `resolve` of pathe would take "\\server\share" for a folder of the current drive. */
export function wholePath(path: string): string {
  return normalize(resolve(path));
}

export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    // Nobody asked for this folder, so it is no error that it cannot be read.
    return [];
  }
}

/** A path from a folder, in the letter case that the disk has. */
export function spelledFrom(folder: string, path: string): string {
  const steps: string[] = [];
  for (const step of normalize(path).split('/')) {
    const names = entriesOf(join(folder, ...steps)).map(({ name }) => name);
    steps.push(nameAmong(names, step));
  }
  return steps.join('/');
}

/** The whole path, in the letter case that the disk has. */
export function spelledPath(path: string): string {
  const whole = resolve(path);
  const { root } = parse(whole);
  return wholePath(join(root, spelledFrom(root, whole.slice(root.length))));
}
