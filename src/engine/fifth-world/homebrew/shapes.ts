import {
  Type,
  type Static,
  type TArray,
  type TObject,
  type TPartial,
  type TProperties,
  type TSchema,
  type TString,
  type TUnsafe,
} from '@sinclair/typebox';
import {
  byNameShape,
  choiceShape,
  flagShape,
  listShape,
  nameShape,
  numberShape,
  sheetShape,
  wordsShape,
} from '../../kernel/shapes';
import { limits } from './limits';

/*
 * The parts that a bundle's shapes share. Besides the kernel's keywords they carry:
 *   x-formula  `test` or `number`: a formula. `word`: a formula in which an unknown name stands for itself.
 *              `text`: prose with formulas in {braces}.
 *   x-refers   here also: track, table, move, crisis, task, path, milestone, bundle, or news: the format's word for an event
 */

export function formulaShape(description: string, kind: 'test' | 'number' | 'word' = 'test'): TString {
  return nameShape(description, { 'x-formula': kind });
}

export function textShape(description: string): TString {
  return wordsShape(description, { 'x-formula': 'text' });
}

export function referenceShape(kind: string, description: string): TString {
  return nameShape(description, { 'x-refers': kind });
}

/** A mapping with some keys that it must have, and some that it may. */
export function partShape<Needed extends TProperties, Allowed extends TProperties>(
  description: string,
  needed: Needed,
  allowed: Allowed,
): TUnsafe<Static<TObject<Needed>> & Static<TPartial<TObject<Allowed>>>> {
  return Type.Object({ ...needed, ...sheetShape('', allowed).properties }, { description }) as never;
}

export function byIdShape<Item extends TSchema>(
  kind: string,
  description: string,
  item: Item,
): TUnsafe<Record<string, Static<Item>>> {
  return byNameShape(description, nameShape('A short id, such as first-snow', { 'x-defines': kind }), item);
}

export const formerly = listShape('Names that it once had, so that old sagas keep working', nameShape('A former name'));
export const ofCrisis = referenceShape('crisis', 'It exists only during this crisis');

const track = (description: string): TString => referenceShape('track', description);
const whom = (description: string): TString => formulaShape(description, 'word');

/** An effect has exactly one of these. */
export const effectVerbs = {
  say: textShape('Tells the table something, and the log'),
  story: textShape('Adds a sentence to the story edition of the book'),
  add: track('Raises a track by "amount", moves it on by so many steps, or puts "name" on it'),
  take: track('Lowers a track by "amount", moves it back, or takes "name" off it'),
  set: track('Sets a track "to" a value; without "to", back to its start'),
  gain: whom('Who gains "amount" awareness: characters, or places in the row'),
  lose: whom('Who loses "amount" awareness: characters, or places in the row'),
  scar: whom('Who takes "amount" scars'),
  heal: whom('Who heals "amount" scars'),
  burden: whom('Who has "amount" slots of awareness closed, until relieved'),
  relieve: whom('Who has "amount" burdens lifted'),
  die: whom('Who dies'),
  withdraw: whom('Who goes missing: she leaves the table, and cannot be played until restored'),
  restore: whom('Who can be played again'),
  move: whom('Who goes "to" a place. The main character and the Other go once their encounter is over'),
  'call-off': whom('The prey whose hunt ends'),
  need: formulaShape('The suit of a new need for the family, described by "text"', 'word'),
  challenge: choiceShape('Makes the encounter difficult or dangerous', ['difficult', 'dangerous']),
  mark: whom('A custom to mark'),
  renew: whom('A custom to unmark'),
  adopt: whom('A new custom for the family, with its "value" and "ancestor"'),
  abandon: whom('A custom that the family gives up'),
  hollow: whom('A custom that loses its value'),
  relate: whom('Who takes a "stance" toward a "custom", and holds "value" highest'),
  clue: textShape('The question of a mystery that gains "text" as a clue, verified as true'),
  'open-thread': textShape('Opens a thread with these words'),
  'close-thread': textShape('Settles the open thread with these words'),
  reveal: referenceShape('secret', 'A private field, whose words the player who makes this move now tells everyone'),
  draw: referenceShape('table', 'A table that must be drawn from before play goes on'),
  call: referenceShape('move', 'A move that must be played, "amount" times, before play goes on'),
  announce: nameShape('News of your own, which reactions and conditions can be "on"', { 'x-defines': 'news' }),
};

const effect = sheetShape('One thing that happens', {
  ...effectVerbs,
  if: formulaShape('It happens only if this holds'),
  amount: formulaShape('How much; by default, 1', 'number'),
  to: formulaShape('The new value, or the place to move to', 'word'),
  name: formulaShape('The name to put on a track, or take off it', 'word'),
  for: whom('Whose track. By default, whoever acts, her custom, or the place or Other of the encounter'),
  text: textShape('The words of a need or a clue'),
  custom: whom('The custom'),
  stance: whom('embody, aspire, rebel or subvert'),
  value: whom('compassion, fairness, loyalty, honor, purity, or an added value'),
  ancestor: whom('The ancestor who is honored for the custom'),
});
export type Effect = Static<typeof effect>;

export function effectsShape(description: string): TArray<typeof effect> {
  return Type.Array(effect, { description, maxItems: limits.effects });
}

/** What a milestone's condition and a crisis's task share. */
export const goalKeys = {
  on: referenceShape('news', 'The move or news that counts. Without it, "if" is simply checked'),
  if: formulaShape('What must hold'),
  times: numberShape('How often it must happen; by default, once', 1, 999),
  different: formulaShape('What must differ each time, such as place', 'word'),
  ask: wordsShape('A question that only the table can answer. It counts once they say yes'),
};

const fieldKinds = [
  ...(['text', 'name', 'number', 'flag', 'choice'] as const),
  ...(['character', 'place', 'custom', 'value', 'suit', 'person'] as const),
  ...(['other', 'thread', 'entity'] as const),
];

const field = partShape(
  'Something that the player says with the move',
  { kind: choiceShape('What it holds. "person" is a card of the persons deck', fieldKinds) },
  {
    title: wordsShape('How the form asks for it'),
    of: nameShape('For an entity, its kind, such as mystery or boat'),
    options: listShape('The words of a choice', nameShape('A word')),
    from: formulaShape('A list that it must be on, such as present, or a track of names'),
    min: numberShape('The least number; by default, 0', -limits.number),
    max: numberShape('The greatest number', -limits.number),
    private: flagShape('Whether only its player sees this text until a move reveals it. It is readable in the file'),
    optional: flagShape('Whether it may be left out'),
    formerly,
  },
);
export type FieldPart = Static<typeof field>;

export function fieldsShape(description: string): TUnsafe<Record<string, FieldPart>> {
  return byIdShape('field', description, field);
}
