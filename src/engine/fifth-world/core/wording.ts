/*
 * The game's words as this game's bundles have them. They are only ever shown: the table and the file keep cards, and
 * the book's own words, so that a saga means the same whatever it is told in.
 */
import type { Card, Suit } from '../../kernel/cards';
import type { Option } from '../../kernel/fields';
import { fold, inMidSentence } from '../../kernel/spelling';
import { archetypeOf, personCards, type PersonCard } from '../book/persons';
import { placeCards, type PlaceCard } from '../book/places';
import { bookQuestions, ritualPhrases, type PhraseId } from '../book/wording';
import type { FifthTable, Person, Place } from './table';
import { needs } from '../book/questions';

/** What a bundle calls a place, as it stands in a sentence. */
export function rewordedPlace({ wording }: FifthTable, place: Place): string | undefined {
  const name = wording?.get(`places/${place}/name`);
  return name && inMidSentence(name);
}

/** The place that a bundle calls so. */
export function placeReworded(table: FifthTable, typed: string, folding = fold): Place | undefined {
  if (!table.wording?.size) return undefined;
  const isMeant = (name?: string): boolean => name !== undefined && folding(name) === folding(typed);
  return [...placeCards.keys()].find((card) => isMeant(rewordedPlace(table, card)));
}

/** Without a full stop, as the start of "… to gather awareness". */
export function rewordedGathering({ wording }: FifthTable, place: Place): string | undefined {
  return wording?.get(`places/${place}/gathering`)?.replace(/\.$/, '');
}

export function placeCardOf(table: FifthTable, place: Place): PlaceCard | undefined {
  const [printed, { wording }] = [placeCards.get(place), table];
  if (!printed || !wording) return printed;
  const text = (key: string): string | undefined => wording.get(`places/${place}/${key}`);
  return {
    descriptor: text('name') ?? printed.descriptor,
    set: text('set') ?? printed.set,
    gathering: rewordedGathering(table, place) ?? printed.gathering,
    opening: text('opening') ?? printed.opening,
    question: text('question') ?? printed.question,
  };
}

export function personCardOf({ wording }: FifthTable, card: Card): PersonCard | undefined {
  const printed = personCards.get(card);
  if (!printed || !wording) return printed;
  const text = (key: string): string | undefined => wording.get(`persons/${card}/${key}`);
  return {
    archetype: inMidSentence(text('name') ?? printed.archetype),
    meaning: text('meaning') ?? printed.meaning,
    concepts: text('concepts') ?? printed.concepts,
  };
}

/** "the Storyteller". */
export function personCardName(table: FifthTable, card: Card): string {
  return personCardOf(table, card)?.archetype ?? card;
}

export function needCardOf({ wording }: FifthTable, suit: Suit): Record<'aspect' | 'life' | 'examples', string> {
  const { aspect, life, examples } = needs[suit];
  const text = (key: string): string | undefined => wording?.get(`needs/${suit}/${key}`);
  return { aspect: text('name') ?? aspect, life, examples: text('examples') ?? examples };
}

/** Whether she was turned up and never named. */
export function goesByCard({ name, card }: Pick<Person, 'name' | 'card'>): boolean {
  return card !== undefined && name === archetypeOf(card);
}

/** A secondary character's name, or what her card is called if she has no other. */
export function personInWords(table: FifthTable, name: string): string {
  const card = table.wording && table.persons.find((person) => person.name === name && goesByCard(person))?.card;
  return card ? personCardName(table, card) : name;
}

export function personOptions(table: FifthTable, names: string[]): Option[] {
  return names.map((value) => ({ value, label: personInWords(table, value) }));
}

/** The other way round: the name that the table keeps for whoever is shown by this one. */
export function personMeant(table: FifthTable, typed: string): string {
  if (!table.wording || table.persons.some(({ name }) => fold(name) === fold(typed))) return typed;
  return table.persons.find(({ name }) => fold(personInWords(table, name)) === fold(typed))?.name ?? typed;
}

const questionKeys = new Map([
  ...Object.entries(bookQuestions).map(([id, text]) => [text, `questions/${id}`] as const),
  ...[...placeCards].map(([card, { question }]) => [question, `places/${card}/question`] as const),
]);

/** Takes a question in the book's words. Any other stays as it is. */
export function questionInWords({ wording }: FifthTable, question: string): string {
  return wording?.get(questionKeys.get(question) ?? '') ?? question;
}

export const phraseBlank = /\{\s*([^{}]*?)\s*\}/g;

export function rewordedPhrase({ wording }: FifthTable, id: PhraseId): string | undefined {
  return wording?.get(`phrases/${id}`);
}

/** A ritual phrase, with its blanks filled in. */
export function phraseOf(table: FifthTable, id: PhraseId, blanks?: { place?: string; their?: string }): string {
  const phrase = rewordedPhrase(table, id) ?? ritualPhrases[id];
  return blanks ? phrase.replace(phraseBlank, (_, blank: 'place' | 'their') => blanks[blank] ?? '') : phrase;
}

/** "It happened at…" */
export function openScenePhrase(table: FifthTable): string {
  return phraseOf(table, 'scene', { place: '…' }).replace(/ ?…\.?$/, '…');
}
