import { isInPlay, type Position } from '../engine/kernel/rulebook';
import type { Table } from '../engine/kernel/table';
import type { LogContent } from '../engine/kernel/log-content';

/** Collects one kind of log content from each bundle in play, the core first. */
export function fromBundles<Item>(
  { book, table }: Position,
  ask: (logContent: LogContent, table: Table) => Item[] | Item | undefined,
): Item[] {
  const items: Item[] = [];
  for (const bundle of book.bundles) {
    const found = bundle.logContent && isInPlay(table, bundle) && ask(bundle.logContent, table);
    if (Array.isArray(found)) items.push(...found);
    else if (found) items.push(found);
  }
  return items;
}

/** "he/him, played by North". */
export function pronounsAndPlayer(table: Table, name: string): string {
  const { pronouns, player } = table.characters.get(name) ?? {};
  return [pronouns, player && `played by ${player}`].filter(Boolean).join(', ');
}

export function introductionOf(position: Position, name: string): string {
  return fromBundles(position, (logContent, table) => logContent.introduce?.(table, name)).join(' ');
}
