import type { Entity, Played } from '../../kernel/entity';
import type { FifthTable } from './table';

/**
 * The `entities` of a bundle whose pursuits are threads. `fact` is the fact by which its events name one, and a move
 * concerns those that its events do.
 */
export function pursuitEntities(
  events: object,
  fact: string,
  underWay: (table: FifthTable) => Iterable<string>,
  describe: (name: string, table: FifthTable) => [thread: Entity, ...others: Entity[]],
): (table: FifthTable, played?: Played) => Entity[] {
  return (table, played) => {
    if (played?.events.length === 0) return [];
    const names = played?.events.flatMap(({ type, facts }) =>
      type in events && facts[fact] ? String(facts[fact]) : [],
    ) ?? [...underWay(table)];
    return names.flatMap((name) => {
      const [thread, ...others] = describe(name, table);
      return [{ ...thread, open: !played }, ...others];
    });
  };
}
