import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'pathe';
import { BundleLoader, type Fetched, type LoadedBundle } from '../document/bundles/loader';
import { bundleLimits, tooLarge } from '../document/bundles/limits';
import { problemsWithScenarios } from '../document/bundles/scenarios';
import { decode } from '../document/encoding';
import { causes, readText } from './files';
import { reportOf, type Report } from './output';

export function fetchBundle(path: string): Fetched {
  try {
    const stats = statSync(path);
    // A device or a pipe might never end.
    if (!stats.isFile()) return { refused: 'it is not a plain file' };
    if (stats.size > bundleLimits.bytes) return { refused: tooLarge };
    const decoded = decode(readFileSync(path));
    return 'refused' in decoded ? { refused: 'it is not saved as UTF-8' } : { text: decoded.text };
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return { refused: causes[code] ?? message };
  }
}

export function loadBundle(path: string): LoadedBundle {
  return new BundleLoader(fetchBundle).read(resolve(path), readText(path).text);
}

export function checkBundle(path: string): Report[] {
  return problemsWithScenarios(loadBundle(path)).map((placed) => reportOf(path, placed));
}
