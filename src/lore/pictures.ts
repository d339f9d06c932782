import { extname, isAbsolute, normalize } from 'pathe';
import { wrongCase } from '../document/paths';
import type { SagaFile } from '../document/saga-file';
import type { Path, Problem } from '../engine/kernel/problem';
import { quoted } from '../engine/kernel/spelling';

const mostMegabytes = 10;
export const mostPictureBytes = mostMegabytes * 1024 * 1024;

const mediaTypes = new Map([
  ['.png', 'image/png'],
  ['.jpg', 'image/jpeg'],
  ['.jpeg', 'image/jpeg'],
  ['.gif', 'image/gif'],
  ['.webp', 'image/webp'],
]);

/** A file of so many bytes, none, or a link that may lead out of the saga's folder. */
export type AtPath = number | 'missing' | 'linked';

/** What a host finds at a path. If the disk has that path in another letter case, it comes with that spelling. */
export type Found = AtPath | { spelled: string; atPath: AtPath };

/** `spelled` is how the disk spells as much of the path as is there, and `atSpelled` what is at that one. */
export function withSpelling(path: string, atPath: AtPath, spelled: string, atSpelled: AtPath): Found {
  return spelled === normalize(path) || atSpelled === 'missing' ? atPath : { spelled, atPath };
}

/** For a picture that is shown all the same. */
function caseWarning(path: string, found: Found): string | undefined {
  return typeof found === 'object' ? `The picture ${quoted(path)} ${wrongCase(found.spelled, true)}` : undefined;
}

export function mediaTypeOf(path: string): string | undefined {
  return mediaTypes.get(extname(path).toLowerCase());
}

/** Why no host is even asked for this path. */
export function whyBadPath(path: string): string | undefined {
  if (isAbsolute(path) || /^[a-z][a-z\d+.-]*:/i.test(path) || normalize(path).split('/')[0] === '..')
    return `The picture ${quoted(path)} is outside the saga's folder. Put a copy beside the saga, and name that.`;
  return mediaTypeOf(path) ? undefined : `${quoted(path)} is not a PNG, JPEG, GIF or WebP picture. Save it as one.`;
}

export function whyBadFile(path: string, found: Found): string | undefined {
  const picture = `The picture ${quoted(path)}`;
  if (typeof found === 'object')
    return found.atPath === 'missing'
      ? `${picture} ${wrongCase(found.spelled, false)}`
      : whyBadFile(path, found.atPath);
  if (found === 'missing') return `${picture} is missing. Put it back, or choose another.`;
  if (found === 'linked') return `${picture} is reached through a link. Put the file itself beside the saga.`;
  return found > mostPictureBytes ? `${picture} is larger than ${mostMegabytes} MB. Use a smaller copy.` : undefined;
}

/** Every picture that a saga names, and where. */
export function picturesIn({ opening: { sheets } }: SagaFile): { picture: string; path: Path }[] {
  const holders = [
    ...Object.entries(sheets.lore ?? {}).map(([name, { picture }]) => ({ picture, path: ['lore', name, 'picture'] })),
    { picture: sheets.map?.picture, path: ['map', 'picture'] },
  ];
  return holders.flatMap(({ picture, path }) => (picture ? { picture, path } : []));
}

/** `find` is asked only for paths within the folder, and may not know. */
export function pictureProblems(file: SagaFile, find?: (picture: string) => Found | undefined): Problem[] {
  return picturesIn(file).flatMap(({ picture, path }) => {
    const found = whyBadPath(picture) ? 0 : (find?.(picture) ?? 0);
    const message = whyBadPath(picture) ?? whyBadFile(picture, found) ?? caseWarning(picture, found);
    return message ? { severity: 'warning', message, path } : [];
  });
}
