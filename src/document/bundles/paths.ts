import { dirname, join, relative } from 'pathe';
import { refuse, type Refused } from '../../engine/kernel/problem';
import { quoted } from '../../engine/kernel/spelling';

export const bundleEnding = '.fifth-bundle.yaml';

export function isBundleName(name: string): boolean {
  return /\.fifth-bundle\.ya?ml$/i.test(name);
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
  return join(dirname(from), path);
}

/** What to type in the file at `from` to mean the file at `to`. */
export function pathBetween(from: string, to: string): string {
  return relative(dirname(from), to);
}
