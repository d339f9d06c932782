import { declareEvents, text, truth } from '../../kernel/events';

export const { events, emit } = declareEvents({
  learned: { means: 'A character learns something', facts: { who: text, about: text, suit: text, text } },
  'came-to-know': { means: 'She now knows someone, or knows her well', facts: { who: text, about: text, well: truth } },
  'help-repaid': { means: 'A helper regains her awareness', facts: { who: text, whom: text } },
  'became-ancestor': { means: 'A character becomes the ancestor of a place', facts: { who: text, place: text } },
});
