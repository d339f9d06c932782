import type { SagaFile } from '../../document/saga-file';
import type { Position } from '../../engine/kernel/rulebook';
import { living, type PartyTable } from '../../engine/party/table';
import type { Handouts, Sheet } from './handout';

/** What the two smaller games print, from their three sheets. A character's without a name is blank. */
export function partyHandouts<T extends PartyTable>(
  characterSheet: (table: T, name?: string) => Sheet,
  partySheet: (position: Position<T>, file: SagaFile, isBlank: boolean) => Sheet,
  rulesSheet: (position: Position<T>) => Sheet,
): Handouts<T> {
  return {
    characters: ({ table }) => living(table).map((name) => characterSheet(table, name)),
    family: (position, file) => (position.table.characters.size ? [partySheet(position, file, false)] : []),
    blanks: (position, file) => [characterSheet(position.table), partySheet(position, file, true)],
    rules: (position) => [rulesSheet(position)],
  };
}
