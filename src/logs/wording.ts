import { remembering, singleSpaced } from '../engine/kernel/spelling';
import { hashOf } from './fingerprint';

/** Where a part's one link leads: the path to the saga, and the line. In the saga's own text a `]` is escaped. */
export const sagaLink = /(?<=(?<!(?<!\\)\\)\]\()([^\s()]*)(#L\d+)(?=\))/;

const unspaced = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3000-\u303F\u30FC\uFF00-\uFFEF]`;
const wrapInUnspacedText = new RegExp(String.raw`\s+(?=${unspaced})|(?<=${unspaced})\s+`, 'gu');

/** No character of those scripts comes before these, which are far quicker to look for. */
const mayBeUnspaced = /[\u2E80-\uFFFF]/;

/** Most lines have nothing that `wordingOf` might change, and one look tells. */
const mayBeFormatted = /[^ -%'-)+-[^-~\xC0-\u024F—‘’“”…]|^[- >+#=]| $| {2}/;

/** What some markdown says, without what a formatter may change: wrapping, escapes, and the choice of a sign. */
export function wordingOf(markdown: string): string {
  if (!mayBeFormatted.test(markdown)) return markdown;
  const text = (markdown.includes('](') ? markdown.normalize('NFC').replace(sagaLink, '') : markdown.normalize('NFC'))
    .replace(/^[ \t>]*(?:[-*+][ \t]|#+[ \t]|[-=]{3,}\s*$)?/gm, '')
    .replaceAll('\\', '')
    .replaceAll('*', '_')
    .replace(/&(amp|lt|gt);/g, (_, name) => (name === 'amp' ? '&' : name === 'lt' ? '<' : '>'));
  return singleSpaced(mayBeUnspaced.test(text) ? text.replace(wrapInUnspacedText, '') : text).trim();
}

/** Whether a part's body, as a file has it, says the same as a generated one. Nearly always it is that very text. */
export function isWordedAs(body: string, generated: string): boolean {
  return body.trim() === generated || wordingOf(body) === wordingOf(generated);
}

/** A body as Fifth would have laid it out, for a seal that was made before a formatter changed it. */
export function unformatted(body: string): string {
  return body
    .replace(/(?<=\S) {2,}(?=\r?\n[^\r\n])/g, '\\')
    .replace(/(?<=[^\s\\>])[ \t]*\r?\n> (?=\S)/g, '\n')
    .replace(new RegExp(String.raw`(?<=${unspaced})\r?\n *(?=${unspaced})`, 'gu'), '')
    .replace(/^[*+] /gm, '- ')
    .replace(/(?<!\\)__/g, '**')
    .replace(/^\*(?=The\s+rules\s)([^*]*)\*/m, '_$1_');
}

const hashLength = 5;

/** An encounter's number changes when an earlier one is added. */
const lineHashOf = (wording: string): string => hashOf(wording.replace(/^(\p{L}+) \d+(?=:|$)/u, '$1'), hashLength);

const isFixed = (wording: string): boolean =>
  /^(<\/?details>|<summary>On the table<\/summary>|<sub>\[In the saga\]\(\)<\/sub>|)$/.test(wording);

/** The lines of standings are much the same from scene to scene. */
const hashOfLine = remembering((line) => {
  const wording = wordingOf(line);
  return isFixed(wording) ? '' : lineHashOf(wording);
});

/** A hash of each line of a generated body. They tell it from what somebody adds, whatever the saga says by then. */
export function lineHashesOf(body: string): string {
  return body.split(/\n+/).map(hashOfLine).join('');
}

/** Keeps a long paste quick to read. A line wrapped more often than this may count as an edit, which loses nothing. */
const maxWraps = 60;

/** The lines of a body, each marked if it is one of the generated ones or a piece of one that was wrapped. */
function marked(body: string, hashes: string): { line: string; hash?: string }[] {
  const known: string[] = hashes.match(new RegExp(`.{${hashLength}}`, 'g')) ?? [];
  const lines: { line: string; hash?: string }[] = body.split(/(?<=\n)/).map((line) => ({ line }));
  for (let start = 0; start < lines.length; start++) {
    let [text, found] = ['', undefined as { end: number; hash: string } | undefined];
    for (let end = start; end < start + maxWraps && wordingOf(lines[end]?.line ?? ''); end++) {
      const wording = wordingOf((text += lines[end]?.line ?? ''));
      const hash = isFixed(wording) ? '' : lineHashOf(wording);
      if (!hash || known.includes(hash)) found = { end, hash };
    }
    if (!found) continue;
    if (found.hash) known.splice(known.indexOf(found.hash), 1);
    const { end, hash } = found;
    lines.slice(start, end + 1).forEach((each, index) => (each.hash = index ? '' : hash));
    start = end;
  }
  return lines;
}

/** Whether a body holds just these lines, in their order. */
export function holdsOnly(body: string, hashes: string): boolean {
  const lines = marked(body, hashes).filter(({ line }) => wordingOf(line));
  return lines.map(({ hash = '?' }) => hash).join('') === hashes;
}

/** The runs of lines in a body that are not generated ones. */
export function ownRuns(body: string, hashes: string): string[] {
  const runs = [''];
  for (const { line, hash } of marked(body, hashes)) runs.push(hash === undefined ? (runs.pop() ?? '') + line : '');
  return runs.filter((run) => wordingOf(run)).map((run) => run.replace(/^(>?[ \t]*\r?\n)+|(\r?\n>?[ \t]*)+$/g, ''));
}
