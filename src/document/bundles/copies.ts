import type { LoadedBundle } from './loader';
import { packKey } from './packed-texts';

/** What a bundle says, whatever its comments, layout and scenarios, and wherever its dependencies are kept. */
export function rulesOf({ bundle }: LoadedBundle): string {
  const entries = Object.entries(bundle?.context.file ?? {}).filter(([key]) => key !== packKey && key !== 'scenarios');
  return JSON.stringify(entries.sort(([one], [other]) => (one < other ? -1 : 1)));
}

/** The bundle among these that has the same id, where packing accounts for there being two. */
export function copyAmong(all: readonly LoadedBundle[], one: LoadedBundle): LoadedBundle | undefined {
  const isOfPack = ({ text }: LoadedBundle): boolean => Boolean(text.holder ?? text.file?.[packKey]);
  return all.find(
    (other) => other !== one && other.bundle?.id === one.bundle?.id && (isOfPack(one) || isOfPack(other)),
  );
}

/** Each bundle once, also if it comes both packed and on its own. Copies that differ both stay, and so clash. */
export function withoutCopies(all: readonly LoadedBundle[]): LoadedBundle[] {
  const isSame = (one: LoadedBundle, other: LoadedBundle): boolean =>
    one === other || (one.bundle?.id === other.bundle?.id && rulesOf(one) === rulesOf(other));
  return all.filter((one, index) => all.findIndex((other) => isSame(one, other)) === index);
}
