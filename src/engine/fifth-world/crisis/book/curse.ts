// The names and the mysteries' questions are game data from The Fifth World (pp. 57-58), CC BY-SA 4.0. See CREDITS.md.
import type { Chapter } from './chapter';

const crisis = 'curse';

function plea(what: string): NonNullable<Chapter['crises']>[string]['tasks'][string] {
  return {
    title: `Appeal for ${what}`,
    text: 'Succeed once at each of the three sacred places: the 8, 9 and 10 of clubs.',
    path: 'cleansing',
    on: 'appeal-succeeded',
    if: 'place.set is sacred',
    times: 3,
    different: 'place',
    ask: `Was that an appeal for ${what}?`,
  };
}

export const curse: Chapter = {
  crises: {
    curse: {
      title: 'The Curse',
      text: 'So many spiritual needs are no accident. Someone has cursed the family, and it must learn who, and why.',
      page: 57,
      suit: 'clubs',
      begins: [{ set: 'power', to: 'needs' }],
      tasks: {
        truth: { title: 'Learn what the curse is', mystery: 'What curse lies upon our family?' },
        remedy: {
          title: 'Learn how to break it',
          after: ['truth'],
          mystery: 'How can we break this curse?',
          paths: { cleansing: 'The cleansing ritual', sorcerer: 'Hunting the sorcerer' },
        },
        understanding: plea('understanding'),
        mercy: plea('mercy'),
        forgiveness: plea('forgiveness'),
        amends: { title: 'Make amends', path: 'cleansing', endeavor: { scale: 'large', clubs: 4 } },
        culprit: { title: 'Learn who laid it', path: 'sorcerer', mystery: 'Who cursed us?' },
        preparation: {
          title: 'Prepare for the hunt',
          text: 'Succeed in an appeal to a place of clubs.',
          path: 'sorcerer',
          after: ['culprit'],
          on: 'appeal-succeeded',
          if: 'place.suit is clubs',
          ask: 'Was that an appeal to the place itself, to prepare for the hunt?',
        },
        pursuit: {
          title: 'Hunt the sorcerer down',
          path: 'sorcerer',
          after: ['preparation'],
          hunt: { prey: 'the sorcerer' },
        },
        confrontation: {
          title: 'Confront the curse',
          text: 'Face the curse, or the fear that lingers after it.',
          path: 'sorcerer',
          after: ['pursuit'],
          appeal: 'the curse',
        },
      },
      fails: [
        {
          if: 'power >= 15',
          text: 'The curse is too strong, and the family offers tribute. To whom, and what does it cost?',
          story: 'It offers tribute, and that leaves its scars',
          effects: [{ if: 'cast.alive', say: 'The tribute leaves a scar on {cast.alive}.' }, { scar: 'cast' }],
        },
      ],
    },
  },
  tracks: {
    power: {
      title: 'Power',
      text: 'At 15 the family offers tribute, and the whole cast takes a scar.',
      max: 15,
      crisis,
    },
  },
  tables: {
    omen: {
      title: 'An omen of the curse',
      text: 'After each encounter, draw a need card. Clubs brings an ominous sign, and the curse gains one power.',
      page: 57,
      crisis,
      rows: [
        {
          cards: ['clubs'],
          story: 'The curse grows stronger',
          effects: [
            { add: 'power' },
            { say: "The curse's power rises to {power}. What ominous sign is found, and by whom?" },
          ],
        },
        { cards: ['else'], text: 'No sign appears.' },
      ],
    },
  },
  moves: {
    ceremony: {
      title: 'Perform a ceremony',
      text: 'At one of the three sacred places, each moment of awareness spent takes one power from the curse.',
      page: 57,
      crisis,
      when: ['encounter'],
      fields: { ceremony: { kind: 'number', title: 'How much awareness is spent', min: 1, max: 5 } },
      conditions: [
        { if: 'here.set is sacred', else: 'A ceremony takes a sacred place: the 8, 9 or 10 of clubs' },
        { if: 'ceremony <= power', else: 'The curse has only {power} power. Spend no more than that' },
      ],
      costs: { awareness: 'ceremony' },
      effects: [{ take: 'power', amount: 'ceremony' }],
      log: "{who} performs a ceremony, and the curse's power falls by {ceremony}",
      story: '{who} performs a ceremony, and the curse weakens',
      eagerness: 4,
    },
  },
  reactions: [{ on: 'encounter-ended', crisis, effects: [{ draw: 'omen' }] }],
};
