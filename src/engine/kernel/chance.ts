/** A stream of chance that depends on its key alone, so the same draw always gives the same card. */
export interface Chance {
  /** From 0 up to, but not including, 1. */
  fraction(): number;
  /** From 1 to `sides`. */
  roll(sides: number): number;
  pick<Item>(items: readonly Item[]): Item | undefined;
  shuffled<Item>(items: readonly Item[]): Item[];
}

function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** An unrevealed need derives from this stream, so changing it would change games in progress. */
export function chance(...key: (string | number)[]): Chance {
  const text = key.join('\n');
  let state = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) state = Math.imul(state ^ text.charCodeAt(index), 0x01000193);
  state = scramble(state);

  const fraction = (): number => scramble((state = (state + 0x9e3779b9) | 0)) / 2 ** 32;
  const below = (bound: number): number => Math.floor(fraction() * bound);
  return {
    fraction,
    roll: (sides) => below(sides) + 1,
    pick: (items) => items[below(items.length)],
    shuffled: (items) =>
      items
        .map((item) => ({ item, place: fraction() }))
        .sort((one, other) => one.place - other.place)
        .map(({ item }) => item),
  };
}

const consonants = [...'bcdfghjkmpqrstvwxz'];

/** A short id that no YAML reader takes for a number or a boolean, and that spells no word. */
export function shortId(luck: Chance, length = 5): string {
  const tail = Array.from({ length: length - 1 }, () => luck.pick([...consonants, ...'23456789']));
  return [luck.pick(consonants), ...tail].join('');
}
