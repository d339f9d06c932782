import { count, declareEvents, fact, text, truth } from '../../kernel/events';

const journey = { destination: text, days: count, party: fact<string[]>(), pace: text, homeward: truth };

export const { events, emit } = declareEvents({
  'journey-started': { means: 'A party sets out', facts: journey },
  'journey-delayed': { means: 'The journey deck gains a card', facts: { destination: text } },
  'reminded-of-home': { means: 'The road recalls a named place', facts: { who: text, place: text } },
  rested: { means: 'The party rests', facts: { gathered: count } },
  'journey-arrived': { means: 'The party reaches its destination', facts: journey },
  'journey-returned': { means: 'The party comes home', facts: { ...journey, daysOut: count } },
  'journey-abandoned': { means: 'A journey is given up', facts: journey },
});
