import { isInPlay, type Position } from '../engine/kernel/rulebook';
import type { Table } from '../engine/kernel/table';
import type { LogContent } from '../engine/kernel/log-content';

/** What the bundles in play have to say, the core's first. */
export function gathered<Item>(
  { book, table }: Position,
  ask: (logContent: LogContent, table: Table) => Item[] | Item | undefined,
): Item[] {
  return book.bundles.flatMap(
    (bundle) => (bundle.logContent && isInPlay(table, bundle) && ask(bundle.logContent, table)) || [],
  );
}

/** "he/him, played by North". */
export function billingOf(table: Table, name: string): string {
  const { pronouns, player } = table.characters.get(name) ?? {};
  return [pronouns, player && `played by ${player}`].filter(Boolean).join(', ');
}

export function introductionOf(position: Position, name: string): string {
  return gathered(position, (logContent, table) => logContent.introduce?.(table, name)).join(' ');
}
