import { chance } from '../engine/kernel/chance';
import { isOwnKey } from '../engine/kernel/shapes';
import { fold } from '../engine/kernel/spelling';
import { isMapping } from '../engine/kernel/normalize';

/** What a scene or a game is recognised by when it has no id. It holds only hashes, so it gives no words away. */
export interface Print {
  /** Whose scene it is, or a game's title. */
  lead: string;
  /** Its first moves. Each is two letters that no rename changes, and one that takes the names in. */
  deeds: string[];
  /** The first things that the group wrote in it. */
  words: string[];
}

const [mostDeeds, mostWords] = [12, 6];

/** Logs on disk hold these, so the function is part of their format. */
export function hashOf(text: string, length = 3): string {
  const luck = chance(text);
  return Array.from({ length }, () => (luck.roll(36) - 1).toString(36)).join('');
}

export function leadOf(name: string): string {
  return hashOf(fold(name));
}

/** Gives a function that blanks these names out of a folded text. */
export function blanking(names: Iterable<string>): (text: string) => string {
  const literals = [...names]
    .map(fold)
    .filter(Boolean)
    .sort((one, other) => other.length - one.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(?:${literals.join('|')})(?![\\p{L}\\p{N}])`, 'gu');
  return (text) => (literals.length ? text.replace(pattern, '_') : text);
}

function textsOf(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(textsOf);
  if (!isMapping(value)) return [fold(String(value ?? ''))].filter(Boolean);
  return Object.entries(value).flatMap(([key, item]) =>
    key === 'id' || isOwnKey(key) ? [] : textsOf([key === 'text' || key === 'answer' ? '' : key, item]),
  );
}

/** `moves` are as the file has them. Words are kept apart from deeds because they are often added later. */
export function printOf(lead: string, moves: readonly unknown[], blank: (text: string) => string): Print {
  const deeds: string[] = [];
  const words = new Set<string>();
  for (const move of moves) {
    if (deeds.length >= mostDeeds && words.size >= mostWords) break;
    const texts = textsOf(move).map((named) => ({ named, bare: blank(named) }));
    const fixed = texts.filter(({ bare }) => !bare.includes(' '));
    deeds.push(hashOf(fixed.map(({ bare }) => bare).join(), 2) + hashOf(fixed.map(({ named }) => named).join(), 1));
    for (const { bare } of texts) if (bare.includes(' ')) words.add(hashOf(bare));
  }
  return { lead: leadOf(lead), deeds: deeds.slice(0, mostDeeds), words: [...words].slice(0, mostWords) };
}

export function writePrint({ lead, deeds, words }: Print): string {
  return [lead, deeds.join(''), words.join('')].join('.');
}

export function readPrint(text: string): Print {
  const [[lead = ''] = [], deeds = [], words = []] = text.split('.').map((run) => run.match(/.../g) ?? []);
  return { lead, deeds: deeds.slice(0, mostDeeds), words: words.slice(0, mostWords) };
}
