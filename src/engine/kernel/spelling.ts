import { distance } from 'fastest-levenshtein';

/** Printable ASCII, as most names are, needs no normalising. */
const printable = /^[ -~]*$/;

/** A name without what a word processor puts around it: curly quotes, which are none to YAML, and unseen spaces. */
export function unwrapped(text: string): string {
  if (printable.test(text)) return text.trim();
  const name = text
    .normalize('NFC')
    .replace(/[\u200B\uFEFF]/g, '')
    .trim();
  return /^(?:[“„]([^“”„]+)[”“]|‘([^‘]+)’)$/.exec(name)?.slice(1).join('').trim() ?? name;
}

/** A text without the characters that show nothing: direction marks, soft hyphens, joiners and the like. */
export function visible(text: string): string {
  return text.replace(/\p{Default_Ignorable_Code_Point}/gu, '');
}

/** Replay spells the same few names at every move, so short texts are worked out once, in a cache of bounded size. */
export function remembering<Value>(spell: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    if (text.length > 120) return spell(text);
    let spelling = known.get(text);
    if (spelling === undefined) {
      spelling = spell(text);
      if (known.size >= 4000) known.clear();
      known.set(text, spelling);
    }
    return spelling;
  };
}

/** With one space for each run of white space. Most runs are that already, and it is quicker to leave them. */
export function singleSpaced(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, ' ');
}

/** Most prose has nothing unseen, nothing to normalise, no odd spacing and no quotes around it, and one look tells. */
const needsTidying = /[^ -~\xC0-\xFF—‘’“”]|^[ ‘“]| $| {2}/;

/** What two spellings of one name share: case, accents' encoding, curly quotes, spacing and invisible marks do not count. */
export const fold = remembering((text) => {
  if (printable.test(text) && !text.includes('  ')) return text.trim().toLowerCase();
  const tidy = needsTidying.test(text) ? singleSpaced(unwrapped(visible(text)).normalize('NFKC')) : text;
  return tidy.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').toLowerCase();
});

/** As `fold`, for keys and fixed words, where `played_by`, `playedBy` and `played by` are all `played-by`. */
export const foldWord = remembering((word) => fold(word).replace(/[-_ '"]|\.$/g, ''));

/** The one of `names` that `typed` spells. */
export function matchName(typed: string, names: Iterable<string>, folding = fold): string | undefined {
  const all: string[] = Array.isArray(names) ? names : [...names];
  if (all.includes(typed)) return typed;
  const folded = folding(typed);
  const initial = folded.charCodeAt(0);
  for (const name of all) if (mayStartWith(name, initial) && folding(name) === folded) return name;
  return undefined;
}

/** Whether a name is `folded` once it is folded. */
export function foldsTo(name: string, folded: string): boolean {
  return mayStartWith(name, folded.charCodeAt(0)) && fold(name) === folded;
}

/** Rules most names out by a plain first letter, which is cheaper than folding them. */
function mayStartWith(name: string, initial: number): boolean {
  const own = name.charCodeAt(0) | 0x20;
  return own === initial || own < 0x61 || own > 0x7a || !(name.charCodeAt(1) < 0x80);
}

/** The one of `names` that `typed` most likely misspells. */
export function nearest(typed: string, names: Iterable<string>): string | undefined {
  const folded = fold(typed).slice(0, 200);
  let best: string | undefined;
  let bestDistance = Math.max(2, Math.floor(folded.length / 3)) + 1;
  for (const name of names) {
    const plain = distance(folded, fold(name).slice(0, 200));
    // Two letters swapped are one typo, and a likelier one than any two others.
    const gap = plain === 2 && isOneTypoFrom(typed, name) ? 1 : plain;
    if (gap < bestDistance && gap < name.length) [best, bestDistance] = [name, gap];
  }
  return best;
}

/** One letter more, fewer or other, or two letters swapped. */
export function isOneTypoFrom(typed: string, name: string): boolean {
  if (Math.abs(typed.length - name.length) > 1 || name.length > 200) return false;
  const [one, other] = [fold(typed), fold(name)];
  const gap = distance(one, other);
  return gap === 1 || (gap === 2 && [...one].sort().join() === [...other].sort().join());
}

/** "A, B and C". */
export function listed(items: readonly string[], joint = 'and'): string {
  return items.length < 2 ? (items[0] ?? '') : `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)}`;
}

/** "A, B or C", cut short where the list would drown the message. */
export function alternatives(items: readonly string[]): string {
  return listed(items.length > 12 ? [...items.slice(0, 10), `${items.length - 10} others`] : items, 'or');
}

/** "1 scar", "2 scars". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** "a suit", "an endeavor". It goes by the first letter, which serves for the kinds of things that we name. */
export function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function firstClause(text: string): string {
  return text.trim().split(/[.,;:!?](?:\s|$)|\n/)[0] ?? '';
}

export function onOneLine(text: string): string {
  return text.trim().replace(/\s+/g, ' ');
}

/** Someone's text, as a message quotes it: on one line and short. */
export function quoted(text: string): string {
  const line = text.slice(0, 200).replace(/\s+/g, ' ');
  return `"${line.length > 60 ? `${line.slice(0, 59)}…` : line}"`;
}

/** Ends a text as a sentence, unless it ends as one already. */
export function sentence(text: string): string {
  return /[.!?…]["'”’)]?$/.test(text.trimEnd()) ? text.trimEnd() : `${text.trimEnd()}.`;
}

/** "A bowhead whale." as it reads inside a sentence. A name such as "The Grey One" keeps its capital. */
export function inMidSentence(text: string): string {
  return text
    .trim()
    .replace(/^(An?|The) (?=\p{Ll})/u, (article) => article.toLowerCase())
    .replace(/\.$/, '');
}

/** The first of "A hunt", "A hunt 2", … that is not taken. */
export function freeName(name: string, taken: Iterable<string>): string {
  const folded = new Set([...taken].map(fold));
  let free = name;
  for (let count = 2; folded.has(fold(free)); count++) free = `${name} ${count}`;
  return free;
}
