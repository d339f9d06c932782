import { normalize, relative } from 'pathe';

/*
 * A whole path of Windows is "C:/…" or "//server/share/…" on the command line, and "/c:/…" in the editor. The editor,
 * its search and git may each spell the same folder in another case, so such paths are never compared as text.
 */

const windowsVolume = /^([a-z]:|\/\/[^/]+\/[^/]+)(?=\/|$)/i;

const caseless = (name: string): string => name.normalize().toLowerCase();

/** A whole path with "/", and any drive as "C:/". It is the one form that pathe gives back as it was given. */
export function plainPath(path: string): string {
  return normalize(path.replace(/^\/?([a-z]:)(?=[/\\]|$)/i, (_, drive: string) => `${drive.toUpperCase()}/`));
}

/** The drive or the share of a whole path of Windows. Empty for any other path. */
function volumeOf(path: string): string {
  return windowsVolume.exec(plainPath(path))?.[0].toLowerCase() ?? '';
}

/** Whether a relative path can lead from one to the other. */
export function isSameVolume(one: string, other: string): boolean {
  return volumeOf(one) === volumeOf(other);
}

/** The same whole path, with all that it shares with `model` spelled as it is there. */
export function spelledLike(model: string, path: string): string {
  const key = volumeOf(model) ? caseless : (name: string): string => name.normalize();
  const [given, own] = [plainPath(model).split('/'), plainPath(path).split('/')];
  const parting = own.findIndex((step, at) => key(step) !== key(given[at] ?? '/'));
  return own.map((step, at) => (parting < 0 || at < parting ? given[at] : step)).join('/');
}

export function isSamePath(one: string, other: string): boolean {
  return spelledLike(one, other) === plainPath(one);
}

/** What a whole path adds to a folder that it is in, such as "/logs/01.md". Empty for the folder itself. */
export function restAfter(folder: string, path: string): string | undefined {
  const [start, whole] = [plainPath(folder).replace(/\/$/, ''), spelledLike(folder, path)];
  return `${whole}/`.startsWith(`${start}/`) ? whole.slice(start.length) : undefined;
}

/** The way from a folder to a whole path. To another drive or share there is none, and it stays whole. */
export function pathFrom(folder: string, to: string): string {
  return isSameVolume(folder, to) ? relative(plainPath(folder), spelledLike(folder, to)) : plainPath(to);
}

/** How a folder that holds these names spells one. A name that it does not hold in any case stays as it is. */
export function nameAmong(names: readonly string[], typed: string): string {
  const alike = names.filter((name) => caseless(name) === caseless(typed));
  return alike.some((name) => name.normalize() === typed.normalize()) ? typed : (alike[0] ?? typed);
}

/** For a path that leads to its file only where letter case does not count. `isForgiven` if this is such a place. */
export function wrongCase(spelled: string, isForgiven: boolean): string {
  const outcome = isForgiven
    ? 'It is found here, but will not be on Linux or by the check on GitHub.'
    : 'Windows and macOS overlook that, but this computer does not.';
  return `differs from its file in capital letters. ${outcome} Write "${spelled}".`;
}
