import MiniSearch from 'minisearch';
import type { Entity } from '../engine/kernel/entity';
import type { Lore } from './lore';
import { plain, wordsIn } from './names';
import type { Passage } from './passages';

/** Longer than anyone types, and short enough that forgiving a typo in each word stays quick. */
const mostWords = 12;

/** Two letters in the wrong order are one typo to a person, and two to an edit distance. */
function swapsOf(word: string): string[] {
  if (word.length < 4 || word.length > 30) return [];
  return Array.from(
    { length: word.length - 1 },
    (_, at) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
  );
}

const indexes = new WeakMap<readonly unknown[], MiniSearch>();

function found<Item>(
  items: readonly Item[],
  textOf: (item: Item) => string,
  words: string[],
): { item: Item; score: number }[] {
  let index = indexes.get(items);
  if (!index) {
    index = new MiniSearch({ fields: ['text'], tokenize: wordsIn, processTerm: plain });
    index.addAll(items.map((item, id) => ({ id, text: textOf(item) })).filter(({ text }) => text));
    indexes.set(items, index);
  }
  const queries = words.map((word, at) => ({
    combineWith: 'OR' as const,
    queries: [
      { queries: [word], fuzzy: word.length < 4 ? 0 : 1, prefix: at === words.length - 1 && word.length > 1 },
      ...swapsOf(word),
    ],
  }));
  return index
    .search({ combineWith: 'AND', queries })
    .flatMap(({ id, score }) => (items[id] ? { item: items[id], score } : []));
}

export interface Found {
  entities: Entity[];
  passages: Passage[];
}

/** Whatever holds all the words, the best first, ignoring case and accents and forgiving a typo. */
export function search(lore: Lore, typed: string): Found {
  const words = wordsIn(typed).slice(0, mostWords);
  const passages = [lore.past.passages, lore.latest.passages, lore.prose].flatMap((some) =>
    found(some, ({ text }) => text, words),
  );
  const textOf = ({ name, aliases = [], facts = [] }: Entity): string => [name, ...aliases, ...facts].join('\n');
  return {
    entities: found(lore.entities, textOf, words).map(({ item }) => item),
    passages: passages.sort((one, other) => other.score - one.score).map(({ item }) => item),
  };
}
