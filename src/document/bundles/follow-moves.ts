import { builtInIds } from '../../engine/homebrew';
import { isRefused, type Path } from '../../engine/kernel/problem';
import { valueAt } from '../../engine/kernel/saga';
import { matchName } from '../../engine/kernel/spelling';
import type { Edit } from '../edits';
import { isSameVolume, restAfter } from '../paths';
import { Source } from '../source';
import { splice } from '../splice';
import { BundleText } from './bundle-text';
import { fileOfDependency, isBundleName, pathBetween, resolveBundle } from './paths';

/** Files or folders that were renamed or moved, by their whole paths. */
export type Renames = readonly { from: string; to: string }[];

export function pathAfter(renames: Renames, path: string): string {
  for (const { from, to } of renames) {
    const rest = restAfter(from, path);
    if (rest !== undefined) return to + rest.normalize();
  }
  return path;
}

export function pathBefore(renames: Renames, path: string): string {
  return pathAfter(
    renames.map(({ from, to }) => ({ from: to, to: from })),
    path,
  );
}

/** The edits that keep a saga's `uses`, or a bundle's `depends`, leading to the same files. `path` is its new one. */
export function editsAfter(renames: Renames, path: string, text: string): Edit[] {
  const isBundle = isBundleName(path);
  const bundle = isBundle ? new BundleText(text) : undefined;
  const source = bundle?.source ?? Source.of(text);
  if (source.syntaxErrors.length) return [];
  const lists: [Path, unknown][] = isBundle
    ? [[['depends'], valueAt(source.sheets, 'depends')]]
    : [source.sheets, ...source.games].map((raw, at) => [
        at ? ['games', at - 1, 'uses'] : ['uses'],
        valueAt(raw, 'uses'),
      ]);
  return lists.flatMap(([place, list]) =>
    [list].flat().flatMap((item, index) => {
      if (typeof item !== 'string' || matchName(item, builtInIds) || bundle?.holds(item)) return [];
      const typed = isBundle ? fileOfDependency(item.trim()) : item.trim();
      const [before, now] = [resolveBundle(pathBefore(renames, path), typed), resolveBundle(path, typed)];
      if (isRefused(before) || isRefused(now)) return [];
      const after = pathAfter(renames, before);
      if (!isSameVolume(path, after) || pathBetween(path, after) === pathBetween(path, now)) return [];
      return (
        splice(source, { path: Array.isArray(list) ? [...place, index] : place, set: pathBetween(path, after) }) ?? []
      );
    }),
  );
}
