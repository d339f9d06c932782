import { characterSpelt } from '../../kernel/character-names';
import { fold, matchName } from '../../kernel/spelling';
import { slot } from '../../kernel/table';
import { capacityOf, isAlive } from './awareness';
import { atPlace } from './row';
import { type Character, type FifthTable, type Person, type Place } from './table';

/* Who is alive, present and able. A name may be a character's, or that of anyone else in the story. */

export type Fate = 'dead' | 'missing';

/** What became of those who have no sheet, by name. */
export const fatesOf = slot('fates', () => new Map<string, Fate>());

function sheetOf(table: FifthTable, name: string): Character | undefined {
  return table.characters.get(name) ?? table.characters.get(characterSpelt(table, name) ?? '');
}

/** Records what became of someone without a sheet; no fate means that she is back. A character's is on her sheet. */
export function setFate(table: FifthTable, name: string, fate: Fate | undefined): void {
  if (sheetOf(table, name)) return;
  const fates = fatesOf(table);
  const known = matchName(name, fates.keys()) ?? name;
  if (fates.get(known) === 'dead') return;
  if (fate) fates.set(known, fate);
  else fates.delete(known);
}

export function fateOf(table: FifthTable, name: string): Fate | undefined {
  const sheet = sheetOf(table, name);
  if (sheet) return !isAlive(sheet) ? 'dead' : sheet.withdrawn ? 'missing' : undefined;
  const fates = fatesOf(table);
  return fates.get(matchName(name, fates.keys()) ?? '');
}

/** Her sheet while she is at the table, or else the person of her name, the one at this encounter first. */
export function cardOnTable(table: FifthTable, name: string): Character | Person | undefined {
  const sheet = sheetOf(table, name);
  if (sheet?.at !== undefined) return sheet;
  const namesakes = table.persons.filter((person) => fold(person.name) === fold(name));
  return namesakes.find(({ at }) => at === table.encounter?.place) ?? namesakes[0];
}

/** Where her card lies. Someone who is not on the table could be anywhere. */
export function whereIs(table: FifthTable, name: string): Place | undefined {
  return cardOnTable(table, name)?.at;
}

const chooseAnother = 'Choose someone else.';

/** She is neither dead nor missing. */
export function needsLiving(table: FifthTable, name: string, instead = chooseAnother): string | undefined {
  const fate = fateOf(table, name);
  return fate && `${name} ${fate === 'dead' ? 'has passed out of the story' : 'is missing'}. ${instead}`;
}

/** She is living, and can hold awareness, without which she cannot affect the world (p. 39). */
export function needsAble(table: FifthTable, name: string, instead = chooseAnother): string | undefined {
  const sheet = sheetOf(table, name);
  const isSpent = sheet !== undefined && capacityOf(sheet) === 0;
  return (
    needsLiving(table, name, instead) ??
    (isSpent ? `${name} can hold no awareness, and so cannot affect the world for now. ${instead}` : undefined)
  );
}

/** She is living, and her card does not lie somewhere else (p. 32). By default the place is the encounter's. */
export function needsAt(table: FifthTable, name: string, place = table.encounter?.place): string | undefined {
  const at = whereIs(table, name);
  const isElsewhere = at !== undefined && place !== undefined && at !== place;
  return (
    needsLiving(table, name) ??
    (isElsewhere ? `${name} is ${atPlace(table, at)}, not ${atPlace(table, place)}. ${chooseAnother}` : undefined)
  );
}

export function isAble(table: FifthTable, name: string): boolean {
  return needsAble(table, name) === undefined;
}
