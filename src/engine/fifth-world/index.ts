import { debtsOf } from '../kernel/debts';
import type { RuleSet } from '../kernel/rule-set';
import { core } from './core';
import { lay, type FifthTable } from './core/table';
import { whereabouts } from './core/whereabouts';
import { crisis } from './crisis';
import { endeavors } from './endeavors';
import { hunt } from './hunt';
import { invariants, waysOn } from './invariants';
import { journey } from './journey';
import { knowledge } from './knowledge';
import { milestones } from './milestones';
import { mystery } from './mystery';
import { whoTakesPart } from './who-takes-part';

export const fifthWorld: RuleSet<FifthTable> = {
  id: 'fifth-world',
  title: 'The Fifth World',
  credit:
    'The Fifth World is by Jason Godesky, edited by Giulianna Maria Lamanna (thefifthworld.com/rpg), under CC BY-SA 4.0.',
  scene: 'encounter',
  sharedSheet: 'family sheet',
  landmarkIn: ({ type, facts }) => {
    if (type === 'crisis-began') return { title: String(facts.crisis) };
    return type === 'crisis-resolved' ? { outcome: String(facts.outcome) } : undefined;
  },
  addedKeys: {
    sheets: [
      'family/the-dead',
      'family/the-missing',
      'family/deeds',
      'family/deeds-begun',
      'family/tracks',
      'family/place-tracks',
      'family/generation',
      'family/crisis',
      'family/endeavors/*/by',
      'family/endeavors/*/too-early-for',
      'family/hunts/*/known-well',
      'family/hunts/*/too-early-for',
      'family/mysteries/*/clues/*/from',
      'family/journeys/*/companions',
      'family/journeys/*/traveled',
      'family/journeys/*/discards',
      'family/journeys/*/days-out',
      'family/journeys/*/turned-back',
      'family/journeys/*/too-early-for',
      'characters/*/wonders',
      'characters/*/burdens',
      'characters/*/played',
      'characters/*/withdrawn',
      'characters/*/dead',
      'characters/*/tracks',
      'characters/*/to-forget',
      'characters/*/custom-is',
    ],
    moves: [
      ['other', 'pronouns'],
      ['met', 'began'],
      ['adjust', 'practice'],
      ['*', 'thread'],
      ['*', 'tick-off'],
      ['end', 'also-aging'],
      ['journey', 'bring'],
      ['*', 'cover'],
      ['*', 'kin-help'],
    ],
  },
  lay,
  bundles: [
    { ...core, invariants, amendments: [...(core.amendments ?? []), ...whoTakesPart] },
    milestones,
    knowledge,
    endeavors,
    hunt,
    mystery,
    journey,
    crisis,
  ],
  waysOn: ({ phase }) => waysOn[phase],
  whereabouts: (table) => whereabouts(table, debtsOf(table, fifthWorld.bundles)),
};
