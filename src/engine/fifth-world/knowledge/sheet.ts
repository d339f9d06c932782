import { readCard, suits, type Suit } from '../../kernel/cards';
import { refuseAt, type Refusal } from '../../kernel/problem';
import { characterSpelt } from '../../kernel/character-names';
import { counted, fold, foldsTo, sentence } from '../../kernel/spelling';
import { slot } from '../../kernel/table';
import { asKnown, asObject } from '../../kernel/wording';
import { archetypeOf, personsDeck } from '../book/persons';
import { placeCards, placesDeck } from '../book/places';
import { bookDescriptorOf, descriptorOf, trueNameOf } from '../core/row';
import { hasEntered, type FifthTable, type Place } from '../core/table';
import { emit } from './events';
import { needCardOf, personMeant, placeReworded } from '../core/wording';

export const peoplePerSheet = 12;
export const slotsPerSuit = 2;
const itemsPerDot = 4;
export const slotsPerSheet = peoplePerSheet * slotsPerSuit * suits.length;

export interface Acquaintance {
  name: string;
  /** She is this place. */
  place?: Place;
  /** The place that shared her name before any game cast her. What is known may be of either, so it counts for both. */
  namesake?: Place;
  items: Record<Suit, string[]>;
  /** The circles marked for her help in this game. */
  helped: number;
}

export interface KnowledgeSheet {
  /** By `keyOf` their names. */
  people: Map<string, Acquaintance>;
  /** Items that she may write down without learning them in play. */
  unwritten: number;
  /** Items that she must erase before she writes another. */
  owed: number;
}

export interface Item {
  about: string;
  suit: Suit;
  text: string;
}

/** Something learned or taught in this encounter, which others may learn too. */
export interface Lesson extends Item {
  /** Who has it from this encounter, or gave it. */
  heard: string[];
  /** Taught to her alone, from this slot of the teacher's. */
  pupil?: string;
  slot?: number;
}

interface Knowledge {
  sheets: Map<string, KnowledgeSheet>;
  lessons: Lesson[];
  /** Who has asked a question in this encounter and written nothing down for it, once for each. */
  askers: string[];
  learnedByAppeal: boolean;
  /** Whom each character brought in at this game's setup. */
  guests: Map<string, string>;
}

export const knowledgeOf = slot<Knowledge>('knowledge', () => ({
  sheets: new Map(),
  lessons: [],
  askers: [],
  learnedByAppeal: false,
  guests: new Map(),
}));

/** Her sheet, or the one that she would be handed now. */
export function sheetOf(table: FifthTable, who: string): KnowledgeSheet {
  const unwritten = itemsPerDot * (table.characters.get(who)?.age ?? 0);
  return knowledgeOf(table).sheets.get(who) ?? { people: new Map(), unwritten, owed: 0 };
}

/** Her sheet, to write on. */
export function takeSheet(table: FifthTable, who: string): KnowledgeSheet {
  const sheet = sheetOf(table, who);
  knowledgeOf(table).sheets.set(who, sheet);
  return sheet;
}

const byDescriptor = new Map(placesDeck.map((place) => [fold(bookDescriptorOf(place)), place]));

/** The place that a name means. A bare descriptor such as "Solitude" is left free to be somebody's name. */
export function placeCalled(table: FifthTable, name: string): Place | undefined {
  return table.characters.has(name) ? undefined : placeOfName(table, name);
}

function placeOfName(table: FifthTable, name: string): Place | undefined {
  const card = readCard(name);
  if (card) return placeCards.has(card) ? card : undefined;
  const folded = fold(name);
  for (const [place, known] of table.family.places) if (known.name && foldsTo(known.name, folded)) return place;
  return byDescriptor.get(folded) ?? (folded.includes(' ') ? placeReworded(table, name) : undefined);
}

/** A place is keyed by its card, so that it stays known if its name is corrected. */
export function keyOf(table: FifthTable, name: string): string {
  return placeCalled(table, name) ?? fold(name);
}

export function nameOf(table: FifthTable, { name, place }: Acquaintance): string {
  return (place && trueNameOf(table, place)) ?? name;
}

export function acquaintanceOf(table: FifthTable, who: string, name: string): Acquaintance | undefined {
  const people = knowledgeOf(table).sheets.get(who)?.people;
  if (!people?.size) return undefined;
  const known = people.get(fold(name));
  if (known) return known;
  for (const { place } of people.values()) if (place) return people.get(placeOfName(table, name) ?? '');
  return undefined;
}

/** 1 with an item in each suit, when she is known, and 2 with two in each, when she is known well. */
export function depthOf(person: Acquaintance | undefined): number {
  if (!person) return 0;
  const { clubs, hearts, diamonds, spades } = person.items;
  return Math.min(clubs.length, hearts.length, diamonds.length, spades.length);
}

export function howWellKnown(table: FifthTable, who: string, name: string): number {
  return depthOf(acquaintanceOf(table, who, name));
}

