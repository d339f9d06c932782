import { basename } from 'pathe';

export function isSagaName(name: string): boolean {
  return /\.fifth\.ya?ml$/i.test(name);
}

/** A title for a new saga, from the last part of its path. */
export function titleFromName(path: string): string {
  const stem = basename(path)
    .replace(/(\.fifth)?\.ya?ml$/i, '')
    .replace(/[-_]+/g, ' ');
  return stem.replace(/(^| )\p{Ll}/gu, (initial) => initial.toUpperCase()).trim() || 'Our Saga';
}

/** A title as part of a file name that every system accepts. It may come out empty. */
export function fileStem(title: string): string {
  const words =
    title
      .normalize('NFC')
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const stem = [...words.join('-')].slice(0, 50).join('').replace(/-$/, '');
  return /^(con|prn|aux|nul|com\d|lpt\d)$/.test(stem) ? `${stem}-saga` : stem;
}
