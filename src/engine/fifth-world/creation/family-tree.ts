import { matchName } from '../../kernel/spelling';
import { isAlive } from '../core/awareness';
import type { FifthTable } from '../core/table';

export interface Relative {
  name: string;
  /** From 0, the oldest. */
  generation: number;
  /** Her place in that row; rows are centred on one another, so it may be a half. */
  column: number;
  /** False for someone who is only named as a parent or a partner. */
  isCharacter: boolean;
  isAlive: boolean;
  parents: string[];
  partners: string[];
}

export interface FamilyTree {
  relatives: Relative[];
  generations: number;
  columns: number;
}

function relativesOf(table: FifthTable): Map<string, Relative> {
  const relatives = new Map<string, Relative>();
  const add = (typed: string): Relative => {
    const name = table.characters.has(typed)
      ? typed
      : (matchName(typed, [...table.characters.keys(), ...relatives.keys()]) ?? typed);
    const sheet = table.characters.get(name);
    const fresh = { name, generation: 0, column: 0, parents: [], partners: [] };
    const relative = relatives.get(name) ?? {
      ...fresh,
      isCharacter: sheet !== undefined,
      isAlive: !sheet || isAlive(sheet),
    };
    relatives.set(name, relative);
    return relative;
  };
  for (const [name, { parents, partners }] of table.characters) {
    const relative = add(name);
    const others = (names: string[]): string[] =>
      names.map((other) => add(other).name).filter((other) => other !== name);
    Object.assign(relative, { parents: others(parents), partners: others(partners) });
  }
  return relatives;
}

/** Children go below their parents, and partners and co-parents level. The bound ends it if the sheets make a loop. */
function settleGenerations(relatives: Map<string, Relative>): void {
  const lower = (name: string, generation: number): boolean => {
    const relative = relatives.get(name);
    if (!relative || relative.generation >= generation) return false;
    relative.generation = generation;
    return true;
  };
  const level = (name: string): number => relatives.get(name)?.generation ?? 0;
  for (let moved = true, passes = 0; moved && passes <= relatives.size; passes++) {
    moved = false;
    for (const { name, parents, partners } of relatives.values()) {
      for (const parent of parents)
        moved = [lower(name, level(parent) + 1), lower(parent, level(name) - 1), moved].includes(true);
      for (const partner of partners)
        moved = [lower(name, level(partner)), lower(partner, level(name)), moved].includes(true);
    }
  }
}

/** Lays the family out in rows, each child near her parents and beside her partners. */
export function familyTree(table: FifthTable): FamilyTree {
  const relatives = relativesOf(table);
  settleGenerations(relatives);
  const all = [...relatives.values()];
  const levels = [...new Set(all.map(({ generation }) => generation))].sort((one, other) => one - other);
  const rows = levels.map((level) => all.filter(({ generation }) => generation === level));
  const columns = Math.max(0, ...rows.map((row) => row.length));

  const beneath = ({ parents }: Relative): number =>
    parents.length
      ? parents.reduce((sum, name) => sum + (relatives.get(name)?.column ?? 0), 0) / parents.length
      : columns;
  rows.forEach((row, generation) => {
    const sorted = row.toSorted((one, other) => beneath(one) - beneath(other));
    const ordered = new Set(
      sorted.flatMap((relative) => [relative, ...row.filter(({ name }) => relative.partners.includes(name))]),
    );
    [...ordered].forEach((relative, index) =>
      Object.assign(relative, { generation, column: index + (columns - row.length) / 2 }),
    );
  });
  return { relatives: all, generations: rows.length, columns };
}
