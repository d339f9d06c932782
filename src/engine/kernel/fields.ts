import {
  Type,
  type SchemaOptions,
  type Static,
  type TArray,
  type TBoolean,
  type TInteger,
  type TObject,
  type TOptional,
  type TSchema,
  type TString,
  type TUnsafe,
} from '@sinclair/typebox';
import { cardInWords, suits, type Card, type Suit } from './cards';
import { mappingOf } from './normalize';
import { isRefused, refuse, unknownName, type Path, type Refused } from './problem';
import * as shapes from './shapes';
import { matchName, quoted } from './spelling';
import type { Table } from './table';

/** A move as it is played: its verb first, then its fields, each in its one canonical spelling. */
export type Move = Record<string, unknown>;

export interface Option {
  value: string;
  label: string;
  /** More about it, shown once it is chosen. */
  hint?: string;
}

/**
 * How a form asks for a field: not at all, as prose, a line, a number, a tick, one or many of its options, a number
 * for each of its options, or a list of free values.
 */
export type Control = 'none' | 'words' | 'line' | 'number' | 'flag' | 'one' | 'many' | 'shares' | 'list';

export interface Field<Schema extends TSchema = TSchema> {
  schema: Schema;
  control: Control;
  /** Like prose, it only describes, so it can be filled in after the move is played. */
  afterwards?: boolean;
  /** It is a heading, given once the move is played: no form asks for it, and it is not part of what happens. */
  isHeading?: boolean;
  /** Though typed as prose, it holds a value of the rules, so the story edition leaves it out. */
  isValue?: boolean;
  /** Its words are left out of every step that replay hands out, and cannot be changed at the table. */
  isPrivate?: boolean;
  /** What reactions to the move are given in place of its private words. */
  standIn?: string;
  /** It gives a name to what it refers to, so changing it afterwards is a rename. `x-defines` implies this. */
  isNaming?: boolean;
  /** Where the sheets keep these words, for a move that only retells them. */
  onSheet?(move: Move): Path | undefined;
  /** A candidate's value for it is only an example, so a form starts empty. A required line is always so. */
  isExample?: boolean;
  /** For a list of names: the pattern that parts one entry, such as "Ana, Ben and Cy", into several. */
  separator?: string;
  /** What a form starts with, where the move would change something that has a value now. */
  current?(table: Table, move: Move): unknown;
  /** The values worth offering at this table, given the rest of the move. */
  options?(table: Table, move: Move): Option[];
  /** Whether a form should ask for it, given the rest of the move. */
  relevant?(table: Table, move: Move): boolean;
  /** Finds what a typed name means at this table. */
  resolve?(table: Table, value: unknown): unknown;
}

export type Fields = Record<string, Field>;
export type SchemasOf<Declared extends Fields> = { [Key in keyof Declared]: Declared[Key]['schema'] };
export type MoveOf<Declared extends Fields> = Static<TObject<SchemasOf<Declared>>>;

export function schemasOf<Declared extends Fields>(fields: Declared): SchemasOf<Declared> {
  return Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, field.schema])) as SchemasOf<Declared>;
}

export function plainOptions(values: Iterable<Option | string>): Option[] {
  return [...values].map((value) => (typeof value === 'string' ? { value, label: value } : value));
}

/** The choices of a schema, each with what its `x-hints` says of it. */
export function hintedOptions(choices: readonly string[], schema?: SchemaOptions): Option[] {
  const hints = schema?.['x-hints'] as Record<string, string> | undefined;
  return plainOptions(choices).map((option) => (hints ? { ...option, hint: hints[option.value] } : option));
}

export function optional<Schema extends TSchema>(field: Field<Schema>): Field<TOptional<Schema>> {
  return { ...field, schema: Type.Optional(field.schema) as TOptional<Schema> };
}

/** A fact of chance. Left open, the move's `draw` fills it; a group with real cards or dice types it in. */
export function drawn<Schema extends TSchema>(field: Field<Schema>): Field<Schema> {
  return { ...field, schema: { ...field.schema, 'x-drawn': true } };
}

/** Written by the engine and never asked for. */
export function recorded<Schema extends TSchema>(field: Field<Schema>): Field<Schema> {
  return { ...field, control: 'none' };
}

export function afterwards<Schema extends TSchema>(field: Field<Schema>): Field<Schema> {
  return { ...field, afterwards: true };
}

/** Narrows what a field offers; it does not change what the field accepts. */
export function offering<Schema extends TSchema, T extends Table>(
  field: Field<Schema>,
  offered: (table: T, move: Move) => Iterable<Option | string>,
): Field<Schema> {
  return { ...field, options: (table: T, move) => plainOptions(offered(table, move)) };
}

