// The names of the milestones are game data from The Fifth World (pp. 44-45), CC BY-SA 4.0. See CREDITS.md.
import type { BundleFile } from '../homebrew/format';

/** The book's six milestones, in the format that homebrew uses. */
export const bookMilestones: BundleFile = {
  id: 'milestones',
  name: 'Milestones',
  milestones: {
    welcome: {
      title: 'Welcome to the Fifth World',
      page: 44,
      conditions: [{ text: 'Play a game to its end.' }],
      unlocks: ['knowledge'],
    },
    'things-done': {
      title: 'Getting Things Done',
      page: 44,
      conditions: [
        {
          text: 'In one encounter, each of the other players pays for the main character. Playing alone, her kin do.',
          if: 'all-helped',
        },
      ],
      unlocks: ['endeavors'],
    },
    'hunt-begins': {
      title: 'The Hunt Begins',
      page: 44,
      requires: ['welcome'],
      conditions: [
        {
          text: 'Before an animal, carry through one action that both phrases raised to "very".',
          on: 'encounter-ended',
          if: '(encounter.form is animal or with-animal) and encounter.feat',
        },
      ],
      unlocks: ['hunt'],
    },
    'plot-thickens': {
      title: 'The Plot Thickens',
      page: 45,
      conditions: [
        {
          text: 'Win a confession from the Other with an appeal.',
          on: 'encounter-ended',
          if: 'confessed and encounter.appeal is succeeded',
        },
      ],
      unlocks: ['mystery'],
    },
    wanderlust: {
      title: 'Wanderlust',
      page: 45,
      conditions: [
        {
          text: 'End a game with two places in the row for each player.',
          if: 'places >= 2 * cast.players and cast.players > 0',
        },
      ],
      unlocks: ['journey'],
    },
    wheel: {
      title: 'Turning the Wheel',
      page: 45,
      requires: ['things-done', 'hunt-begins', 'plot-thickens', 'wanderlust'],
      conditions: [
        { text: 'Finish an endeavor.', on: 'endeavor-finished', within: 'saga' },
        { text: 'Succeed on a hunt.', on: 'hunt-succeeded', within: 'saga' },
        { text: 'Solve a mystery.', on: 'mystery-solved', within: 'saga' },
        { text: 'Return from a journey.', on: 'journey-returned', within: 'saga' },
      ],
      unlocks: ['crisis'],
    },
  },
  tracks: {
    'all-helped': { max: 1, resets: 'game', hidden: true },
    confessed: { max: 1, resets: 'encounter', hidden: true },
    'with-animal': { max: 1, resets: 'encounter', hidden: true },
  },
  moves: {
    confess: {
      title: 'Did the Other confess what she did? Yes',
      text: 'After an appeal that succeeded, say so if it made the Other confess. That reaches The Plot Thickens when the game ends.',
      page: 45,
      when: ['encounter'],
      conditions: [
        {
          if: '"The Plot Thickens" not in milestones',
          else: 'The Plot Thickens is already reached, so "say" is enough to tell it',
        },
        { if: 'encounter.appeal is succeeded', else: 'A confession only counts after an appeal that succeeded' },
        { if: 'not confessed', else: 'The confession is already written down' },
      ],
      effects: [{ add: 'confessed' }],
      log: '{encounter.other} confesses',
      story: '{main} hears a confession',
      eagerness: 1,
    },
    beast: {
      title: 'Was the Other an animal? Yes',
      text: 'If the Other was given no form, say afterwards that she is an animal. If one action before her was raised to "very" by both phrases, and done, that reaches The Hunt Begins when the game ends.',
      page: 44,
      when: ['encounter'],
      conditions: [
        {
          if: '"The Hunt Begins" not in milestones',
          else: 'The Hunt Begins is already reached, so "say" is enough to tell it',
        },
        {
          if: 'encounter.other and encounter.very-difficult and encounter.very-dangerous',
          else: 'That only matters once an action before an Other was very difficult, very dangerous, and done',
        },
        {
          if: 'encounter.feat',
          else: 'That only matters once the same action was very difficult, very dangerous, and done',
          lenient: true,
        },
        { if: 'encounter.form is not human', else: 'The Other is human' },
        { if: 'encounter.form is not animal and not with-animal', else: 'The Other is already known to be an animal' },
      ],
      effects: [{ add: 'with-animal' }],
      log: 'The table agrees that {encounter.other} is an animal',
    },
    'kin-help': {
      title: 'Did her kin pull together to help her? Yes',
      text: 'With one player there are no other characters to help, so say when the family does in the story. That reaches Getting Things Done when the game ends.',
      page: 44,
      when: ['encounter'],
      conditions: [
        {
          if: '"Getting Things Done" not in milestones and not all-helped',
          else: 'Getting Things Done is already earned, so "say" is enough to tell it',
        },
        { if: 'cast.players <= 1', else: 'That is for playing alone. Here, each of the others helps with "pay"' },
        { if: 'encounter.other', else: 'Choose the Other first' },
      ],
      effects: [{ add: 'all-helped' }],
      log: 'The family pulls together to help {main}',
      story: 'The family pulls together to help {main}',
      eagerness: 1,
    },
  },
  reactions: [
    { on: 'helped', if: 'whom is main and not encounter.bystanders', effects: [{ add: 'all-helped' }] },
    {
      on: 'appeal',
      fields: { confession: { kind: 'flag', title: 'The appeal is for the Other to confess what she did' } },
      if: 'confession',
      effects: [{ add: 'confessed' }],
    },
  ],
};
