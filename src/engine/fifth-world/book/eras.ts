// The names and prompts are game data from The Fifth World (pp. 22-25), CC BY-SA 4.0. See CREDITS.md.

export interface Side {
  name: string;
  meaning: string;
  prompt: string;
  /** A bundle's example customs, by value. */
  examples?: Record<string, string>;
}

export interface Era {
  name: string;
  setting: string;
  /** How the family's history in the book begins it. */
  opening: string;
  question: string;
  left: Side;
  right: Side;
}

export const eras: readonly Era[] = [
  {
    name: 'The End of the Old World',
    setting: 'Civilization winds down over many years, not in a day.',
    opening: 'First came the end of the old world.',
    question: 'What did your ancestors do?',
    left: {
      name: 'Survive',
      meaning: 'They met each blow as it came.',
      prompt: 'What custom helped keep your family alive?',
    },
    right: {
      name: 'Pioneer',
      meaning: 'They saw it coming and had a plan.',
      prompt: 'What custom have you preserved from the old world?',
    },
  },
  {
    name: 'The Rusting Ages',
    setting: 'Warlords pick over the ruins and the last good soil, while others slip away to the woods.',
    opening: 'Then came the Rusting Ages, and the warlords.',
    question: 'What did your family do in the Rusting Ages?',
    left: {
      name: 'Withstand',
      meaning: 'They lived through the worst of it.',
      prompt: 'What custom made you ungovernable?',
    },
    right: {
      name: 'Withdraw',
      meaning: 'They kept to the wild, out of reach.',
      prompt: 'What custom binds you to your other-than-human kin?',
    },
  },
  {
    name: 'The New World',
    setting: 'The warlords are gone, and everyone has to learn how this land can feed them.',
    opening: 'When the warlords were gone, there was a living to be made in the new world.',
    question: 'How do you make a living?',
    left: {
      name: 'Forage',
      meaning: 'You hunt and gather.',
      prompt: 'What custom do you follow to pay back the people who feed you?',
    },
    right: {
      name: 'Garden',
      meaning: 'You tend plants or herds.',
      prompt: 'What custom do you follow to keep the land fertile and abundant?',
    },
  },
  {
    name: 'Succession',
    setting: 'Living is no longer in doubt, and the family finds out what it is for.',
    opening: 'At last, with its living no longer in doubt, the family found its duty.',
    question: 'What duty do you bear?',
    left: {
      name: 'Heal',
      meaning: 'You mend what wears away.',
      prompt: 'What custom do you follow to keep the world alive?',
    },
    right: {
      name: 'Protect',
      meaning: 'You guard a sacred land.',
      prompt: 'What custom do you have about honoring and protecting sacred places?',
    },
  },
];
