import { mapSpan, type Pin } from '../../engine/kernel/lore-sheets';
import type { Walks } from '../../lore/walks';

/**
 * Gives each place a cell of a staggered grid, so that no two names overlap. The first takes the middle, and then the
 * one with most paths to those placed takes the free cell nearest to them.
 */
export function layOut(keys: string[], walks: Walks): Map<string, Pin> {
  const side = Math.ceil(Math.sqrt(keys.length * 1.5));
  const free = Array.from({ length: side * side }, (_, cell): Pin => {
    const row = Math.floor(cell / side);
    return {
      across: Math.round((mapSpan * ((cell % side) + (row % 2 ? 1 : 0.5))) / (side + 0.5)),
      down: Math.round((mapSpan * (row + 0.4)) / side),
    };
  });
  const placed = new Map<string, Pin>();
  const pulls = (key: string): { pin: Pin; times: number }[] =>
    [...(walks.get(key) ?? [])].flatMap(([other, times]) => {
      const pin = placed.get(other);
      return pin ? { pin, times } : [];
    });
  const middle = { pin: { across: mapSpan / 2, down: mapSpan / 2 }, times: 0.1 };
  for (const waiting = [...keys]; waiting.length;) {
    const [key = ''] = waiting.splice(
      indexOfLeast(waiting, (each) => -pulls(each).length),
      1,
    );
    const towards = [middle, ...pulls(key)];
    const strain = ({ across, down }: Pin): number =>
      towards.reduce((sum, { pin, times }) => sum + times * Math.hypot(pin.across - across, pin.down - down), 0);
    for (const cell of free.splice(indexOfLeast(free, strain), 1)) placed.set(key, cell);
  }
  return placed;
}

function indexOfLeast<Item>(items: Item[], measure: (item: Item) => number): number {
  const measures = items.map(measure);
  return measures.indexOf(Math.min(...measures));
}
