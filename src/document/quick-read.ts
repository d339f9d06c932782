import { mappingOf, type Mapping } from '../engine/kernel/normalize';
import { remembering } from '../engine/kernel/spelling';
import { limits } from './limits';

/*
 * Nearly every game is laid out as Fifth writes it: block lists and mappings, texts on one line or in a `|` block, and
 * short lists in brackets. Such a text is read here, many times faster than by the library. At anything else, and at
 * anything that could earn a problem, this gives up, so it decides nothing about what a file may hold.
 */

class Unusual extends Error {}

function giveUp(): never {
  throw new Unusual();
}

/** Control characters but for the line break, and what may not be what was typed. */
const unusualCharacter = /[^\n -~\xA0-\u2027\u202A-\uFEFE\uFF00-\uFFFC]/;
const margin = /(?: *(?:#.*)?\n)* */y;
const dash = /- +/y;
const key = /[^\s\-?:,[\]{}#&*!|>'"%@`<.][^:#\n]{0,200}(?<! ):(?: +|(?=\n))/y;
const plainText = /^(?:[^\s\-?:,[\]{}#&*!|>'"%@`]|-\d)/;
const endOfPlainText = /: | #|[: ]$/;
const doubleQuoted = /^"[^"\\]*(?:\\(?:["\\nt]|u[\da-f]{4})[^"\\]*)*"$/;
const singleQuoted = /^'[^']*(?:''[^']*)*'$/;
const itemInBrackets = /("[^"\\]*"|[^[\]{}:#,]+)(?:, *|\]$)/gy;

/**
 * A piece cut from a text stays a view of that text, and is slow to compare. Replay compares names all the time, and
 * one that has been a key is the engine's single copy, which is compared by its address.
 */
const singleCopy = remembering((text) => Object.keys({ [text]: true })[0] ?? text);

function plain(text: string): string {
  if (!plainText.test(text) || endOfPlainText.test(text)) giveUp();
  return text.length <= 60 ? singleCopy(text) : text;
}

function inBrackets(text: string): unknown[] {
  const items = text.length > limits.items ? [] : [...text.slice(1).matchAll(itemInBrackets)];
  if (!items.at(-1)?.[0].endsWith(']')) giveUp();
  return items.map(([, item = '']) => onOneLine(item));
}

function onOneLine(text: string): unknown {
  switch (text[0]) {
    case '"':
      return doubleQuoted.test(text) ? JSON.parse(text) : giveUp();
    case "'":
      return singleQuoted.test(text) ? text.slice(1, -1).replaceAll("''", "'") : giveUp();
    case '[':
      return text === '[]' ? [] : inBrackets(text);
    default:
      return plain(text);
  }
}

class QuickReader {
  private at = 0;
  /** The column of `at`, or -1 at the end of the text. */
  private column = 0;

  constructor(private readonly text: string) {}

  read(): unknown {
    this.goToLine(0);
    const value = this.collection(1);
    return this.column < 0 ? value : giveUp();
  }

  /** Where `pattern` ends if it stands at `from`, or else 0. */
  private endOf(pattern: RegExp, from = this.at): number {
    pattern.lastIndex = from;
    return pattern.test(this.text) ? pattern.lastIndex : 0;
  }

  /** Goes to the first word of a line, or of the next that holds more than a comment. */
  private goToLine(start: number): void {
    this.at = this.endOf(margin, start);
    let before = this.at - 1;
    while (this.text[before] === ' ') before--;
    this.column = this.at < this.text.length ? this.at - before - 1 : -1;
  }

  private restOfLine(): string {
    const end = this.text.indexOf('\n', this.at);
    const rest = this.text.slice(this.at, end);
    this.goToLine(end + 1);
    return rest;
  }

  private collection(level: number): unknown {
    if (level > limits.levels / 2 || this.column < 0) giveUp();
    return this.endOf(dash) ? this.list(level) : this.mapping(level);
  }

  private list(level: number): unknown[] {
    const { column } = this;
    const items: unknown[] = [];
    for (let start; this.column === column && (start = this.endOf(dash));) {
      this.column += start - this.at;
      this.at = start;
      items.push(this.endOf(key) ? this.mapping(level + 1) : onOneLine(this.restOfLine()));
    }
    return items.length > limits.items ? giveUp() : items;
  }

  private mapping(level: number): Mapping {
    const { column, text } = this;
    const mapping = mappingOf<unknown>();
    for (let count = 1; this.column === column; count++) {
      const start = this.endOf(key) || giveUp();
      const name = singleCopy(text.slice(this.at, text.indexOf(':', this.at)));
      const isCurlyTitle = name === 'title' && (text[start] === '“' || text[start] === '‘');
      if (isCurlyTitle || name in mapping || count > limits.keys) giveUp();
      this.at = start;
      mapping[name] = text[start] === '|' ? this.block(column) : this.valueAfterKey(column, level);
    }
    return mapping;
  }

  private valueAfterKey(keyColumn: number, level: number): unknown {
    const rest = this.restOfLine();
    if (rest) return onOneLine(rest);
    const isBeneath = this.column > keyColumn || (this.column === keyColumn && this.endOf(dash));
    return isBeneath ? this.collection(level + 1) : '';
  }

  private block(keyColumn: number): string {
    const { text } = this;
    const keepsBreak = text.startsWith('|\n', this.at);
    if (!keepsBreak && !text.startsWith('|-\n', this.at)) giveUp();
    let start = text.indexOf('\n', this.at) + 1;
    let [value, breaks, indent] = ['', '', 0];
    while (start < text.length) {
      const end = text.indexOf('\n', start);
      let first = start;
      while (text[first] === ' ') first++;
      if (first < end) {
        indent ||= first - start > keyColumn ? first - start : giveUp();
        if (first - start < indent) break;
        value += breaks + text.slice(start + indent, end);
        breaks = '';
      } else if (first > start || !indent) giveUp();
      breaks += '\n';
      start = end + 1;
    }
    this.goToLine(start);
    return (value || giveUp()) + (keepsBreak ? '\n' : '');
  }
}

/** The list or mapping that a text holds, with every scalar as text. Undefined if it is for the library to read. */
export function quickRead(saved: string): unknown {
  const text = saved.replaceAll('\r\n', '\n');
  if (unusualCharacter.test(text)) return undefined;
  try {
    return new QuickReader(text.endsWith('\n') ? text : `${text}\n`).read();
  } catch (error) {
    if (error instanceof Unusual) return undefined;
    throw error;
  }
}
