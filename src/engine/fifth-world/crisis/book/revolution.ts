// The names and the mysteries' questions are game data from The Fifth World (pp. 58-60), CC BY-SA 4.0. See CREDITS.md.
import type { Chapter } from './chapter';

const crisis = 'revolution';
const reformIsNamed = { if: 'new-custom', else: 'First solve the mystery of how the customs must change' };

export const revolution: Chapter = {
  crises: {
    revolution: {
      title: 'The Revolution',
      text: 'So many emotional needs have one root: a custom that once held the family together no longer does.',
      page: 58,
      suit: 'hearts',
      tasks: {
        change: {
          title: 'Learn what must change',
          mystery: 'How must our customs change?',
          effects: [{ call: 'reform' }],
        },
        support: {
          title: "Win the family's support",
          text: 'Enlist someone for each of the fourteen person cards, and everyone who embodies the old custom or aspires to it.',
          after: ['change'],
          if: 'cards-won >= 14 and old-custom.cast-keepers in support',
          ask: 'Has everyone who embodies the old custom or aspires to it been enlisted?',
        },
        implementation: {
          title: 'Put the change into practice',
          after: ['support'],
          endeavor: { scale: 'massive', hearts: 4 },
        },
      },
      fails: [
        {
          if: 'opposition >= 5 and opposition > support',
          text: 'The opposition wins. The family keeps {old-custom}, but it no longer reflects any value.',
          story: 'It keeps {old-custom}, but the heart has gone out of it',
          effects: [{ hollow: 'old-custom' }],
        },
      ],
      succeeds: [{ call: 'institute' }],
    },
  },
  tracks: {
    'old-custom': { title: 'The old custom', holds: 'word', crisis },
    'new-custom': { title: 'The new custom', holds: 'word', crisis },
    'new-value': { title: 'Its value', holds: 'word', crisis },
    opposition: { text: 'The revolution fails once this is at least 5 and greater than the support.', crisis },
    support: { holds: 'names', crisis },
    'cards-won': { title: 'Cards won over', holds: 'names', crisis },
    opposed: { max: 1, resets: 'encounter', hidden: true },
    presumed: { max: 1, resets: 'encounter', hidden: true },
    instituted: { max: 1, resets: 'game', hidden: true },
  },
  moves: {
    reform: {
      title: 'Name the custom that must go, and the one to replace it',
      text: 'The answer to the mystery names a custom to give up, another to take its place, and the value that the new one reflects.',
      page: 58,
      crisis,
      when: ['called'],
      fields: {
        reform: { kind: 'custom', title: 'The custom that must go' },
        as: { kind: 'name', title: 'The name of the new custom' },
        value: { kind: 'value', title: 'The value that it reflects' },
      },
      conditions: [{ if: 'as not in customs', else: 'The family already has {as}. Name a new custom' }],
      effects: [
        { set: 'old-custom', to: 'reform' },
        { set: 'new-custom', to: 'as' },
        { set: 'new-value', to: 'value' },
      ],
      log: '{reform} must give way to {as}, a custom of {value}',
      story: 'The custom of {reform} must give way to {as}',
    },
    aspire: {
      title: 'Aspire to the new custom',
      text: 'Once the mystery is solved, any character may aspire to the new custom, and so holds its value highest.',
      page: 58,
      crisis,
      who: 'aspire',
      fields: { aspire: { kind: 'character', title: 'Who aspires to it' } },
      conditions: [
        reformIsNamed,
        { if: 'aspire.alive', else: '{aspire} has passed out of the story' },
        { if: 'aspire.custom is not new-custom', else: '{aspire} already aspires to {new-custom}' },
      ],
      effects: [{ relate: 'aspire', custom: 'new-custom', stance: '"aspire"', value: 'new-value' }],
      log: '{aspire} now aspires to {new-custom}',
      story: '{aspire} now aspires to {new-custom}',
      eagerness: 1,
    },
    oppose: {
      title: 'Was that failed appeal to the family, or one of it? Yes',
      text: "Each failed appeal to a family member, or to the whole family, adds one opposition. If the Other is a player's character, it is added without asking.",
      page: 58,
      crisis,
      when: ['encounter', 'moving'],
      conditions: [
        reformIsNamed,
        { if: 'encounter.appeal is failed', else: 'Opposition grows only from an appeal that failed' },
        { if: 'not opposed', else: 'This appeal has already added to the opposition' },
      ],
      effects: [{ add: 'opposed' }, { if: 'not presumed', add: 'opposition' }],
      log: 'The opposition grows to {opposition + 1 - presumed}',
      story: 'The opposition grows',
      eagerness: 1,
    },
    enlist: {
      title: 'Enlist a family member',
      text: 'After a successful appeal to a family member, she joins if enough others have: none for a joker, two for a jack, four for a king or queen. A character enlists herself by meeting what holds her back.',
      page: 59,
      crisis,
      when: ['encounter', 'moving'],
      once: 'encounter',
      fields: {
        enlist: { kind: 'name', title: 'Who joins. Was the appeal to her?' },
        card: { kind: 'person', title: 'Her card' },
        keeper: { kind: 'flag', title: 'She embodies the old custom, or aspires to it' },
      },
      conditions: [
        reformIsNamed,
        { if: 'encounter.appeal is succeeded', else: 'Support is won with a successful appeal' },
        { if: 'enlist not in support', else: '{enlist} has already joined. Enlist someone else' },
        {
          if: 'not enlist.was-cast or not enlist.card or card is enlist.card',
          else: "{enlist}'s card is {enlist.card}. Use that one",
        },
        {
          if: 'not encounter.card or card is encounter.card',
          else: "The Other's card is {encounter.card}. Use that one",
        },
        {
          if: 'card.rank is joker or support >= 2',
          else: 'Only a joker joins before two others have. Start with the jokers',
        },
        {
          if: 'card.rank is joker or card.rank is J or support >= 4',
          else: 'A king or queen joins only after four others. Try a jack',
        },
        {
          if: 'card not in cards-won or keeper or enlist in old-custom.keepers',
          else: 'Someone has already joined for {card}. Another is needed only if she is a "keeper" of the old custom',
        },
        { if: 'enlist.living', else: '{enlist} is dead or missing. Enlist someone else', lenient: true },
        {
          if: 'enlist.met',
          else: 'This appeal was to {encounter.other}. Only one of the family can join, in an encounter with her, so meet {enlist} first',
          lenient: true,
        },
      ],
      effects: [
        { add: 'support', name: 'enlist' },
        { add: 'cards-won', name: 'card' },
      ],
      log: '{enlist} ({card}) joins the revolution',
      story: 'The revolution gains {enlist}',
      eagerness: 80,
    },
    institute: {
      title: 'Agree on the ancestor of the new custom',
      text: 'The new custom replaces the old. Agree on which of you puts her name down as its ancestor.',
      page: 60,
      crisis,
      when: ['called'],
      fields: { institute: { kind: 'name', title: 'Its ancestor' } },
      effects: [
        { abandon: 'old-custom' },
        { adopt: 'new-custom', value: 'new-value', ancestor: 'institute' },
        { add: 'instituted' },
      ],
      log: '{new-custom} replaces {old-custom}, with {institute} as its ancestor',
      story: 'The custom of {new-custom} takes the place of {old-custom}, with {institute} as its ancestor',
    },
    embody: {
      title: 'Embody the new custom',
      text: 'When the revolution has succeeded, whoever aspired to the new custom may embody it.',
      page: 60,
      who: 'embody',
      fields: { embody: { kind: 'character', title: 'Who embodies it', from: 'new-custom.keepers' } },
      conditions: [
        { if: 'instituted', else: 'No revolution has brought a new custom in this game' },
        { if: 'embody.stance is aspire', else: '{embody} already embodies it' },
      ],
      effects: [{ relate: 'embody', stance: '"embody"' }],
      log: '{embody} now embodies {new-custom}',
      story: '{embody} now embodies {new-custom}',
      eagerness: 10,
    },
  },
  reactions: [
    {
      on: 'appeal-failed',
      crisis,
      if: 'new-custom and (other in characters or other is "the family")',
      effects: [
        // A sheet that is not cast yet may have been written after the table's own "oppose", which must still stand.
        { if: 'other in characters and not other.was-cast', add: 'presumed' },
        { if: 'not presumed', add: 'opposed' },
        { add: 'opposition' },
        { say: 'The opposition grows to {opposition}.' },
        { story: 'The opposition grows' },
      ],
    },
  ],
};
