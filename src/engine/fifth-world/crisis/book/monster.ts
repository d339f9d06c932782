// The names and the mysteries' questions are game data from The Fifth World (pp. 61-62), CC BY-SA 4.0. See CREDITS.md.
import type { Chapter } from './chapter';

const crisis = 'monster';
const whatSort = 'What sort of monster stalks our territory?';

export const monster: Chapter = {
  crises: {
    monster: {
      title: 'The Monster',
      text: "The riddles and signs add up: something monstrous has moved into the family's land, and it will take people.",
      page: 61,
      suit: 'spades',
      tasks: {
        nature: { title: 'Learn what it is', mystery: whatSort },
        weakness: {
          title: 'Learn how to defeat it',
          after: ['nature'],
          mystery: 'How can we defeat it?',
          paths: { quest: 'A journey of 100 miles', weapon: 'Making a weapon' },
        },
        fetching: { title: 'Fetch what is needed, and return', path: 'quest', journey: { days: 4 } },
        forging: { title: 'Make the weapon', path: 'weapon', endeavor: { scale: 'medium' } },
        slaying: {
          title: 'Hunt the monster',
          after: ['fetching', 'forging'],
          hunt: { prey: 'the monster', 'known-well': true },
        },
      },
      fails: [
        {
          if: 'taken >= 5',
          text: 'With a fifth person taken, the monster leaves. The family lives in fear of its return.',
          story: 'The monster leaves, and the family lives in fear of its return',
        },
      ],
      ends: [{ set: 'found' }, { call: 'rescue', amount: 'missing' }],
    },
  },
  tracks: {
    taken: { text: 'When a fifth person goes missing, the crisis fails.', max: 5, crisis },
    missing: { text: 'Declare a hunt for each, to learn what became of her.', holds: 'names', crisis },
    slain: { holds: 'names', crisis },
    found: { holds: 'word', hidden: true, crisis },
  },
  tables: {
    stalking: {
      title: 'Does the monster strike?',
      text: 'After each round, draw a need card. On spades, one of the family goes missing.',
      page: 61,
      crisis,
      rows: [
        { cards: ['spades'], text: 'The monster strikes.', effects: [{ call: 'vanish' }] },
        { cards: ['else'], text: 'Everyone comes home.' },
      ],
    },
    'what-became': {
      page: 61,
      crisis,
      rows: [
        {
          cards: ['black'],
          text: 'The monster has killed {rescue}.',
          story: 'The monster has killed {rescue}',
          effects: [{ add: 'slain', name: 'rescue' }, { die: 'rescue' }],
        },
        {
          cards: ['red'],
          text: '{rescue} is alive, and badly shaken.',
          story: '{rescue} turned out to be alive, and badly shaken',
          effects: [
            { if: 'rescue.alive', say: '{rescue} now bears four scars.' },
            { scar: 'rescue', amount: '4 - rescue.scars' },
            { if: 'crisis and "nature" not in crisis.done', clue: whatSort, text: 'What {rescue} saw' },
          ],
        },
      ],
    },
  },
  moves: {
    vanish: {
      title: 'Choose a family member who goes missing',
      text: "She can be hunted for from the next setup. A player's character leaves the table, and cannot be played until she is found.",
      page: 61,
      crisis,
      when: ['called'],
      fields: { vanish: { kind: 'name', title: 'Who goes missing' } },
      conditions: [
        { if: 'vanish not in missing', else: '{vanish} is already missing. Choose someone else' },
        { if: 'vanish not in slain and vanish not in departed', else: '{vanish} has died. Choose someone living' },
        { if: 'vanish.living', else: '{vanish} is dead or missing. Choose someone else', lenient: true },
        {
          if: 'not vanish.away',
          else: '{vanish} is away on a journey, beyond its reach. Choose someone at home',
          lenient: true,
        },
      ],
      effects: [{ add: 'missing', name: 'vanish' }, { add: 'taken' }, { withdraw: 'vanish' }],
      log: '{vanish} goes missing',
      story: 'The monster takes {vanish}',
    },
    rescue: {
      title: 'Draw for what became of someone missing',
      text: "On a black card she is dead. On a red one she lives: a player's character with four scars, and with a true clue if nobody knows yet what the monster is. Draw when a hunt reaches her, or when the crisis ends.",
      page: 61,
      crisis,
      when: ['called'],
      fields: { rescue: { kind: 'name', title: 'Who is found', from: 'missing' } },
      conditions: [{ if: 'not found or rescue is found', else: 'It is {found} who has been found' }],
      effects: [{ take: 'missing', name: 'rescue' }, { restore: 'rescue' }, { 'call-off': 'rescue' }],
      draws: 'what-became',
      log: '{rescue} is found',
    },
  },
  reactions: [
    { on: 'round-ended', crisis, effects: [{ draw: 'stalking' }] },
    {
      on: 'other',
      crisis,
      if: 'other in missing and other not in hunts',
      refuse: '{other} is missing. Declare a hunt for her at the next setup',
    },
    {
      on: 'other',
      crisis,
      if: 'encounter.other in missing and encounter.hunt is "found"',
      effects: [{ set: 'found', to: 'encounter.other' }, { call: 'rescue' }],
    },
  ],
};
