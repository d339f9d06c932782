import { cardInWords, readCard, type Card } from '../../kernel/cards';
import { card, type Field, type Option } from '../../kernel/fields';
import { refuse, type Refused, unknownName, type Refusal } from '../../kernel/problem';
import { nameShape } from '../../kernel/shapes';
import { alternatives, fold, foldsTo, quoted, remembering } from '../../kernel/spelling';
import { personsDeck } from '../book/persons';
import { homeGathering, placeCards, placesDeck } from '../book/places';
import { isAlive } from './awareness';
import { characterOf, encounterOf, type FifthTable, type Place, type Spot } from './table';
import { personCardName, personCardOf, placeCardOf, placeReworded, rewordedGathering, rewordedPlace } from './wording';

export function trueNameOf(table: FifthTable, place: Place): string | undefined {
  return table.family.places.get(place)?.name;
}

export function ancestorOf(table: FifthTable, place: Place): string | undefined {
  return table.family.places.get(place)?.ancestor;
}

/** How awareness is gathered at a place. */
export function gatheringAt(table: FifthTable, place: string): string | undefined {
  if (place === 'home') return `${rewordedGathering(table, place) ?? homeGathering} to gather awareness.`;
  const [prompt, ancestor] = [placeCardOf(table, place)?.gathering, ancestorOf(table, place)];
  return prompt && `${prompt} to gather awareness${ancestor ? `, or pay one to honor ${ancestor}` : ''}.`;
}

/** "the Garden", as the book has it. */
export function bookDescriptorOf(place: Place): string {
  const descriptor = placeCards.get(place)?.descriptor;
  return descriptor ? `the ${descriptor.replace(/^(The|An?) /, '')}` : place;
}

/** What a place's card is called in this game. */
export function descriptorOf(table: FifthTable, place: Place): string {
  return rewordedPlace(table, place) ?? bookDescriptorOf(place);
}

/** What the family calls a place: its true name if they know it. */
export function placeName(table: FifthTable, place: Place): string {
  return trueNameOf(table, place) ?? descriptorOf(table, place);
}

/** "at the Garden", but "on the road north". */
export function atPlace(table: FifthTable, place: Place): string {
  return `${place.startsWith('the road ') ? 'on' : 'at'} ${placeName(table, place)}`;
}

function placeOptions(table: FifthTable, places: readonly Place[]): Option[] {
  return places.map((value) => ({ value, label: placeName(table, value) + (value === 'home' ? '' : ` (${value})`) }));
}

export const withoutArticle = remembering((name) => fold(name).replace(/^(the|an?) /, ''));

const byBookDescriptor = new Map(
  placesDeck.toReversed().map((place) => [withoutArticle(bookDescriptorOf(place)), place]),
);

/** The place that a text means, by its card, its true name or its descriptor. */
export function placeMeant(table: FifthTable, typed: string): Place | undefined {
  const asCard = readCard(typed);
  if (asCard && placeCards.has(asCard)) return asCard;
  const [folded, bare] = [fold(typed), withoutArticle(typed)];
  if (bare === 'home') return 'home';
  const named = (isMeant: (name: string) => boolean): Place | undefined => {
    for (const [place, { name }] of table.family.places) if (name !== undefined && isMeant(name)) return place;
    return undefined;
  };
  return (
    named((name) => foldsTo(name, folded)) ??
    byBookDescriptor.get(bare) ??
    named((name) => withoutArticle(name) === bare) ??
    placeReworded(table, typed, withoutArticle)
  );
}

/** The same, or why it is no place. */
export function findPlace(table: FifthTable, typed: string): Place | Refused {
  const found = placeMeant(table, typed);
  if (found) return found;
  const names = [
    'home',
    ...[...table.family.places.values()].flatMap(({ name }) => name ?? []),
    ...placesDeck.map((place) => descriptorOf(table, place)),
  ];
  return unknownName(
    `${quoted(typed)} is not a place. A place is home, or a card from 2 to 10 such as 7D.`,
    typed,
    names,
  );
}

