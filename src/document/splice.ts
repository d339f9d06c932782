import type { Path } from '../engine/kernel/problem';
import { mappingOf, type Mapping } from '../engine/kernel/normalize';
import { keepingComments } from './comments';
import { shifted, type Edit } from './edits';
import { lineStartOf } from './lines';
import { pairOf, type ListNode, type MappingNode, type Node } from './nodes';
import { renderFlow, renderItem, renderPairs, renderValue, standsApart, topKeys, type Style } from './render';
import type { Located, Source } from './source';
import { columnOf, lineEndingAt, styleOf } from './style';

/** One change to the values of a file. Setting `undefined` removes a key or an item. */
export type Change = { path: Path; set: unknown } | { path: Path; append: unknown };

/** The start of the line after the one in which a node ends. */
function lineAfter(text: string, { start, end }: { start: number; end: number }): number {
  if (end > start && text[end - 1] === '\n') return end;
  const lineBreak = text.indexOf('\n', end);
  return lineBreak < 0 ? text.length : lineBreak + 1;
}

/** Passes the comments that belong to a collection by standing at least as far in as its entries. */
function pastComments(text: string, from: number, column: number): number {
  const comment = new RegExp(`(?:[ \\t]*\\r?\\n){0,50} {${Math.max(1, column)},}#[^\\n]*\\n?`, 'y');
  let at = from;
  for (comment.lastIndex = from; comment.test(text);) at = comment.lastIndex;
  return at;
}

function insertLines(text: string, at: number, lines: string[], column: number): Edit {
  const ending = lineEndingAt(text, at);
  const body = lines.map((line) => line && ' '.repeat(column) + line).join(ending);
  const isAtLineStart = at === 0 || text[at - 1] === '\n';
  return { start: at, end: at, text: isAtLineStart ? body + ending : ending + body };
}

function insertInFlow(node: ListNode | MappingNode, text: string): Edit {
  const last = node.kind === 'list' ? node.items.at(-1) : node.pairs.at(-1)?.value;
  const at = last?.end ?? node.start + 1;
  return { start: at, end: at, text: last ? `, ${text}` : text };
}

function isFlow(node: Node | undefined): boolean {
  return (node?.kind === 'list' || node?.kind === 'mapping') && node.flow;
}

/** Nothing, `~`, `null`, `[]` or `{}`: a place that is waiting for its first entry. */
export function isVacant(node: Node): boolean {
  if (node.kind === 'scalar') return node.style === 'plain' && /^(|~|null)$/i.test(node.text);
  return node.kind !== 'alias' && (node.kind === 'list' ? node.items : node.pairs).length === 0;
}

function nested(path: Path, value: unknown): unknown {
  return path.reduceRight((inner, key) => mappingOf([[String(key), inner]]), value);
}

/** Puts a new value where a node is, keeping any comment on its key's line. */
function replace({ node, key, parent, chunk: { text } }: Located, value: unknown, style: Style): Edit {
  const colon = key ? /^\s*:/.exec(text.slice(key.end, key.end + 80))?.[0].length : undefined;
  if (isFlow(parent)) {
    const lead = key && colon === undefined ? ': ' : text[node.start - 1] === ':' ? ' ' : '';
    return { start: node.start, end: node.end, text: lead + renderFlow(value) };
  }
  const ending = lineEndingAt(text, node.start);
  const start = key ? key.end + (colon ?? 0) : text.lastIndexOf('-', node.start - 1);
  const margin = ' '.repeat(columnOf(text, key?.start ?? start));
  const [first = '', ...below] = key ? renderValue(key.text, value, style) : renderItem(value, style);

  const nodeEnd = Math.max(start, start + text.slice(start, node.end).trimEnd().length);
  const lineEnd =
    nodeEnd +
    (/^[^\r\n]*/.exec(text.slice(nodeEnd, lineAfter(text, { start: nodeEnd, end: nodeEnd })))?.[0].length ?? 0);
  const lines = below.map((line) => ending + (line && margin + line)).join('');
  if (!lines) return { start, end: nodeEnd, text: first };
  // Where nothing on the key's line has to go, the edit is whole added lines.
  if (!first && nodeEnd === start)
    return insertLines(text, lineAfter(text, { start, end: start }), below, margin.length);
  return { start, end: lineEnd, text: first + text.slice(nodeEnd, lineEnd) + lines };
}

