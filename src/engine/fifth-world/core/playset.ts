import type { Mapping } from '../../kernel/normalize';
import { slot, type Table } from '../../kernel/table';
import { eras, type Era } from '../book/eras';
import { valueMeanings } from '../book/meanings';
import { valueQuestions, values, type Value } from '../book/questions';

export interface AddedValue {
  question: string;
  meaning?: string;
  /** Once its bundle is dropped it cannot be chosen, but whoever holds it keeps its question. */
  isOffered: boolean;
  /** Whether the bundle is one of those at the top of the saga, by which the sheets are read. */
  fitsSheets: boolean;
}

/** A ready-made family, with its characters in the order that players get them. */
export interface Starter {
  name: string;
  text?: string;
  customs?: Mapping;
  places?: Mapping;
  characters: Record<string, Mapping>;
}

interface Playset {
  values: Map<string, AddedValue>;
  eras?: Era[];
  starter?: Starter;
}

/** What bundles have added to the setting. */
export const playsetOf = slot<Playset>('playset', () => ({ values: new Map() }));

/** Each game's bundles offer their values afresh. */
export function withdrawValues(table: Table, names?: string[]): void {
  for (const [name, value] of playsetOf(table).values) if (names?.includes(name) ?? true) value.isOffered = false;
}

/** The values that can be chosen now. */
export function valuesAt(table: Table): string[] {
  return [...values, ...[...playsetOf(table).values].flatMap(([name, { isOffered }]) => (isOffered ? name : []))];
}

function isBookValue(value: string): value is Value {
  return values.includes(value as Value);
}

/** Undefined for a value whose bundle cannot be read. */
export function questionOfValue(table: Table, value: string): string | undefined {
  return isBookValue(value) ? valueQuestions[value] : playsetOf(table).values.get(value)?.question;
}

export function meaningOfValue(table: Table, value: string): string | undefined {
  return isBookValue(value) ? valueMeanings[value] : playsetOf(table).values.get(value)?.meaning;
}

export function erasAt(table: Table): readonly Era[] {
  return playsetOf(table).eras ?? eras;
}
