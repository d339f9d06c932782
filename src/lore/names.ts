import type { Entity } from '../engine/kernel/entity';
import { isSame } from '../engine/kernel/table';
import { remembering } from '../engine/kernel/spelling';
import { keyOf } from './passages';

export interface NameInText {
  start: number;
  end: number;
  key: string;
}

/** An apostrophe inside a word is part of it, as in K'ree, but not that of "Wren's". */
const word = /[\p{L}\p{N}\p{M}]+(?:['’](?!s\b)[\p{L}\p{M}]+)*/gu;

/** Without case or accents. */
export function plain(text: string): string {
  return /^[ -~]*$/.test(text)
    ? text.toLowerCase()
    : text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('’', "'").toLowerCase();
}

const plainWord = remembering(plain);

export function wordsIn(text: string): string[] {
  return text.match(word) ?? [];
}

interface Spelling {
  length: number;
  key: string;
  /** "Reed" and "the Garden" are names, and "a reed" and "the garden" are not. */
  needsCapital: boolean;
}

/** A tree of words: the names that end at one, and the words that may follow it. */
interface Branch {
  spellings: Spelling[];
  next?: Map<string, Branch>;
}

function branchFor(root: Branch, words: string[]): Branch {
  return words.reduce((branch, each) => {
    const next = branch.next?.get(each) ?? { spellings: [] };
    (branch.next ??= new Map()).set(each, next);
    return next;
  }, root);
}

/** Finds entities' names in the group's words. */
export class Names {
  private readonly root: Branch = { spellings: [] };
  private last?: { spelt: unknown; names: Names };

  /** Of two with one name, the earlier in the list has it, and either before one of `rest`. */
  constructor(
    entities: Iterable<Entity>,
    private readonly rest?: Names,
  ) {
    for (const entity of entities) {
      for (const name of [...(entity.isUnnamed ? [] : [entity.name]), ...(entity.aliases ?? [])]) {
        const typed = wordsIn(name.replace(/^(the|an?)\s+(?=\S)/i, ''));
        const [first] = typed;
        if (!first) continue;
        branchFor(this.root, typed.map(plainWord)).spellings.push({
          length: typed.length,
          key: keyOf(entity),
          needsCapital: typed.length === 1 && /^\p{Lu}/u.test(first),
        });
      }
    }
  }

  /** These names, and before them those of some more entities. It is the same object for as long as they are the same. */
  beneath(entities: Entity[]): Names {
    const named = entities.filter(({ isUnnamed, aliases }) => !isUnnamed || aliases?.length);
    const spelt = named.map(({ kind, id, name, isUnnamed, aliases }) => [kind, id, name, isUnnamed, aliases]);
    if (!this.last || !isSame(this.last.spelt, spelt)) this.last = { spelt, names: new Names(named, this) };
    return this.last.names;
  }

  /** The longest name that starts at one of these words, which was typed as `first`. */
  private longestAt(words: string[], at: number, first: string): Spelling | undefined {
    const fits = ({ needsCapital }: Spelling): boolean => !needsCapital || /^\p{Lu}/u.test(first);
    let own: Spelling | undefined;
    for (
      let [branch, end] = [this.root.next?.get(words[at] ?? ''), at];
      branch;
      branch = branch.next?.get(words[++end] ?? '')
    )
      own = branch.spellings.find(fits) ?? own;
    const other = this.rest?.longestAt(words, at, first);
    return other && other.length > (own?.length ?? 0) ? other : own;
  }

  /** From left to right, taking the longest name at each word. */
  in(text: string): NameInText[] {
    const found: NameInText[] = [];
    const typed = wordsIn(text);
    const words = typed.map(plainWord);
    let end = 0;
    /** Goes past the next word, and gives its start. */
    const pass = (each = ''): number => (end = text.indexOf(each, end) + each.length) - each.length;
    for (let at = 0; at < words.length; at++) {
      const start = pass(typed[at]);
      const spelling = this.longestAt(words, at, typed[at] ?? '');
      if (!spelling) continue;
      for (let more = spelling.length - 1; more > 0; more--) pass(typed[++at]);
      found.push({ start, end, key: spelling.key });
    }
    return found;
  }
}