export function place(
  help: string,
  offered: (table: FifthTable) => readonly Place[] = placesInRow,
): Field<ReturnType<typeof nameShape>> {
  return {
    schema: nameShape(help, { 'x-refers': 'place' }),
    control: 'one',
    options: (table: FifthTable) => placeOptions(table, offered(table)),
    resolve: findPlace,
  };
}

export function personCard(help: string, offered?: (table: FifthTable) => readonly Card[]): ReturnType<typeof card> {
  const options = (table: FifthTable): Option[] =>
    (offered?.(table) ?? personsDeck).map((value) => ({
      value,
      label: `${personCardName(table, value)} (${cardInWords(value)})`,
      hint: personCardOf(table, value)?.concepts,
    }));
  return { ...card(help, personsDeck), options };
}

export function spotOf(table: FifthTable, place: Place): Spot | undefined {
  return table.row.find((spot) => spot.place === place);
}

export function placesInRow(table: FifthTable): Place[] {
  return table.row.map((spot) => spot.place);
}

export function placesInDeck(table: FifthTable): Card[] {
  return placesDeck.filter((place) => !spotOf(table, place));
}

export function needsInRow(table: FifthTable, place: Place): Refusal {
  if (spotOf(table, place)) return undefined;
  const row = table.row.map((spot) => placeName(table, spot.place));
  return `The row does not have ${placeName(table, place)}. Choose ${alternatives(row)}.`;
}

/** Puts a place at the end of the row, unless it is there. */
export function layPlace(table: FifthTable, place: Place, awareness = 0): void {
  if (!spotOf(table, place)) table.row.push({ place, awareness, faceDown: false, visited: false });
}

/** The person cards that nobody has seen: those in the deck, and those face down. */
export function unseenPersons(table: FifthTable): Card[] {
  const held = table.cast.map((name) => characterOf(table, name).card);
  const out = new Set([...held, ...table.aside, ...table.persons.map(({ card }) => card)]);
  return personsDeck.filter((card) => !out.has(card));
}

/** Deals one face down to each place without one, from home onward, while cards last (p. 42). */
export function dealPersons(table: FifthTable): void {
  let left = unseenPersons(table).length - table.row.filter((spot) => spot.faceDown).length;
  for (const spot of table.row) if (!spot.faceDown && left > 0) [spot.faceDown, left] = [true, left - 1];
  // A card taken for a late arrival may have been one of those face down.
  for (const spot of table.row.toReversed()) if (spot.faceDown && left < 0) [spot.faceDown, left] = [false, left + 1];
}

/** Call it once a card has been taken out of the persons deck by choice: it may have been one of those face down. */
export function settlePersons(table: FifthTable): void {
  if (table.row.some(({ faceDown }) => faceDown)) dealPersons(table);
}

export function needsUnseen(table: FifthTable, card: Card): Refusal {
  if (unseenPersons(table).includes(card)) return undefined;
  return refuse('That card is already on the table. Choose one from the persons deck.', ['card']);
}

/** Those of the cast who are at the table and alive. */
export function inPlay(table: FifthTable): string[] {
  return table.cast.filter((name) => {
    const character = characterOf(table, name);
    return character.at !== undefined && isAlive(character);
  });
}

/** Who is at the encounter's place. */
export function present(table: FifthTable): string[] {
  return inPlay(table).filter((name) => characterOf(table, name).at === table.encounter?.place);
}

export function needsPresent(table: FifthTable, name: string): Refusal {
  const here = present(table);
  if (here.includes(name)) return undefined;
  const { at } = characterOf(table, name);
  const where = !isAlive(characterOf(table, name))
    ? 'has passed out of the story'
    : at === undefined
      ? 'is not at the table'
      : `is ${atPlace(table, at)}, not ${atPlace(table, encounterOf(table).place)}`;
  return `${name} ${where}. ${here.length ? `Only ${alternatives(here)} can do that here.` : 'Close the encounter.'}`;
}
