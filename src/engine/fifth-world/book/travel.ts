// Game data from The Fifth World (pp. 54-55), CC BY-SA 4.0. See CREDITS.md.
import { cardsOf, numberRanks, type Card } from '../../kernel/cards';

const talk = [
  'Ask a fellow traveler what she believes about the spirits.',
  'Share a belief you have about the spirits with another traveler.',
  'Pose a moral dilemma to a fellow traveler.',
  'Ask a fellow traveler about her romantic relationships.',
  'Share how you feel with another traveler.',
  'Tell a fellow traveler about your romantic relationships.',
  'Ask a fellow traveler a philosophical question.',
  'Tell a fellow traveler about something you know.',
  'Pose a riddle or tell a joke.',
];

const meetings = [
  'scouts who warn you against trespassing in their territory',
  'a magician who says she must ritually purify you before you proceed',
  'emissaries from a family that does not trust you',
  "a scout who offers to lead you through his family's territory",
  'a family that welcomes you to stay the night with them',
  'a young man who challenges you to a friendly contest',
  'a merchant',
  'a traveling bard',
  'a wanderer',
  'a difficult path',
  'a dangerous path',
  'a challenging climb',
  'a storm',
  'a flood',
  'intense heat',
  'a dangerous predator',
  'a majestic creature',
  'a territorial beast',
];

const sights = [
  'the animal tracks you encounter',
  'the bird songs you hear',
  'the animal you glimpse',
  'the foliage surrounding you',
  'the plants you smell',
  'the tree that amazed you',
  'the lay of the land around you',
  'the sky above you',
  'the ruins you pass',
];

export interface TravelCard {
  instruction: string;
  /** The Other that a red card brings. */
  other?: string;
}

const entries: TravelCard[] = [
  ...talk.map((instruction) => ({ instruction })),
  ...meetings.map((other) => ({ instruction: `You encounter ${other}.`, other })),
  ...sights.map((sight) => ({ instruction: `Briefly describe ${sight}.` })),
];

/** From 2 to 10 of clubs, hearts, diamonds and spades. */
export const travelDeck: readonly Card[] = cardsOf(numberRanks);

export const travelCards: ReadonlyMap<Card, TravelCard> = new Map(
  entries.map((entry, index) => [travelDeck[index] ?? '', entry]),
);

export const destinationCard: Card = 'AH';
