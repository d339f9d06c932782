import { quoted } from '../engine/kernel/spelling';
import { quoting, type TextWarning } from './text-problems';
import { lineEndOf } from './lines';
import type { Pair, ScalarNode } from './nodes';

/** Where a value's own characters start, with any tag or anchor before it. */
function afterColon(text: string, key: ScalarNode): number {
  const colon = /[ \t]*:[ \t]*/y;
  colon.lastIndex = key.end;
  return colon.test(text) ? colon.lastIndex : key.end;
}

/** `text: She is #1` says "She is". */
function cutByHash(text: string, key: ScalarNode, value: ScalarNode): TextWarning | undefined {
  const hash = /[ \t]*#/y;
  const start = value.text ? value.start : afterColon(text, key);
  const from = (hash.lastIndex = value.text ? value.end : start);
  if (!hash.test(text)) return undefined;
  const rest = text.slice(from, lineEndOf(text, from)).trimEnd();
  const lost = rest.trimStart();
  const end = from + rest.length;
  const message = `A "#" after a space starts a comment, so ${quoted(lost)} is not part of this text. Put the text in quotes, or a space and a word after the "#" of a comment.`;
  const isDoubtful = !/^#([^\s#]|\s\d+\b(?![-/.:]\d))/.test(lost);
  return { key: key.text, message, start, end, isDoubtful, fix: quoting({ start, end }, value.text + rest) };
}

/** A line that is indented too far is read as more of the text above it. */
function swallowsItem(text: string, key: ScalarNode, value: ScalarNode): TextWarning | undefined {
  const item = /\n *(?=- )/.exec(text.slice(value.start, value.end));
  if (!item) return undefined;
  const start = value.start + item.index + item[0].length;
  const message = `This line is indented too far, so it is read as more of the "${key.text}" above it. Align it with the other items, or put the text in quotes.`;
  return { key: '', message, start, end: lineEndOf(text, start) };
}

function curlyTitle(key: ScalarNode, { text, start, end }: ScalarNode): TextWarning | undefined {
  if (key.text !== 'title' || !/^(“[^“”]*”|‘.*’)$/.test(text)) return undefined;
  const message = 'Curly quotes are not quotes to YAML, so these are part of the title. Use straight ones.';
  const fix = { ...quoting({ start, end }, text.slice(1, -1)), title: 'Use straight quotes' };
  return { key: key.text, message, start, end, fix };
}

export function warningInPair(text: string, { key, value }: Pair): TextWarning | undefined {
  if (value.kind !== 'scalar' || value.style !== 'plain') return undefined;
  return swallowsItem(text, key, value) ?? cutByHash(text, key, value) ?? curlyTitle(key, value);
}

/** `say: !Kung hunters pass` says "hunters pass", and so does `&c.` with its first word. */
export function lostFirstWord(text: string, key: ScalarNode, value: ScalarNode): TextWarning {
  const start = afterColon(text, key);
  const end = Math.max(start, value.end);
  const typed = text.slice(start, end).trim();
  const [word = ''] = typed.split(/\s/, 1);
  const message = `YAML reads ${quoted(word)} as ${word.startsWith('!') ? 'a tag' : 'an anchor'}, so it is not part of this text. Put the text in quotes.`;
  const span = { start, end: start + typed.length };
  return { key: key.text, message, ...span, fix: quoting(span, typed.replace(/\s+/g, ' ')) };
}

/** `{say: Wait, she said}` says "Wait", and has a key "she said". */
export function splitByComma(text: string, { key, value }: Pair, last: ScalarNode): TextWarning {
  const span = { start: value.start, end: last.end };
  const typed = text.slice(span.start, span.end).replace(/\s+/g, ' ');
  const message = `Between { and } a comma ends a text, so this one stops at ${quoted(text.slice(value.start, value.end))}. Put it in quotes.`;
  return { key: key.text, message, ...span, fix: quoting(span, typed) };
}
