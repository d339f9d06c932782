import { character, many, optional, recorded } from '../../kernel/fields';
import { isAlive } from '../core/awareness';
import { amend, type FifthTable } from '../core/table';
import { crisisOf } from '../homebrew/crisis-state';
import { overwhelmedBy } from '../homebrew/tasks';
import { generationOf } from './generation';

function yearsWillPass(table: FifthTable): boolean {
  return crisisOf(table).resolved !== undefined && !overwhelmedBy(table);
}

function uncast(table: FifthTable): string[] {
  return [...table.characters].flatMap(([name, sheet]) => (isAlive(sheet) && !sheet.entered ? name : []));
}

/**
 * The years pass for every character (p. 56), but a sheet does not say when it was written. So `end` records those
 * whom no game has cast, and a sheet that is added afterwards changes nothing.
 */
export const agingTheUncast = amend({
  to: 'end',
  fields: {
    'also-aging': optional(recorded(many(character('Who lives through the twelve years without having been cast')))),
  },
  draw: (table) => (yearsWillPass(table) && uncast(table).length ? { 'also-aging': uncast(table) } : {}),
  apply: (table, move) => {
    const also = move['also-aging'] as string[] | undefined;
    if (!also || !yearsWillPass(table)) return;
    generationOf(table).passing ??= [...table.characters].flatMap(([name, { entered }]) =>
      entered || also.includes(name) ? name : [],
    );
  },
});
