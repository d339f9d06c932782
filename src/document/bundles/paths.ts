import { dirname, join, normalize } from 'pathe';
import { isRefused, refuse, type Refused } from '../../engine/kernel/problem';
import { quoted } from '../../engine/kernel/spelling';
import { isSamePath, isSameVolume, pathFrom, plainPath } from '../paths';

export const bundleEnding = '.fifth-bundle.yaml';

export function isBundleName(name: string): boolean {
  return /\.fifth-bundle\.ya?ml$/i.test(name);
}

/** A bundle may depend on the one beside it by its id alone. */
export function fileOfDependency(typed: string): string {
  return /^[\w-]+$/.test(typed) ? typed + bundleEnding : typed;
}

/**
 * The file that a path typed in the file at `from` means. Both are whole paths, with "/". Only a bundle's name is
 * accepted, so that no other file can be made to show its lines in an error.
 */
export function resolveBundle(from: string, typed: string): string | Refused {
  const path = typed.replaceAll('\\', '/');
  const advice = `Give its path from this file, such as "bundles/seasons${bundleEnding}".`;
  if (/^[a-z][a-z\d+.-]+:/i.test(path)) {
    return refuse(`${quoted(typed)} is a URL, and nothing is ever downloaded. Save the bundle nearby. ${advice}`);
  }
  if (/^([/~]|[a-z]:)/i.test(path)) {
    return refuse(`${quoted(typed)} is an absolute path, which would not work on a friend's machine. ${advice}`);
  }
  if (/\p{Cc}/u.test(path)) return refuse(`This path has a control character in it. ${advice}`);
  if (!isBundleName(path)) {
    const meant = typed.replace(/([.-](fifth-bundle|fifth|bundle))?(\.ya?ml)?$/i, '') + bundleEnding;
    return refuse(`The name of a bundle ends in "${bundleEnding}". Did you mean ${quoted(meant)}?`, [], meant);
  }
  return join(dirname(plainPath(from)), path);
}

/** What to type in the file at `from` to mean the file at `to`. */
export function pathBetween(from: string, to: string): string {
  return pathFrom(dirname(from), to);
}

/** What to type in the file at `from` for each of these files that a path can reach. */
export function pathsWithinReach(from: string, files: readonly string[]): string[] {
  return files.filter((to) => isSameVolume(from, to)).map((to) => pathBetween(from, to));
}

/** Whether two paths typed in the file at `from` mean one bundle. */
export function isSameBundle(from: string, one: string, other: string): boolean {
  const [first, second] = [resolveBundle(from, one), resolveBundle(from, other)];
  return !isRefused(first) && !isRefused(second) && isSamePath(first, second);
}

/** A typed path in the letter case of the whole path that it led to, if that is another. */
export function respelled(typed: string, whole: string): string | undefined {
  const [steps, real] = [normalize(typed).split('/'), whole.split('/')];
  const spelled = steps.map((step, at) => (step === '..' ? step : (real.at(at - steps.length) ?? step))).join('/');
  return spelled.normalize() === steps.join('/').normalize() ? undefined : spelled;
}
