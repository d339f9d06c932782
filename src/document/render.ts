import { stringify } from 'yaml';
import { isMapping, type Mapping } from '../engine/kernel/normalize';

/** How a file lays out its YAML, which whatever we add to it follows. */
export interface Style {
  /** How far a mapping's keys stand in from the key above. */
  indent: number;
  /** How far a list's dashes do. */
  listIndent: number;
  /** From a dash to its item. */
  dash: number;
}

export const houseStyle: Style = { indent: 2, listIndent: 2, dash: 2 };

/** What editors and other YAML readers may take for a line break, drop, or refuse, and what we would misread. */
const unprintable = /[\p{Cc}\p{Cs}\u2028\u2029\uFEFF\uFFFD-\uFFFF]|(?<=[:,]\s{0,80}|^-)[\u00A0\u2007\u202F]/u;
const clearlyText = /^\p{L}[\p{L}\p{N} ,.'?!/-]{4,}[\p{L}\p{N}.?!]$/u;

function inQuotes(text: string): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(text).replace(new RegExp(unprintable, 'gu'), escape);
}

/** A scalar on one line, in quotes wherever any YAML reader could take it for something else. */
export function renderScalar(value: unknown, inFlow = false): string {
  if (typeof value !== 'string') return String(value);
  if (
    (inFlow && /[,[\]{}:?]/.test(value)) ||
    unprintable.test(value) ||
    value !== value.trim() ||
    /^(<<|=|“[^“”]*”|‘.*’)$/.test(value)
  )
    return inQuotes(value);
  const isPlain = clearlyText.test(value) || stringify(value, { compat: 'yaml-1.1', lineWidth: 0 }) === `${value}\n`;
  return isPlain ? value : inQuotes(value);
}

function entriesOf(mapping: Mapping): [string, unknown][] {
  return Object.entries(mapping).filter(([, value]) => value !== undefined);
}

export function renderFlow(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(renderFlow).join(', ')}]`;
  if (!isMapping(value)) return renderScalar(value, true);
  const pairs = entriesOf(value).map(([key, item]) => `${renderScalar(key, true)}: ${renderFlow(item)}`);
  return `{${pairs.join(', ')}}`;
}

function indented(lines: string[], by: number): string[] {
  return lines.map((line) => line && ' '.repeat(by) + line);
}

/** Text of several lines reads best as a block, which can hold it only if it has no stray white space. */
function fitsBlock(text: string): boolean {
  return (
    text.includes('\n') &&
    text === text.trim() &&
    !/\s\n/.test(text.replace(/\n+/g, '\n')) &&
    !unprintable.test(text.replaceAll('\n', ''))
  );
}

/** Lists that grow, which stay open for the next line even while they are empty. */
const ledgers = ['play', 'games', 'creation'];

/** What follows a key's colon: the rest of its line, then any lines beneath. */
export function renderValue(key: string, value: unknown, style: Style): string[] {
  if (typeof value === 'string') {
    if (fitsBlock(value)) return [' |-', ...indented(value.split('\n'), style.indent)];
    return [value === '' ? '' : ` ${key === 'date' && /^\d{4}-\d\d-\d\d$/.test(value) ? value : renderScalar(value)}`];
  }
  if (Array.isArray(value) && (ledgers.includes(key) || value.some((item) => typeof item === 'object'))) {
    const items = value.flatMap((item, index) => [
      ...(index && standsApart(key, item) ? [''] : []),
      ...renderItem(item, style),
    ]);
    return ['', ...indented(items, style.listIndent)];
  }
  return isMapping(value) ? ['', ...indented(renderPairs(value, style), style.indent)] : [` ${renderFlow(value)}`];
}

export function renderPairs(mapping: Mapping, style: Style): string[] {
  return entriesOf(mapping).flatMap(([key, value]) => {
    const [rest, ...below] = renderValue(key, value, style);
    return [`${renderScalar(key)}:${rest}`, ...below];
  });
}

/** A blank line goes before each game, and before each scene, which is a move with an id. */
export function standsApart(list: string | number | undefined, item: unknown): boolean {
  return list === 'games' || (list === 'play' && isMapping(item) && item.id !== undefined);
}

/** One item of a block list, dash and all. A move that is only a verb is written as that word. */
export function renderItem(item: unknown, style: Style): string[] {
  const [only, second] = isMapping(item) ? entriesOf(item) : [];
  const isBare = only !== undefined && second === undefined && only[1] === '';
  const [first = '', ...rest] = isBare
    ? [renderScalar(only[0])]
    : isMapping(item) && only
      ? renderPairs(item, style)
      : [renderFlow(item)];
  return ['-'.padEnd(style.dash) + first, ...indented(rest, style.dash)];
}

/** The order of a saga's top keys. A key that is added goes before those that follow it here. */
export const topKeys = [
  'fifth',
  'title',
  'seed',
  'rules',
  'uses',
  'house-rules',
  'players',
  'leave-out',
  'off-screen',
  'family',
  'characters',
  'lore',
  'map',
  'creation',
  'games',
];

/** A whole new file. An existing one is only ever spliced. */
export function renderSaga(saga: Mapping): string {
  const rank = (key: string): number => (topKeys.includes(key) ? topKeys.indexOf(key) : topKeys.indexOf('players'));
  const sections = entriesOf(saga)
    .sort(([one], [other]) => rank(one) - rank(other))
    .map(([key, value]) => renderPairs({ [key]: value }, houseStyle));
  return sections.map((lines, index) => `${index && lines.length > 1 ? '\n' : ''}${lines.join('\n')}\n`).join('');
}
