export function isSagaName(name: string): boolean {
  return /\.fifth\.ya?ml$/i.test(name);
}

/** A title for a new saga, from the last part of its path. */
export function titleFromName(path: string): string {
  const stem = (path.split(/[\\/]/).at(-1) ?? '').replace(/(\.fifth)?\.ya?ml$/i, '').replace(/[-_]+/g, ' ');
  return stem.replace(/(^| )\p{Ll}/gu, (initial) => initial.toUpperCase()).trim() || 'Our Saga';
}
