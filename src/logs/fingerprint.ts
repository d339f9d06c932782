import { chance } from '../engine/kernel/chance';
import { isOwnKey } from '../engine/kernel/shapes';
import { fold, remembering } from '../engine/kernel/spelling';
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

const digits = '0123456789abcdefghijklmnopqrstuvwxyz';
const [maxActions, maxWords] = [12, 6];

/** Logs on disk hold these, so the function is part of their format. */
export function hashOf(text: string, length = 3): string {
  const random = chance(text);
  let hash = '';
  while (hash.length < length) hash += digits.charAt(random.roll(digits.length) - 1);
  return hash;
}

export const leadOf = remembering((name) => hashOf(fold(name)));

function patternFor(names: string[]): RegExp {
  const literals = names
    .toSorted((one, other) => other.length - one.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  return new RegExp(`(?<![\\p{L}\\p{N}])(?:${literals.join('|')})(?![\\p{L}\\p{N}])`, 'gu');
}

function maskerOf(folded: string[]): (text: string) => string {
  // It is slow to compile, and most texts are a name or hold none.
  let pattern: RegExp | undefined;
  return remembering((text) => {
    if (folded.includes(text)) return '_';
    return folded.some((name) => text.includes(name)) ? text.replace((pattern ??= patternFor(folded)), '_') : text;
  });
}

/** The names change far less often than the games, so the last few maskers are kept with what they remember. */
const maskers = new Map<string, (text: string) => string>();

/** Gives a function that masks these names out of a folded text. */
export function nameMasker(names: Iterable<string>): (text: string) => string {
  const folded = [...names].map(fold).filter(Boolean).sort();
  const key = folded.join('\n');
  const masker = maskers.get(key) ?? maskerOf(folded);
  if (maskers.size >= 20) maskers.clear();
  maskers.set(key, masker);
  return masker;
}

function textsOf(value: unknown, texts: string[] = []): string[] {
  if (Array.isArray(value)) for (const item of value) textsOf(item, texts);
  else if (isMapping(value)) {
    for (const [key, item] of Object.entries(value)) {
      if (key === 'id' || key === 'title' || isOwnKey(key)) continue;
      if (key !== 'text' && key !== 'answer') textsOf(key, texts);
      textsOf(item, texts);
    }
  } else {
    const text = fold(String(value ?? ''));
    if (text) texts.push(text);
  }
  return texts;
}

/** `moves` are as the file has them. Words are kept apart from actions because they are often added later. */
export function fingerprintOf(lead: string, moves: readonly unknown[], mask: (text: string) => string): Fingerprint {
  const actions: string[] = [];
  const words = new Set<string>();
  for (const move of moves) {
    if (actions.length >= maxActions && words.size >= maxWords) break;
    const [masks, names]: [string[], string[]] = [[], []];
    for (const named of textsOf(move)) {
      // Masking adds no space, so a single word can only be part of an action.
      if (actions.length >= maxActions && !named.includes(' ')) continue;
      const masked = mask(named);
      if (!masked.includes(' ')) {
        masks.push(masked);
        names.push(named);
      } else if (words.size < maxWords) words.add(hashOf(masked));
    }
    if (actions.length < maxActions) actions.push(hashOf(masks.join(), 2) + hashOf(names.join(), 1));
  }
  return { lead: leadOf(lead), actions, words: [...words] };
}

export function writeFingerprint({ lead, actions, words }: Fingerprint): string {
  return [lead, actions.join(''), words.join('')].join('.');
}

export function readFingerprint(text: string): Fingerprint {
  const [[lead = ''] = [], actions = [], words = []] = text.split('.').map((run) => run.match(/.../g) ?? []);
  return { lead, actions: actions.slice(0, maxActions), words: words.slice(0, maxWords) };
}
