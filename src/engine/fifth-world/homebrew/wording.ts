import type { Static, TSchema, TString } from '@sinclair/typebox';
import type { Suit } from '../../kernel/cards';
import type { Path } from '../../kernel/problem';
import type { Bundle } from '../../kernel/rule-set';
import { isInPlay } from '../../kernel/rulebook';
import { suitShape, byNameShape, cardShape, choiceShape, nameShape, sheetShape } from '../../kernel/shapes';
import { personCards, personsDeck } from '../book/persons';
import { homeGathering, placeCards, placesDeck, placeSets } from '../book/places';
import { type PhraseId, bookQuestions, drawingNames, ritualPhrases } from '../book/wording';
import type { FifthTable } from '../core/table';
import { needs } from '../book/questions';

const gathering = nameShape('What a character does there to gather awareness, such as Mend a net');

function inPlaceOf(originals: Record<string, string>): Record<string, TString> {
  return Object.fromEntries(Object.entries(originals).map(([id, text]) => [id, nameShape(`In place of “${text}”`)]));
}

function cardOf(deck: string, cards: readonly string[]): TSchema {
  const what = `card of the ${deck} deck`;
  return { ...cardShape(`A ${what}`, cards), 'x-otherwise': `is not a ${what}` };
}

const picture = {
  drawing: choiceShape("One of Fifth's drawings, by the book's name for its place", [...drawingNames.keys()], {
    'x-synonyms': Object.fromEntries([...drawingNames].map(([name, place]) => [place, name])),
  }),
  outline: nameShape('A drawing of your own: the data of one SVG path, in a box 60 wide and 40 high'),
};

export const wordingShape = sheetShape("Other words for the game's cards, questions and ritual phrases", {
  places: byNameShape(
    'Places, by card',
    cardOf('places', placesDeck),
    sheetShape('What is on the card instead', {
      name: nameShape('Its name as it stands in a sentence, with any article: the Kelp Forest'),
      opening: nameShape("The question that is answered at a game's first encounter there"),
      question: nameShape('The question that its true name lets you ask'),
      gathering,
      ...picture,
    }),
  ),
  home: sheetShape('Home, which has no card', { gathering, ...picture }),
  sets: byNameShape(
    "Sets of three places, by the book's name",
    choiceShape('A set', placeSets, { 'x-otherwise': 'is not a set of places' }),
    sheetShape('What its three cards say instead', { name: nameShape('The name of the set'), gathering }),
  ),
  persons: byNameShape(
    'Persons, by card',
    cardOf('persons', personsDeck),
    sheetShape('What is on the card instead', {
      name: nameShape('Her name as it stands in a sentence, with any article: the Pilot'),
      meaning: nameShape('What the card stands for'),
      concepts: nameShape('Who she might be, in one line'),
    }),
  ),
  needs: byNameShape(
    'The cards of the needs deck, by suit',
    { ...suitShape('A suit'), 'x-otherwise': 'is not a suit' },
    sheetShape('What is on the card instead', {
      name: nameShape('In place of spirit, heart, body or mind'),
      examples: nameShape('What such a need might be, in one line'),
    }),
  ),
  questions: sheetShape('The questions that are on no card', inPlaceOf(bookQuestions)),
  phrases: sheetShape('The ritual phrases', inPlaceOf(ritualPhrases)),
});
export type WordingPart = Static<typeof wordingShape>;

/** One text of the game that a bundle replaces. */
export interface Replacement {
  /** As in `table.wording`: `places/7D/name`. */
  key: string;
  /** A drawing is the place that has it, or an outline. */
  text: string;
  path: Path;
}

function within(owner: string, path: Path, part: Record<string, string | undefined> = {}): Replacement[] {
  return Object.entries(part).map(([key, text = '']) => ({
    key: `${owner}/${key === 'outline' ? 'drawing' : key}`,
    text: key === 'drawing' ? (drawingNames.get(text) ?? text) : text,
    path: ['wording', ...path, key],
  }));
}

/** A set stands for its three places, and comes first, so that what is said of one place wins. */
export function replacementsIn(wording: WordingPart = {}): Replacement[] {
  const ofSets = [...placeCards].flatMap(([card, { set }]) =>
    within(`places/${card}`, ['sets', set.toLowerCase()], wording.sets?.[set.toLowerCase()]).map((one) => ({
      ...one,
      key: one.key.replace(/name$/, 'set'),
    })),
  );
  const ofCards = (['places', 'persons', 'needs'] as const).flatMap((deck) =>
    Object.entries(wording[deck] ?? {}).flatMap(([card, part]) => within(`${deck}/${card}`, [deck, card], part)),
  );
  return [
    ...ofSets,
    ...ofCards,
    ...within('places/home', ['home'], wording.home),
    ...within('questions', ['questions'], wording.questions),
    ...within('phrases', ['phrases'], wording.phrases),
  ];
}

/** The book's text under a key. */
export function originalOf(key: string): string {
  const [kind, id = '', part = ''] = key.split('/');
  if (kind === 'questions') return bookQuestions[id] ?? '';
  if (kind === 'phrases') return ritualPhrases[id as PhraseId];
  if (kind === 'needs') return needs[id as Suit][part === 'name' ? 'aspect' : 'examples'];
  const [place, person] = [placeCards.get(id), personCards.get(id)];
  const name = place?.descriptor ?? person?.archetype;
  const printed: Record<string, string | undefined> = { gathering: homeGathering, ...place, ...person, name };
  return part === 'drawing' ? id : (printed[part] ?? '');
}

const partsInWords: Record<string, string> = { opening: 'opening question', gathering: 'gathering prompt' };

/** "the opening question of 7D". */
export function replacedInWords(key: string): string {
  const [, id, part] = key.split('/');
  return part ? `the ${partsInWords[part] ?? part} of ${id}` : `“${originalOf(key)}”`;
}

/** The bundle, which now lays its words on the table for the creation and for each game that uses it. */
export function withWording<Stated extends Bundle<FifthTable>>(bundle: Stated, wording?: WordingPart): Stated {
  if (!wording) return bundle;
  const texts = replacementsIn(wording).map(({ key, text }) => [key, text] as const);
  const lay = (table: FifthTable): void => {
    if (isInPlay(table, bundle)) table.wording = new Map([...(table.wording ?? []), ...texts]);
  };
  return {
    ...bundle,
    open: (table, sheets) => {
      lay(table);
      return bundle.open?.(table, sheets);
    },
    startGame: (table, header) => {
      lay(table);
      return bundle.startGame?.(table, header);
    },
  };
}
