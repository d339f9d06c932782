import {
  Type,
  type SchemaOptions,
  type Static,
  type TArray,
  type TBoolean,
  type TInteger,
  type TObject,
  type TPartial,
  type TProperties,
  type TSchema,
  type TString,
  type TUnsafe,
} from '@sinclair/typebox';
import { suits, type Card, type Suit } from './cards';

/*
 * The JSON Schemas that sheets and moves are declared with. Besides the standard keywords they carry:
 *   x-spelling  how `normalize` reads what people type: card, suit, name, date or bare
 *   x-refers    the kind of thing that the value names: character, custom, place, card, or a bundle's own
 *   x-defines   the kind of thing that the value gives its name to
 *   x-may-refer the kinds that a free text may be the name of, with spaces between
 *   x-someone   it names someone who may have no sheet
 *   x-drawn     chance fills it if it is left open
 *   x-hints     for each word of a choice, what it means
 *   x-synonyms  other words for a choice, each with the word that it is read as
 *   x-snippet   for a list or mapping that a new entry needs, what a snippet writes, with $ where the cursor stops
 *   x-extensible  the kind of choice, where bundles may add words to it
 *   x-keys      the schema of a mapping's keys
 *   x-formerly  other keys that a field may be written under
 *   x-otherwise what to say of a key that is not in its `enum`
 */

/** Prose of any length, which may be left empty. */
export function wordsShape(description: string, more: SchemaOptions = {}): TString {
  return Type.String({ description, ...more });
}

/** A short text that identifies something. */
export function nameShape(description: string, more: SchemaOptions = {}): TString {
  return Type.String({ description, minLength: 1, 'x-spelling': 'name', ...more });
}

export function numberShape(description: string, minimum = 0, maximum = 9999): TInteger {
  return Type.Integer({ description, minimum, maximum });
}

export function flagShape(description: string): TBoolean {
  return Type.Boolean({ description });
}

export function choiceShape<const Word extends string>(
  description: string,
  words: readonly Word[],
  more: SchemaOptions = {},
): TUnsafe<Word> {
  return Type.Unsafe<Word>({ description, type: 'string', enum: [...words], ...more });
}

/** Marks a name of someone who may have no sheet, so that a rename follows her there. Replay makes nothing of it. */
export const namingSomeone = { 'x-someone': true };

export function cardShape(description: string, cards: readonly Card[]): TUnsafe<Card> {
  return choiceShape(description, cards, { 'x-spelling': 'card', 'x-refers': 'card' });
}

export function suitShape(description: string): TUnsafe<Suit> {
  return choiceShape(description, suits, { 'x-spelling': 'suit' });
}

export function listShape<Item extends TSchema>(description: string, item: Item): TArray<Item> {
  return Type.Array(item, { description });
}

/** A mapping whose keys the group chooses. */
export function byNameShape<Item extends TSchema>(
  description: string,
  keys: TSchema,
  item: Item,
): TUnsafe<Record<string, Static<Item>>> {
  return Type.Unsafe({ description, type: 'object', additionalProperties: item, 'x-keys': keys });
}

/** A mapping of known keys, none of them required. */
export function sheetShape<Keys extends TProperties>(description: string, keys: Keys): TPartial<TObject<Keys>> {
  return Type.Partial(Type.Object(keys), { description }) as TPartial<TObject<Keys>>;
}

/** Where the group chooses the keys, only small letters make one its own, so that someone can be called Notes. */
export function isOwnName(name: string): boolean {
  return name.startsWith('x-') || name === 'notes';
}

/** Keys that start with `x-`, and `notes`, are the group's own wherever they stand. */
export function isOwnKey(key: string): boolean {
  return /^(x-|notes$)/i.test(key);
}
