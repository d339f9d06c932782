import { quickStartStep } from '../../kernel/sheet-steps';
import { counted } from '../../kernel/spelling';
import { playsetOf, type Starter } from '../core/playset';
import type { FifthTable } from '../core/table';

const customs = [
  ['The Spare Bowl', 'compassion', 'Ladle', 'We fill one bowl more than there are mouths, for whoever may come.'],
  ['Cut and Choose', 'fairness', 'Two-Knives', 'Whoever divides a thing takes the last share of it.'],
  ['The Long Whistle', 'loyalty', 'Marmot', 'When one of us whistles from the ridge, all who hear it come.'],
  ['Backwards Day', 'honor', 'Stands-on-Hands', 'Once a year the children lead, and the elders must ask.'],
  ['Seed Debt', 'fairness', 'Jay', 'For every basket of nuts that we gather, we bury a handful.'],
  ['Smoke Greeting', 'purity', 'Juniper', 'Whoever has been in the ruins stands in smoke before she is touched.'],
  ['The Orphan Watch', 'compassion', 'Soft-Step', 'A hunter who takes a mother guards her young until spring.'],
  ['Spring Keeping', 'purity', 'Clear-Eye', 'Each of us has one spring to keep clean, all her life.'],
];

const places = {
  '6D': { name: 'Where-the-Deer-Kneel', ancestor: 'Clear-Eye' },
  '5H': { name: 'Whistling Rib', ancestor: 'Marmot' },
  '4H': { name: 'Swallows-in-the-Glass', ancestor: 'Juniper' },
  '8C': { name: 'Grandmother Shade', ancestor: 'Soft-Step' },
};

const cast = [
  ['Wren', 'she/her', 'JH', 2, 'The Long Whistle', 'aspire', 'loyalty', 'Alder'],
  ['Alder', 'he/him', 'KD', 5, 'The Orphan Watch', 'embody', 'compassion', 'Moth'],
  ['Moth', 'she/her', 'QS', 8, 'Backwards Day', 'embody', 'honor', undefined],
  ['Flint', 'they/them', 'black joker', 3, 'Smoke Greeting', 'rebel', 'fairness', 'Sorrel'],
  ['Sorrel', 'she/her', 'QC', 5, 'Spring Keeping', 'embody', 'purity', 'Moth'],
  ['Pike', 'he/him', 'JS', 2, 'Seed Debt', 'subvert', 'loyalty', 'Sorrel'],
] as const;

const looks = {
  Wren: 'Scabbed knees, and always first up the tree.',
  Alder: 'Broad and slow, with a fawn at his heels.',
  Moth: 'A cloak sewn from a hundred borrowed scraps.',
  Flint: 'Pockets that clink with old glass.',
  Sorrel: 'Green to the wrists, and never hurried.',
  Pike: 'Counts everything, under his breath.',
};

const hazelRidge: Starter = {
  name: 'Hazel Ridge',
  customs: Object.fromEntries(
    customs.map(([name, value, ancestor, text], index) => [
      name,
      { value, ancestor, era: Math.floor(index / 2) + 1, text },
    ]),
  ),
  places,
  characters: Object.fromEntries(
    cast.map(([name, pronouns, card, age, custom, stance, value, parent]) => {
      const sheet = { pronouns, card, age, custom, stance, value, look: looks[name] };
      return [name, parent ? { ...sheet, parents: [parent] } : sheet];
    }),
  ),
};

function starterAt(table: FifthTable): Starter {
  return playsetOf(table).starter ?? hazelRidge;
}

export const quickStart = quickStartStep(
  'Take an invented family with its customs and named places, and one ready character for each player. Everything on the sheets can be changed.',
  (players, table: FifthTable) => {
    const { name, customs, places, characters } = starterAt(table);
    const seated = Object.entries(characters).slice(0, players.length);
    return {
      family: { name, customs, ...(places && { places }) },
      characters: Object.fromEntries(seated.map(([who, sheet], index) => [who, { player: players[index], ...sheet }])),
    };
  },
  ({ family }) => family.name !== '' || family.customs.size > 0 || family.places.size > 0,
  (table, players) => {
    const { name, characters } = starterAt(table);
    const { length } = Object.keys(characters);
    return players.length > length
      ? `The ${name} family has ${counted(length, 'ready character')}. Name ${counted(length, 'player')} now; the others can then create their own.`
      : undefined;
  },
);
