import { fold } from './spelling';
import type { Table } from './table';

/** Nobody is ever taken out of a table's characters, so an index holds for as long as their count does. */
const indexes = new WeakMap<Table['characters'], { count: number; byFold: Map<string, string> }>();

/** The character, living or dead, whose name `typed` spells. */
export function characterSpelt({ characters }: Table, typed: string): string | undefined {
  if (characters.has(typed)) return typed;
  let index = indexes.get(characters);
  if (index?.count !== characters.size) {
    const names = [...characters.keys()].reverse();
    index = { count: names.length, byFold: new Map(names.map((name) => [fold(name), name])) };
    indexes.set(characters, index);
  }
  return index.byFold.get(fold(typed));
}
