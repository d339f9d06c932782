import type { Static } from '@sinclair/typebox';
import { personsDeck } from '../../book/persons';
import { placesDeck } from '../../book/places';
import { stances } from '../../book/questions';
import { stanceSynonyms } from '../../core/sheets';
import {
  byNameShape,
  cardShape,
  choiceShape,
  listShape,
  nameShape,
  numberShape,
  sheetShape,
  wordsShape,
} from '../../../kernel/shapes';
import { byIdShape, effectsShape, formulaShape, partShape, referenceShape, textShape } from '../shapes';

const value = partShape(
  'A value that customs can reflect and characters can hold highest',
  { question: nameShape('The question that it lets a character ask') },
  { text: wordsShape('What it means') },
);

const setback = sheetShape("Something more that the Other's player can choose when an appeal fails", {
  title: nameShape('What the table calls it'),
  text: wordsShape('What goes wrong, in a few words for its button'),
  if: formulaShape('It can be chosen only if this holds'),
  effects: effectsShape('What it does. "who" is the main character'),
  log: textShape('Its sentence in the log'),
  story: textShape('Its sentence in the story edition of the book'),
});

const side = sheetShape('One end of the spectrum', {
  name: nameShape('A word for it'),
  meaning: nameShape('What the family did, if the marker is on this side'),
  prompt: nameShape('The question that a custom of this side answers'),
  examples: byNameShape(
    'Example customs for the coach, by value',
    referenceShape('value', 'A value'),
    nameShape('What the family does'),
  ),
});

const era = sheetShape("An era of the family's history. What is left out stays as the book has it", {
  name: nameShape('What the era is called'),
  setting: nameShape('What those years were like'),
  question: nameShape('What the players answer as they push the marker'),
  opening: nameShape('Its first sentence in the story edition of the book'),
  left: side,
  right: side,
});

const eras = sheetShape("Other prompts for the four eras of the family's history", {
  first: era,
  second: era,
  third: era,
  fourth: era,
});

/** The keys of `eras`, in order. */
export const eraKeys = ['first', 'second', 'third', 'fourth'] as const;

const ancestor = nameShape('Its ancestor');

const custom = partShape(
  'A custom of the family',
  { value: referenceShape('value', 'The value that it reflects') },
  { ancestor, era: numberShape('The era that it comes from', 1, 4), text: wordsShape('What the family does') },
);

const character = partShape(
  'A character who is ready to play',
  { card: cardShape('Her card from the persons deck', personsDeck) },
  {
    pronouns: nameShape('Pronouns, such as she/her'),
    age: numberShape('Dots on the ageing track, of about twelve years each', 0, 10),
    custom: nameShape('The custom that matters most to her'),
    stance: choiceShape('How she relates to that custom', stances, stanceSynonyms),
    value: referenceShape('value', 'The value that she holds highest'),
    look: wordsShape('How she looks, and what she is known for'),
    parents: listShape('Her parents, who need not be characters', nameShape('A name')),
    partners: listShape('Her partners, who need not be characters', nameShape('A name')),
  },
);

const starter = partShape(
  'The family that Quick start gives, in place of the usual one',
  {
    name: nameShape("The family's name"),
    customs: byNameShape('Its customs, by name', nameShape('A custom'), custom),
    characters: byNameShape('One for each player, in this order; six serve any table', nameShape('A name'), character),
  },
  {
    text: wordsShape('Who they are, for a group that is deciding'),
    places: byNameShape(
      'The places whose true names it knows, by card',
      cardShape('A place', placesDeck),
      partShape('A named place', { name: nameShape('Its true name') }, { ancestor }),
    ),
  },
);

/** The keys of a bundle that add to the setting. */
export const playsetKeys = {
  values: byIdShape('value', "Values beside the book's five, each by the word that sheets use for it", value),
  setbacks: byIdShape('setback', "Setbacks beside the book's five, each by the word that a saga uses for it", setback),
  eras,
  starter,
};

export type SetbackPart = Static<typeof setback>;
export type StarterPart = Static<typeof starter>;
