import type { Suit } from '../../kernel/cards';
import { count, declareEvents, fact, kernelEvents, maybeText, text, truth } from '../../kernel/events';

const who = text;
const appeal = { who, other: maybeText, place: text };

export const { events, emit, on } = declareEvents({
  ...kernelEvents,
  seated: { means: 'A character joins the game', facts: { who, first: truth } },
  'setup-ended': { means: 'The whole cast has begun', facts: {} },
  helped: { means: 'One character pays for another', facts: { who, whom: text } },
  relented: { means: 'The main character gives up an action', facts: { who, action: count } },
  scarred: { means: 'A character takes a scar', facts: { who, scars: count } },
  died: { means: 'A character leaves the story', facts: { who } },
  'appeal-succeeded': { means: 'An appeal succeeds', facts: { ...appeal, need: fact<Suit | undefined>() } },
  'appeal-failed': { means: 'An appeal fails', facts: { ...appeal, setback: text } },
  'encounter-ended': { means: 'An encounter is closed', facts: { who, place: text } },
  'turn-ended': { means: 'The turn passes', facts: { who: maybeText } },
  'round-ended': { means: 'Everyone has had a turn', facts: { round: count } },
  'need-met': { means: 'A need is met', facts: { suit: fact<Suit | undefined>(), text: maybeText, game: count } },
  'place-named': { means: 'A true name is discovered', facts: { place: text, name: text } },
  'game-ended': { means: 'A game ends', facts: {} },
  'milestone-reached': { means: 'A milestone is reached', facts: { title: text, unlocks: fact<string[]>() } },
  told: { means: 'A bundle tells the table something', facts: { bundle: text } },
  'thread-opened': { means: 'An effect opens a thread', facts: { thread: text } },
  'thread-closed': { means: 'An effect settles a thread', facts: { thread: text } },
  'sent-away': { means: 'An effect moves someone', facts: { who, place: text } },
  'clue-given': { means: 'An effect gives a clue', facts: { question: text } },
});
