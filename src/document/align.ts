import { diffIndices } from 'node-diff3';
import { asMapping } from '../engine/kernel/read-move';
import { valueAt } from '../engine/kernel/saga';
import { foldWord } from '../engine/kernel/spelling';
import { isBlank, isMapping } from '../engine/kernel/normalize';

/** How to know an item of a list again in another version of the file. */
export interface Matcher {
  /** Stays the same when the item's details change. */
  identity(item: unknown): string;
  /** Whether an item that stands in another's place is that item, edited. */
  resembles(old: unknown, item: unknown): boolean;
}

/** The same for two values that differ only in the order of their keys. */
export function fingerprint(value: unknown): string {
  const sorted = (_: string, inner: unknown): unknown =>
    isMapping(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))) : inner;
  return JSON.stringify(value, sorted) ?? '';
}

function firstPair(item: unknown): [string, unknown] {
  const [key = '', value = ''] = Object.entries(asMapping(item) ?? {})[0] ?? [];
  return [foldWord(key), value];
}

/** Moves, and the items of any other list, go by their first pair, which for a move is its verb. */
export const moveMatcher: Matcher = {
  identity: (item) => fingerprint(isMapping(item) || typeof item === 'string' ? firstPair(item) : item),
  resembles: (old, item) => firstPair(old)[0] === firstPair(item)[0],
};

function contents(game: unknown): string[] {
  return isMapping(game) ? Object.values(game).flat().map(fingerprint) : [];
}

export const gameMatcher: Matcher = {
  identity: (game) => {
    const [id, title, date] = ['id', 'title', 'date'].map((key) => valueAt(game, key));
    return fingerprint(!isBlank(id) ? id : isBlank(title) ? game : [title, date]);
  },
  resembles: (old, game) => {
    if (![old, game].some((each) => isBlank(valueAt(each, 'id')))) return false;
    const [before, after] = [contents(old), new Set(contents(game))];
    return before.filter((part) => after.has(part)).length * 2 > before.length;
  },
};

/** For each item, the index of the old item that it is a version of, if any. The indexes only rise. */
export function align(olds: readonly unknown[], items: readonly unknown[], matcher: Matcher): (number | undefined)[] {
  const origins: (number | undefined)[] = [];
  let next = 0;
  const pairUpTo = (end: number): void => {
    while (origins.length < end) origins.push(next++);
  };
  for (const { buffer1, buffer2 } of diffIndices(olds.map(matcher.identity), items.map(matcher.identity))) {
    const [oldEnd, end] = [buffer1[0] + buffer1[1], buffer2[0] + buffer2[1]];
    pairUpTo(buffer2[0]);
    while (next < oldEnd && origins.length < end && matcher.resembles(olds[next], items[origins.length]))
      origins.push(next++);
    while (origins.length < end) origins.push(undefined);
    next = oldEnd;
  }
  pairUpTo(items.length);
  return origins;
}
