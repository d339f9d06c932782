import { playsetOf } from '../../../engine/fifth-world/core/playset';
import { lay, type FifthTable } from '../../../engine/fifth-world/core/table';
import type { Position } from '../../../engine/kernel/rulebook';
import { emptyTable } from '../../../engine/kernel/table';
import type { Handouts } from '../handout';
import { livingOf } from './bundle-parts';
import { cardPages } from './cards';
import { characterSheets } from './character';
import { familySheets } from './family';
import { homebrewSheets } from './homebrew';
import { encounterSheet } from './rules';

/** The same rules, with nothing written down. */
function blankOf({ book, table }: Position<FifthTable>): Position<FifthTable> {
  const { title, unlocked, houseRules, wording } = table;
  const blank = { ...lay(emptyTable(title, '')), unlocked, houseRules, wording };
  Object.assign(playsetOf(blank), playsetOf(table));
  return { book, table: blank };
}

function hasFamily({ family: { name, customs, places, needs }, game }: FifthTable): boolean {
  return Boolean(game || name || customs.size || places.size || needs.length);
}

export const fifthWorldHandouts: Handouts<FifthTable> = {
  characters: (position) => livingOf(position.table).flatMap((name) => characterSheets(position, name)),
  family: (position, file) => (hasFamily(position.table) ? familySheets(position, file, false) : []),
  blanks: (position, file) => [...characterSheets(blankOf(position)), ...familySheets(blankOf(position), file, true)],
  rules: (position) => [encounterSheet(position), ...homebrewSheets(position)],
  cards: cardPages,
};
