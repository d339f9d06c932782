import { isInPlay, type Position } from '../engine/kernel/rulebook';
import type { Table } from '../engine/kernel/table';
import type { Telling } from '../engine/kernel/telling';

/** What the bundles in play have to say, the core's first. */
export function gathered<Item>(
  { book, table }: Position,
  ask: (telling: Telling, table: Table) => Item[] | Item | undefined,
): Item[] {
  return book.bundles.flatMap(
    (bundle) => (bundle.telling && isInPlay(table, bundle) && ask(bundle.telling, table)) || [],
  );
}

/** "he/him, played by North". */
export function billingOf(table: Table, name: string): string {
  const { pronouns, player } = table.characters.get(name) ?? {};
  return [pronouns, player && `played by ${player}`].filter(Boolean).join(', ');
}

export function introductionOf(position: Position, name: string): string {
  return gathered(position, (telling, table) => telling.introduce?.(table, name)).join(' ');
}
