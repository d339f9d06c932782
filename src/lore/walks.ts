import type { Lore } from './lore';

/** How often each place leads to each other, either way, by their keys. */
export type Walks = Map<string, Map<string, number>>;

/** A path is walked when someone has one scene at a place and then moves to another, or has her next there. */
export function walksIn(lore: Lore): Walks {
  const walks: Walks = new Map();
  const count = (from: string, to: string): void => {
    const own = walks.get(from) ?? new Map<string, number>();
    walks.set(from, own.set(to, (own.get(to) ?? 0) + 1));
  };
  const whereabouts = new Map<string, string>();
  for (const { game, index, scene, verb, about } of [...lore.past.passages, ...lore.latest.passages]) {
    const first = (kind: string): string | undefined => about.find((key) => key.startsWith(`${kind}:`));
    const place = index !== undefined && (index === scene || verb === 'move') && first('place');
    if (!place) continue;
    // A character starts each game afresh, and a party goes on from where it was.
    const character = first('character');
    const walker = character ? `${game} ${character}` : 'party';
    const [from, to] = [whereabouts.get(walker), lore.entries.mainOf(place)];
    whereabouts.set(walker, to);
    if (!from || from === to) continue;
    count(from, to);
    count(to, from);
  }
  return walks;
}
