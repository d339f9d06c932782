import { basename } from 'pathe';
import { valueAt } from '../../engine/kernel/saga';
import { Source } from '../source';
import { bundleEnding } from './paths';

/** What a missing bundle may have become, among the texts of those nearby: by its name, its id, or as the only one. */
export function likelyBundle(missing: string, nearby: ReadonlyMap<string, string>): string | undefined {
  const id = basename(missing, bundleEnding);
  const paths = [...nearby.keys()];
  return (
    paths.find((path) => basename(path) === basename(missing)) ??
    paths.find((path) => valueAt(Source.whole(nearby.get(path) ?? '').sheets, 'id') === id) ??
    (paths.length === 1 ? paths[0] : undefined)
  );
}
