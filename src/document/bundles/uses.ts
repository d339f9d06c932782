import { valueAt } from '../../engine/kernel/saga';
import type { Source } from '../source';

const typedIn = new WeakMap<object, string[] | undefined>();

/** The paths under `uses` in a saga's sheets or in a game. Undefined if it has no such key. */
export function usesIn(raw: unknown): string[] | undefined {
  if (typeof raw !== 'object' || !raw) return undefined;
  if (!typedIn.has(raw)) {
    const uses = valueAt(raw, 'uses');
    const paths = [uses].flat().flatMap((typed) => (typeof typed === 'string' ? typed.normalize('NFC').trim() : []));
    typedIn.set(raw, uses === undefined ? undefined : paths.filter((path) => !/^(|~|null)$/.test(path)));
  }
  return typedIn.get(raw);
}

/** Every path that a saga uses in any game. */
export function everUsed(source: Source): string[] {
  return [...new Set([source.sheets, ...source.games].flatMap((raw) => usesIn(raw) ?? []))];
}
