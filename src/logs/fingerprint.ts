import { chance } from '../engine/kernel/chance';
import { isOwnKey } from '../engine/kernel/shapes';
import { fold } from '../engine/kernel/spelling';
import { isMapping } from '../engine/kernel/normalize';

/** What a scene or a game is recognised by when it has no id. It holds only hashes, so it gives no words away. */
export interface Fingerprint {
  /** Whose scene it is, or a game's title. */
  lead: string;
  /** Its first moves. Each is two letters that no rename changes, and one that takes the names in. */
  actions: string[];
  /** The first things that the group wrote in it. */
  words: string[];
}

const [maxActions, maxWords] = [12, 6];

/** Logs on disk hold these, so the function is part of their format. */
export function hashOf(text: string, length = 3): string {
  const random = chance(text);
  return Array.from({ length }, () => (random.roll(36) - 1).toString(36)).join('');
}

export function leadOf(name: string): string {
  return hashOf(fold(name));
}

/** Gives a function that masks these names out of a folded text. */
export function nameMasker(names: Iterable<string>): (text: string) => string {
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
    key === 'id' || key === 'title' || isOwnKey(key)
      ? []
      : textsOf([key === 'text' || key === 'answer' ? '' : key, item]),
  );
}

/** `moves` are as the file has them. Words are kept apart from actions because they are often added later. */
export function fingerprintOf(lead: string, moves: readonly unknown[], mask: (text: string) => string): Fingerprint {
  const actions: string[] = [];
  const words = new Set<string>();
  for (const move of moves) {
    if (actions.length >= maxActions && words.size >= maxWords) break;
    const texts = textsOf(move).map((named) => ({ named, masked: mask(named) }));
    const fixed = texts.filter(({ masked }) => !masked.includes(' '));
    actions.push(
      hashOf(fixed.map(({ masked }) => masked).join(), 2) + hashOf(fixed.map(({ named }) => named).join(), 1),
    );
    for (const { masked } of texts) if (masked.includes(' ')) words.add(hashOf(masked));
  }
  return { lead: leadOf(lead), actions: actions.slice(0, maxActions), words: [...words].slice(0, maxWords) };
}

export function writeFingerprint({ lead, actions, words }: Fingerprint): string {
  return [lead, actions.join(''), words.join('')].join('.');
}

export function readFingerprint(text: string): Fingerprint {
  const [[lead = ''] = [], actions = [], words = []] = text.split('.').map((run) => run.match(/.../g) ?? []);
  return { lead, actions: actions.slice(0, maxActions), words: words.slice(0, maxWords) };
}
