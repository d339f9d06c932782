import type { FifthTable } from '../../engine/fifth-world/core/table';
import { playerOf } from '../../engine/kernel/who';
import type { Lesson } from '../coach';
import { aboutAwareness, aboutNeeds } from './guide';
import { openScenePhrase, questionInWords } from '../../engine/fifth-world/core/wording';

type Advice = [advice: string, ...samples: string[]];

const scenePhrase = 'It happened at…';

/** What each role does at each moment of a turn (pp. 32-42). */
const moments = {
  'Set a scene': {
    main: ['Open the encounter, and say what brings you here.', scenePhrase],
    other: ['Nobody yet. Be ready if your character is elsewhere.'],
    audience: ['Help with a question.', 'What time of day is it?', 'What are you carrying?', 'Who saw you leave?'],
  },
  'See the place, and meet someone': {
    main: ['Say what you see and smell. Then choose whom you meet: a human, a beast, the weather, your own fear.'],
    other: ['Offer to play the Other if your character is elsewhere.'],
    audience: ['Ask for detail.', 'What is left of the old world here?', 'What has just gone quiet?'],
  },
  'Play the scene': {
    main: [
      'Say what you do. Pay to ask, and the answer is true. When you can guess the need, appeal to it.',
      'What do you wish I would do?',
      'How do you really feel?',
    ],
    other: ['Peek, make the need definite, and act on it. Decide nothing big until a paid question or an appeal.'],
    audience: [
      'Ask questions that make things so. Say when a deed sounds difficult or dangerous.',
      'Why are your hands shaking?',
      'What did you promise the last time you met?',
      'Who else has been here today?',
      'How did you lose your pack?',
    ],
  },
  'It will cost something': {
    main: [
      'Spend one awareness, or a companion may. If nobody does, give up what is difficult, or take a scar from what is dangerous.',
    ],
    other: ['Show how it looks from your side, then wait for the outcome.'],
    audience: [
      'A second voice may add “very”. Ask how it goes.',
      'What nearly goes wrong?',
      'What mark does it leave?',
    ],
  },
  'Right colour, wrong suit': {
    main: ['You were close. Spend one awareness to succeed anyway, or accept a setback.'],
    other: ['Show what you really needed. If nobody pays, choose the setback.'],
    audience: ['Ask about the near miss.', 'What do you notice just in time?'],
  },
  'The appeal has missed': {
    main: ['You misread the need. Hear what it costs, and show how you take it.'],
    other: ['Choose the setback that follows best from the scene. This decision is yours.'],
    audience: ['Ask about the cost.', 'Who will hear about this?'],
  },
  'Find the ending': {
    main: ['Show what has changed for you, in a line or two.'],
    other: ['If the appeal worked, give what was asked. If not, play out the setback.'],
    audience: ['When it feels finished, two of you say the closing words.', scenePhrase],
  },
  'Move on': {
    main: ['Stay, or go somewhere else. If you are short of awareness, look for a place with tokens.'],
    other: ['Your part is over. You may say where you were going.'],
    audience: ['If your character is there, she may go along.', 'What do you talk about on the way?'],
  },
} satisfies Record<string, Record<'main' | 'other' | 'audience', Advice>>;

function momentOf({ phase, encounter }: FifthTable): keyof typeof moments {
  if (phase === 'moving') return 'Move on';
  if (phase !== 'encounter' || !encounter) return 'Set a scene';
  if (encounter.challenges.length) return 'It will cost something';
  if (!encounter.other) return 'See the place, and meet someone';
  if (!encounter.appeal) return 'Play the scene';
  if (encounter.appeal.outcome === 'near') return 'Right colour, wrong suit';
  return encounter.appeal.outcome === 'missed' ? 'The appeal has missed' : 'Find the ending';
}

export function sceneLesson(table: FifthTable, mainCharacter: string): Lesson {
  const moment = momentOf(table);
  const { main, other, audience } = moments[moment];
  const playedBy = table.encounter?.other?.playedBy;
  const roles: [string, Advice, string?][] = [
    ['Main character', main, playerOf(table, mainCharacter)],
    ['The Other', other, playedBy && playerOf(table, playedBy)],
    ['The audience', audience],
  ];
  const inWords = (sample?: string): string | undefined =>
    sample === scenePhrase ? openScenePhrase(table) : sample && questionInWords(table, sample);
  return {
    moment,
    cues: roles.map(([role, [advice, ...samples], players]) => ({
      role,
      players,
      advice,
      sample: inWords(samples[table.scenes.length % (samples.length || 1)]),
    })),
    sections: [aboutAwareness, aboutNeeds(table)],
  };
}
