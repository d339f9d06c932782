import { declareEvents, maybeText, text, truth } from '../../kernel/events';

export const { events, emit } = declareEvents({
  'hunt-declared': { means: 'A hunt starts', facts: { prey: text, card: text, who: maybeText, knownWell: truth } },
  'trail-found': { means: 'A trail is found', facts: { prey: text, who: text, place: text } },
  'prey-found': { means: 'The prey is found', facts: { prey: text, who: text, knownWell: truth, place: text } },
  'prey-escaped': { means: 'The prey escapes', facts: { prey: text, who: text } },
  'hunt-succeeded': { means: 'A hunt succeeds', facts: { prey: text, who: text, knownWell: truth } },
  'hunt-lapsed': { means: 'A hunt ends for want of a trail', facts: { prey: text } },
  'hunt-abandoned': { means: 'A hunt is called off', facts: { prey: text } },
});
