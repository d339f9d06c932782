import { pipOf, rankOf, suitOf, type Card } from '../engine/kernel/cards';
import type { Standing } from '../engine/kernel/log-content';
import { singleSpaced } from '../engine/kernel/spelling';

/** Most texts have nothing that `escaped` might change, and one look tells. */
const needsEscaping = /[^ !"'(),./0-9:;?A-Za-z\xC0-\u024F—‘’“”…-]|^[-\d ]| $| {2}|:\/\//;

/** Text on one line, which no markdown reader takes for markup: `$` is mathematics, and `://` starts a link. */
export function escaped(text: string): string {
  if (!needsEscaping.test(text)) return text;
  return singleSpaced(text)
    .trim()
    .replace(/[\p{Cc}\p{Cs}]/gu, '\uFFFD')
    .replace(/[\\`*_[\]|~$@#]|:(?=\/\/)/g, '\\$&')
    .replace(/&(?=\S)/g, '&amp;')
    .replace(/[<>]/g, (sign) => (sign === '<' ? '&lt;' : '&gt;'))
    .replace(/^[-+=]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}

/** Someone's words as markdown paragraphs, with their line breaks kept. */
export function paragraphsOf(text: string): string[] {
  if (!/[\n\r\u2028\u2029]/.test(text)) return [escaped(text)].filter(Boolean);
  return text
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .map(escaped)
    .join('\n')
    .split(/\n{2,}/)
    .map((paragraph) => paragraph.trim().replaceAll('\n', '\\\n'))
    .filter(Boolean);
}

export function quotation(text: string): string {
  return paragraphsOf(text).join('\n\n').replace(/^/gm, '> ').replace(/^> $/gm, '>');
}

/** "7♦", or "red joker". */
export function faceOf(card: Card): string {
  const suit = suitOf(card);
  return suit ? rankOf(card) + pipOf(suit) : card;
}

const maxPips = 12;

/** Pips in a code span, which the preview draws as tokens; too many to count at a glance are a number. */
export function gaugeOf({ of, held, capacity = held, closed = 0 }: NonNullable<Standing['gauge']>): string {
  const counts = [held, Math.max(0, capacity - held), closed];
  const total = counts.reduce((sum, count) => sum + count);
  if (!total || total > maxPips || counts.some((count) => count < 0))
    return `${escaped(of)} ${held}${capacity > held ? ` of ${capacity}` : ''}`;
  return `${escaped(of)} \`${counts.map((count, index) => '●○×'.charAt(index).repeat(count)).join('')}\``;
}

/** A path or a value that can stand in a link and in a comment. */
export function encoded(text: string): string {
  return encodeURIComponent(text.replace(/\p{Cs}/gu, '\uFFFD'))
    .replace(/[()*'~]|(?<=-)-/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`)
    .replaceAll('%2F', '/');
}

export function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
