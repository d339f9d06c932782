import { declareEvents, text } from '../kernel/events';
import { partyEvents } from '../party/events';

const who = text;

export const { events, emit, on } = declareEvents({
  ...partyEvents,
  exhausted: { means: 'A Grit Die is used up', facts: { who } },
  'grit-regained': { means: 'Rest makes a Grit Die larger', facts: { who } },
  rested: { means: 'A long rest lifts Disadvantage', facts: { who } },
  downed: { means: 'A drifter is at 0 HP', facts: { who } },
  beaten: { means: 'A creature or group has no HP or nobody left', facts: { who } },
  'fought-on': { means: 'An enemy whose morale broke stays in the fight', facts: { who: text } },
  shaken: { means: 'Harm calls for a morale check', facts: { who } },
  'cards-read': { means: 'A morale or commune check is settled', facts: { who, check: text, verdict: text } },
  shuffled: { means: 'The Fate Deck runs out, and is shuffled', facts: {} },
});
