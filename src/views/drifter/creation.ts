import { stats } from '../../engine/drifter/table';
import { capitalised } from '../../engine/kernel/spelling';
import { whoStep, type CreationStep } from '../party/newcomer';

export const creationSteps: CreationStep[] = [
  whoStep('drifter'),
  {
    title: 'Stats',
    explanation:
      'Each stat is three d6 added up, or 20 less a card. A check succeeds when a d20 rolls above the stat, so the lowest number is what this drifter does best.',
    keys: { ...Object.fromEntries(stats.map((stat) => [stat, capitalised(stat)])), drew: 'Cards' },
  },
  {
    title: 'Kin and trade',
    explanation:
      'Invent a people and a living that suit those stats, and an ability or two that come of them. Using an ability rolls your Grit Die, which shrinks on a 1 or 2 and grows back with rest.',
    keys: { kin: 'Kin', trade: 'Trade', abilities: 'Abilities' },
  },
  {
    title: 'Health and supplies',
    explanation:
      'HP is how much harm you can take before you are down. Supplies, such as torches, are not counted: each has a d8 that you roll when you use it, and that shrinks until nothing is left.',
    keys: { hp: 'Full HP', supplies: 'Supplies' },
  },
];