function addPair({ chunk: { text, parsed } }: Located, node: MappingNode, pair: Mapping, style: Style): Edit {
  if (node.flow) return insertInFlow(node, renderFlow(pair).slice(1, -1));
  const column = columnOf(text, node.pairs[0]?.key.start ?? node.start);
  const lines = renderPairs(pair, style);
  const [key = ''] = Object.keys(pair);
  const isTop = node === parsed.root;
  // A ledger stays the last key of its mapping, as it is the one that grows.
  const later = isTop && topKeys.includes(key) ? topKeys.slice(topKeys.indexOf(key) + 1) : ['play', 'games'];
  const laterIndexes = later
    .flatMap((other) => node.pairs.findIndex((each) => each === pairOf(node, other)))
    .filter((index) => index >= 0);
  const index = Math.min(node.pairs.length, ...laterIndexes);
  const previous = node.pairs[index - 1] ?? (isTop ? undefined : node.pairs.at(-1));
  const at = previous
    ? pastComments(text, lineAfter(text, previous.value), column + (index < node.pairs.length ? 1 : 0))
    : lineStartOf(text, node.start);
  return insertLines(text, at, isTop && lines.length > 1 ? ['', ...lines] : lines, column);
}

function addItem({ chunk: { text } }: Located, node: ListNode, item: unknown, apart: boolean, style: Style): Edit {
  if (node.flow) return insertInFlow(node, renderFlow(item));
  const column = columnOf(text, node.start);
  const end = lineAfter(text, node);
  const at = pastComments(text, end, column);
  return insertLines(text, at, [...(apart && at === end ? [''] : []), ...renderItem(item, style)], column);
}

function remove(found: Located, style: Style): Edit {
  const {
    node,
    key,
    parent,
    chunk: { text },
  } = found;
  if (!parent || parent.kind === 'scalar' || parent.kind === 'alias') return replace(found, '', style);
  const spans =
    parent.kind === 'list'
      ? parent.items
      : parent.pairs.map((pair) => ({ start: pair.key.start, end: pair.value.end }));
  const index = spans.findIndex((span) => span.start === (key ?? node).start);
  const [previous, own = node, next] = [spans[index - 1], spans[index], spans[index + 1]];
  if (parent.flow)
    return { start: previous?.end ?? own.start, end: previous ? own.end : (next?.start ?? own.end), text: '' };
  const start = lineStartOf(text, key ? own.start : text.lastIndexOf('-', own.start - 1));
  const sharesDash = key !== undefined && text.slice(start, own.start).includes('-');
  return sharesDash
    ? { start: own.start, end: next?.start ?? own.end, text: '' }
    : { start, end: lineAfter(text, own), text: '' };
}

function editAt(found: Located, change: Change, style: Style): Edit | undefined {
  const { node, rest } = found;
  const value = 'set' in change ? change.set : [change.append];
  if (value === undefined) return rest.length ? undefined : remove(found, style);
  if (!rest.length && 'set' in change) return replace(found, value, style);
  const staysFlow = isFlow(found.parent) && node.kind === (rest.length ? 'mapping' : 'list');
  if (isVacant(node) && found.parent && !staysFlow) return replace(found, nested(rest, value), style);
  if (rest.length && node.kind === 'mapping') return addPair(found, node, nested(rest, value) as Mapping, style);
  // A bare verb becomes a mapping when it gains a field.
  if (rest.length && node.kind === 'scalar' && !found.key) {
    return replace(found, mappingOf([[node.text, ''], ...Object.entries(nested(rest, value) as Mapping)]), style);
  }
  if (rest.length || node.kind !== 'list' || 'set' in change) return undefined;
  return addItem(found, node, change.append, standsApart(change.path.at(-1), change.append), style);
}

function locateFor(source: Source, { path }: Change): Located | undefined {
  const isAllGames = path.length === 1 && path[0] === 'games' && source.chunks[0]?.kind === 'head';
  const found = source.locate(isAllGames ? ['games', source.games.length - 1] : path);
  // The list of games is in no one chunk, but the last game's chunk ends as it does.
  return isAllGames && found?.parent ? { ...found, node: found.parent, parent: undefined } : found;
}

/**
 * The edit that makes a change in the file's own style, and touches nothing else. Undefined if there is nothing to do,
 * or no place to do it. `rewrite` checks the result.
 */
export function splice(source: Source, change: Change): Edit | undefined {
  const found = locateFor(source, change);
  const edit = found && editAt(found, change, styleOf(source));
  return edit && shifted(keepingComments(found.chunk.text, edit), found.offset);
}
