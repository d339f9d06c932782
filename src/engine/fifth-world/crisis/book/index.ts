import type { BundleFile } from '../../homebrew/format';
import { suits, type Suit } from '../../../kernel/cards';
import type { Chapter } from './chapter';
import { curse } from './curse';
import { monster } from './monster';
import { revolution } from './revolution';
import { sickness } from './sickness';

/** The first suit to get so many marks brings its crisis (p. 56). */
export const marksForCrisis = 3;

export function marksTrack(suit: Suit): string {
  return `${suit}-marks`;
}

const marks: Chapter = {
  tracks: Object.fromEntries(
    suits.map((suit) => [marksTrack(suit), { title: `Marks of ${suit}`, max: marksForCrisis }]),
  ),
  reactions: [{ on: 'need', effects: suits.map((suit) => ({ if: `need is ${suit}`, add: marksTrack(suit) })) }],
};

const chapters = [marks, curse, revolution, sickness, monster];

function gathered<Section extends Exclude<keyof Chapter, 'reactions'>>(section: Section): Chapter[Section] {
  return Object.assign({}, ...chapters.map((chapter) => chapter[section])) as Chapter[Section];
}

/** The suit marks and the book's four crises, in the format that homebrew uses. */
export const bookCrises: BundleFile = {
  id: 'crisis',
  name: 'Crisis',
  locked: true,
  depends: ['knowledge', 'endeavors', 'hunt', 'mystery', 'journey'],
  tracks: gathered('tracks'),
  tables: gathered('tables'),
  moves: gathered('moves'),
  reactions: chapters.flatMap(({ reactions = [] }) => reactions),
  crises: gathered('crises'),
};
