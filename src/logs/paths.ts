import { basename } from 'pathe';
import { fileStem, isSagaName } from '../document/file-names';

/** Where a saga's logs are unless the group says otherwise, from the saga's folder. */
export const defaultFolder = 'logs/${saga}';

/** "whale-road", from the last part of a saga's path. */
export function stemOf(sagaPath: string): string {
  const name = basename(sagaPath);
  const stem = name.replace(isSagaName(name) ? /\.fifth\.ya?ml$/i : /\.[^.]*$/, '');
  return /^\.*$/.test(stem) ? 'saga' : stem;
}

export function folderFor(sagaPath: string, pattern = defaultFolder): string {
  return pattern.replaceAll('${saga}', () => stemOf(sagaPath));
}

/** Equal for two names if any file system treats them as the same. */
export function nameKey(name: string): string {
  return name.normalize('NFKD').toUpperCase().toLowerCase();
}

/**
 * "03-the-lean-spring.md". It starts with a number and holds only letters, digits and hyphens, so it is no device of
 * Windows and cannot leave its folder. `taken` holds the `nameKey` of each name in the folder, and gains this one.
 */
export function claimName(game: number, title: string, taken: Set<string>): string {
  const stem = `${String(game).padStart(2, '0')}-${fileStem(title) || 'game'}`;
  let name = `${stem}.md`;
  for (let copy = 2; taken.has(nameKey(name)); copy++) name = `${stem}-${copy}.md`;
  taken.add(nameKey(name));
  return name;
}

export function isMarkdownName(name: string): boolean {
  return /\.(md|markdown)$/i.test(name);
}
