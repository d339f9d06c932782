import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'pathe';
import { BundleLoader, type Fetched, type LoadedBundle } from '../document/bundles/loader';
import { bundleLimits, tooLarge } from '../document/bundles/limits';
import { likelyBundle } from '../document/bundles/likely-file';
import { isBundleName } from '../document/bundles/paths';
import { problemsWithScenarios } from '../document/bundles/scenarios';
import { decode } from '../document/encoding';
import { exitCodes, Failure } from './exit';
import { causes, readText } from './files';
import { filesNear } from './nearby';
import { problemLines, reportOf, type Report } from './output';
import { spelledPath, wholePath } from './paths';

function readBundle(path: string): Fetched {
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

export function fetchBundle(path: string): Fetched {
  const [fetched, spelled] = [readBundle(path), spelledPath(path)];
  if (spelled !== path && ('text' in fetched || (!existsSync(path) && existsSync(spelled))))
    return { ...fetched, spelled };
  if ('text' in fetched || existsSync(path)) return fetched;
  const texts = filesNear(dirname(path))
    .filter(isBundleName)
    .flatMap((other): [string, string][] => {
      const read = readBundle(other);
      return 'text' in read ? [[other, read.text]] : [];
    });
  return { ...fetched, likely: likelyBundle(path, new Map(texts)) };
}

export function loadBundle(path: string): LoadedBundle {
  return new BundleLoader(fetchBundle).read(wholePath(path), readText(path).text);
}

/** Stops with the bundle's problems, at their lines, if it cannot be played. */
export function loadSoundBundle(path: string): LoadedBundle {
  const loaded = loadBundle(path);
  if (!loaded.firstError) return loaded;
  const lines = problemLines(path, loaded.placedProblems);
  throw new Failure([...lines, 'fifth: the bundle has errors, so nothing was written.'].join('\n'), exitCodes.refused);
}

export function checkBundle(path: string): Report[] {
  return problemsWithScenarios(loadBundle(path)).map((placed) => reportOf(path, placed));
}