/** Keeps a field off the forms where it would mean nothing. */
export function onlyIf<Schema extends TSchema, T extends Table>(
  field: Field<Schema>,
  relevant: (table: T, move: Move) => boolean,
): Field<Schema> {
  return { ...field, relevant: relevant as Field['relevant'] };
}

/** The verb of a move that takes no value, such as `close`. */
export function bare(help: string): Field<TUnsafe<''>> {
  return { schema: shapes.choiceShape(help, [''], { 'x-spelling': 'bare' }), control: 'none' };
}

/** Prose. It may be empty, and may be added or changed afterwards. */
export function words(help: string): Field<TString> {
  return { schema: shapes.wordsShape(help), control: 'words' };
}

/** A short text that must not be empty. */
export function line(help: string, more?: SchemaOptions): Field<TString> {
  return { schema: shapes.nameShape(help, more), control: 'line' };
}

export function number(help: string, minimum?: number, maximum?: number): Field<TInteger> {
  return { schema: shapes.numberShape(help, minimum, maximum), control: 'number' };
}

export function flag(help: string): Field<TBoolean> {
  return { schema: shapes.flagShape(help), control: 'flag' };
}

export function choice<const Word extends string>(
  help: string,
  choices: readonly Word[],
  more?: SchemaOptions,
): Field<TUnsafe<Word>> {
  return {
    schema: shapes.choiceShape(help, choices, more),
    control: 'one',
    options: () => hintedOptions(choices, more),
  };
}

export function suit(help: string): Field<TUnsafe<Suit>> {
  return { schema: shapes.suitShape(help), control: 'one', options: () => plainOptions(suits) };
}

export function card(help: string, cards: readonly Card[], label = cardInWords): Field<TUnsafe<Card>> {
  const options = (): Option[] => cards.map((value) => ({ value, label: label(value) }));
  return { schema: shapes.cardShape(help, cards), control: 'one', options };
}

/** The name of something that the table knows: a character, a custom, a mystery. */
export function reference<T extends Table>(
  kind: string,
  help: string,
  known: (table: T) => Iterable<string>,
): Field<TString> {
  return {
    schema: shapes.nameShape(help, { 'x-refers': kind }),
    control: 'one',
    options: (table: T) => plainOptions(known(table)),
    resolve: (table: T, typed: string) =>
      matchName(typed, known(table)) ??
      unknownName(`There is no ${kind} called ${quoted(typed)}.`, typed, known(table)),
  };
}

/** Any character on the sheets. It offers the cast unless told otherwise. */
export function character<T extends Table>(
  help: string,
  offered: (table: T, move: Move) => string[] = (table) => table.cast,
): Field<TString> {
  const field = reference('character', help, (table) => table.characters.keys());
  return {
    ...offering(field, offered),
    resolve: (table, typed: string) => (table.characters.has(typed) ? typed : field.resolve?.(table, typed)),
  };
}

export function playersOf(table: Table): string[] {
  return [...new Set([...table.players, ...[...table.characters.values()].flatMap(({ player }) => player ?? [])])];
}

/** A character or a player. */
export function speaker(help: string): Field<TString> {
  const field = reference('character or player', help, (table) => [...table.characters.keys(), ...playersOf(table)]);
  return {
    ...offering(field, (table) => (table.game ? table.cast : playersOf(table))),
    schema: { ...field.schema, 'x-refers': 'character' },
    resolve: (table, typed: string) =>
      table.characters.has(typed) || table.players.includes(typed) ? typed : field.resolve?.(table, typed),
  };
}

function resolveAll(table: Table, item: Field, values: unknown[], steps: (string | number)[]): unknown[] | Refused {
  const resolved = values.map((value) => item.resolve?.(table, value) ?? value);
  const index = resolved.findIndex((value) => isRefused(value));
  const first = resolved[index];
  return isRefused(first) ? { ...first, path: [steps[index] ?? index] } : resolved;
}

export function many<Item extends TSchema>(item: Field<Item>): Field<TArray<Item>> {
  return {
    schema: shapes.listShape(item.schema.description ?? '', item.schema),
    control: item.options ? 'many' : 'list',
    options: item.options,
    resolve: (table, values: unknown[]) => resolveAll(table, item, values, [...values.keys()]),
  };
}

/** A number for each of several names, such as the shares of a meal. */
export function shares(key: Field, maximum = 99): Field<TUnsafe<Record<string, number>>> {
  return {
    schema: shapes.byNameShape(key.schema.description ?? '', key.schema, shapes.numberShape('How many', 0, maximum)),
    control: 'shares',
    options: key.options,
    resolve: (table, amounts: Record<string, number>) => {
      const typed = Object.keys(amounts);
      const names = resolveAll(table, key, typed, typed);
      if (isRefused(names)) return names;
      if (new Set(names).size < names.length) return refuse('One name is listed twice. Give each one share.');
      return mappingOf(Object.values(amounts).map((amount, index) => [String(names[index]), amount]));
    },
  };
}