export function itemsOf(person: Acquaintance | undefined): string[] {
  if (!person) return [];
  const { clubs, hearts, diamonds, spades } = person.items;
  return clubs.concat(hearts, diamonds, spades);
}

/** The one spelling of a name at this table. */
export function properName(table: FifthTable, typed: string): string {
  const character = characterSpelt(table, typed);
  if (character !== undefined) return character;
  const folded = fold(typed);
  for (const { people } of knowledgeOf(table).sheets.values()) {
    const known = people.get(folded);
    if (known) return known.name;
  }
  const place = placeCalled(table, typed);
  return (place && trueNameOf(table, place)) ?? typed;
}

const namelessOnes = new Set(['someone', 'home', ...personsDeck.map((card) => fold(archetypeOf(card)))]);

export function isNameless(name: string): boolean {
  return namelessOnes.has(fold(name));
}

function strangerRefusal(table: FifthTable, who: string, about: string): string | undefined {
  const place = placeCalled(table, about);
  if (fold(about) === fold(who)) return `${who}'s sheet is for other people. Name someone else.`;
  if (place && !trueNameOf(table, place))
    return `A place can be known only by its true name. Discover that of ${descriptorOf(table, place)} first.`;
  if (isNameless(personMeant(table, about)))
    return 'A person can be known only by her name. Give the name that she goes by.';
  if (sheetOf(table, who).people.size < peoplePerSheet) return undefined;
  return `${who} already knows ${peoplePerSheet} people. "forget" one of them to make room.`;
}

/** Why this cannot go on her sheet. */
export function writingRefusal(table: FifthTable, who: string, { about, suit, text }: Item, key = 'about'): Refusal {
  const { owed } = sheetOf(table, who);
  if (owed) return `${who} must first "forget" ${counted(owed, 'item')}.`;
  const person = acquaintanceOf(table, who, about);
  if (!person) return refuseAt(strangerRefusal(table, who, about), key);
  if (text.trim() && itemsOf(person).some((item) => fold(item) === fold(text)))
    return `${who} already knows that about ${about}. Write down something new.`;
  if (person.items[suit].length < slotsPerSuit) return undefined;
  return refuseAt(
    `Both slots for ${about}'s ${needCardOf(table, suit).aspect} are full. Choose another suit, or forget one.`,
    'suit',
  );
}

const knowing = 'knowing ';

/** The question of each place that a character knows is on her list wherever she is (p. 48). */
export function listPlaceQuestions(table: FifthTable): void {
  const { encounter } = table;
  if (!encounter) return;
  encounter.questions = encounter.questions.filter(({ source }) => !source.startsWith(knowing));
  for (const who of table.cast) {
    for (const person of sheetOf(table, who).people.values()) {
      const text = depthOf(person) && placeCards.get(person.place ?? person.namesake ?? '')?.question;
      if (text) encounter.questions.push({ text, source: knowing + nameOf(table, person), cost: 1, who });
    }
  }
}

export function inscribe(table: FifthTable, who: string, { about, suit, text }: Item): Acquaintance {
  let person = acquaintanceOf(table, who, about);
  if (!person) {
    const items = { clubs: [], hearts: [], diamonds: [], spades: [] };
    person = { name: about, place: placeCalled(table, about), items, helped: 0 };
    if (!person.place && table.game && !hasEntered(table, about)) person.namesake = placeOfName(table, about);
    takeSheet(table, who).people.set(keyOf(table, about), person);
  }
  person.items[suit].push(text);
  return person;
}

export function writeDown(table: FifthTable, who: string, item: Item): void {
  const { about, suit, text } = item;
  const before = howWellKnown(table, who, about);
  const depth = depthOf(inscribe(table, who, item));
  emit(table, 'learned', { who, about, suit, text });
  if (depth === before) return;
  const well = depth === slotsPerSuit;
  emit(
    table,
    'came-to-know',
    { who, about, well },
    sentence(`${who} now knows ${asObject(about)}${well ? ' well' : ''}`),
    well ? `${who} has come to know ${asKnown(about)} well.` : undefined,
  );
  listPlaceQuestions(table);
}

/** She may `recall` this many more items. */
export function grantItems(table: FifthTable, who: string, count: number): void {
  const sheet = takeSheet(table, who);
  sheet.unwritten = Math.min(slotsPerSheet, sheet.unwritten + count);
}

/** She must `forget` this many items. What her sheet is short of comes out of those still unwritten. */
export function demandForgetting(table: FifthTable, who: string, count: number): void {
  const sheet = takeSheet(table, who);
  const due = sheet.owed + count;
  sheet.owed = Math.min([...sheet.people.values()].flatMap(itemsOf).length, due);
  sheet.unwritten = Math.max(0, sheet.unwritten - (due - sheet.owed));
}

/** The places that a character could become the ancestor of. */
export function restingPlaces(table: FifthTable, who: string): Place[] {
  return [...sheetOf(table, who).people.values()].flatMap((person) => {
    const place = person.place ?? person.namesake;
    return place && depthOf(person) === slotsPerSuit && !table.family.places.get(place)?.ancestor ? place : [];
  });
}
