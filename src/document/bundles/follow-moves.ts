import { builtInIds } from '../../engine/homebrew';
import { isRefused, type Path } from '../../engine/kernel/problem';
import { valueAt } from '../../engine/kernel/saga';
import { matchName } from '../../engine/kernel/spelling';
import type { Edit } from '../edits';
import { Source } from '../source';
import { splice } from '../splice';
import { BundleText } from './bundle-text';
import { bundleEnding, isBundleName, pathBetween, resolveBundle } from './paths';

/** Files or folders that were renamed or moved, by their whole paths. */
export type Renames = readonly { from: string; to: string }[];

export function pathAfter(renames: Renames, path: string): string {
  const rename = renames.find(({ from }) => `${path}/`.normalize().startsWith(`${from}/`.normalize()));
  return rename ? rename.to + path.normalize().slice(rename.from.normalize().length) : path;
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
      const typed = isBundle && /^[\w-]+$/.test(item) ? item + bundleEnding : item.trim();
      const before = resolveBundle(pathBefore(renames, path), typed);
      if (isRefused(before)) return [];
      const after = pathAfter(renames, before);
      if (after === resolveBundle(path, typed)) return [];
      return (
        splice(source, { path: Array.isArray(list) ? [...place, index] : place, set: pathBetween(path, after) }) ?? []
      );
    }),
  );
}
