import { readFileSync, statSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { Bookcase, type Fetched, type Volume } from '../document/bundles/bookcase';
import { bundleLimits, tooLarge } from '../document/bundles/limits';
import { isBundleName } from '../document/bundles/paths';
import { findingsWithTrials } from '../document/bundles/trials';
import { decode } from '../document/encoding';
import type { Checker } from './commands/check';
import { causes, readText } from './files';
import { reportOf } from './output';

export function wholePath(path: string): string {
  return resolve(path).replaceAll(sep, '/');
}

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

export function readVolume(path: string): Volume {
  return new Bookcase(fetchBundle).read(wholePath(path), readText(path).text);
}

export const bundles: Checker = {
  claims: isBundleName,
  check: (path) => findingsWithTrials(readVolume(path)).map((finding) => reportOf(path, finding)),
};
