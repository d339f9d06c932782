// Game data from The Fifth World (pp. 14-17), CC BY-SA 4.0. See CREDITS.md.
import type { Card } from '../../kernel/cards';

export interface PlaceCard {
  descriptor: string;
  set: string;
  /** What a character does here to gather awareness. */
  gathering: string;
  /** Answered at a game's first encounter here. */
  opening: string;
  /** May be asked here once the place's true name is known. */
  question: string;
}

type Row = [card: Card, descriptor: string, opening: string, question: string];

function set(name: string, gathering: string, rows: Row[]): [Card, PlaceCard][] {
  return rows.map(([card, descriptor, opening, question]) => [
    card,
    { descriptor, set: name, gathering, opening, question },
  ]);
}

// prettier-ignore
export const placeCards: ReadonlyMap<Card, PlaceCard> = new Map([
  ...set('Otherworldly', 'Make a promise to someone who lives here', [
    ['2C', 'Portal to the Other World', 'To what other world does this place connect?', 'What does the other world want from you?'],
    ['3C', "The Magician's Hut", 'What kind of power dwells here?', 'What debt do you owe?'],
    ['4C', 'Place of Restless Spirits', 'What haunts this place?', 'What torments you?'],
  ]),
  ...set('Honored', 'Make an offering', [
    ['5C', 'Abode of the Spirits', 'What manner of spirits make their home here?', 'What do the spirits want from you?'],
    ['6C', 'Natural Wonder', 'What makes this place so astonishing?', 'What do you believe in?'],
    ['7C', 'Shrine', 'What do you honor at this shrine?', 'Whom do you serve?'],
  ]),
  ...set('Sacred', 'Perform a religious ceremony', [
    ['8C', 'Heart of the Wild', 'How did this survive the old world unscathed?', 'What do you fear in yourself?'],
    ['9C', 'Consecrated Ground', 'What makes this place sacred?', 'What do you hold sacred?'],
    ['10C', 'Axis Mundi', 'What marks this as the center of the universe?', 'What does your life revolve around?'],
  ]),
  ...set('Melancholy', 'Express your sadness', [
    ['2H', 'Desolation', 'Why does so little grow here?', 'What do you grieve for?'],
    ['3H', 'Solitude', 'What makes this place so secluded?', 'When do you feel alone?'],
    ['4H', 'Ruin', 'What stood here before it fell into ruin?', 'What have you lost?'],
  ]),
  ...set('Unquiet', 'Spot an impending danger', [
    ['5H', 'Watchtower', 'What here does your family keep vigil over?', 'What makes you wary?'],
    ['6H', 'An Ominous Place', 'What frightens you about this place?', 'What do you fear?'],
    ['7H', "Scout's Nest", 'Why do your scouts camp here?', 'What worries you?'],
  ]),
  ...set('Joyful', 'Express your joy', [
    ['8H', 'Playground', 'What sort of games do you play here?', 'What brings you joy?'],
    ['9H', 'Overlook', 'What can you see from here?', 'What fills you with awe?'],
    ['10H', 'Tryst', 'Whom would you hope to meet here?', 'Whom do you love?'],
  ]),
  ...set('Dangerous', 'Take a risk', [
    ['2D', "A Predator's Territory", 'What predator claims this place?', 'Do you think of yourself as predator or prey?'],
    ['3D', 'Ambush Site', 'What makes this a good spot for an ambush?', 'What threatens you?'],
    ['4D', 'Contested Ground', 'What disagreement revolves around this place?', 'What enemies do you have?'],
  ]),
  ...set('Abundant', 'Eat or drink', [
    ['5D', 'Hunting Ground', 'What sort of animals do you hunt here?', 'What nourishes you?'],
    ['6D', 'Watering Hole', 'Where does the water here come from?', 'What sustains you?'],
    ['7D', 'Garden', 'What sort of plants do you grow here?', 'What must you protect?'],
  ]),
  ...set('Creative', 'Create something', [
    ['8D', 'A Place for Making Tools', 'What sort of tools do you make here?', 'What help do you need?'],
    ['9D', 'A Place for Making Art', 'What sort of art do you make here?', 'What beauty within you must you express?'],
    ['10D', 'A Place for Making Luxuries', 'What sort of luxuries do you make here?', 'What makes you feel wealthy?'],
  ]),
  ...set('Mysterious', 'Explore this place', [
    ['2S', 'Cave', 'What shaped this cave?', 'How do you relate to the earth?'],
    ['3S', 'Ancient Mystery', 'What mystery of the old world do you find here?', 'What do you wish you knew about the past?'],
    ['4S', 'Natural Mystery', 'What do you find here out of the ordinary?', 'What makes you curious?'],
  ]),
  ...set('Unforgotten', 'Learn something new', [
    ['5S', 'Archive', "How does this place record your family's history?", "What do you think of your family's history?"],
    ['6S', 'Burial Site', 'Who lies buried here?', 'What does death mean to you?'],
    ['7S', 'Monument', 'What does this monument commemorate?', 'How would you like others to remember you?'],
  ]),
  ...set('Storied', 'Hear a story told', [
    ['8S', 'A Secret Meeting Place', 'What secret society convenes here?', 'How do you relate to this secret society?'],
    ['9S', 'Historical Site', 'What happened here?', 'What does the past mean to you?'],
    ['10S', 'A Gallery', 'What sort of paintings do you find here?', 'What does this art mean to you?'],
  ]),
]);

/** The names of the sets, as a bundle writes them. */
export const placeSets = [...new Set([...placeCards.values()].map(({ set }) => set.toLowerCase()))];

export const homeGathering = 'Share a meal';

export const placesDeck: readonly Card[] = [...placeCards.keys()];

/** What a family asks of a place to discover its name (pp. 21, 43). */
export const namingQuestions = [
  'What story does this place tell in its geology?',
  'What story does this place tell in its ancient past?',
  'What story does this place tell in the Fifth World?',
  'What story does this place tell to our family?',
  'What name evokes all of these stories?',
];
