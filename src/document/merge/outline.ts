import type { Chunk } from '../chunks';
import { lineStartOf } from '../lines';
import { valueOf, type ListNode, type Node } from '../nodes';
import type { Source } from '../source';
import { columnOf } from '../style';

/*
 * A merge moves whole lines and never writes YAML of its own. So it sees a file as an outline: runs of lines, each
 * a pair, an item or a comment, which joined together are the file again.
 */

export interface Part {
  /** The blank lines above it. */
  lead: string;
  text: string;
  /** Absent for a comment. */
  entry?: {
    /** Absent for an item of a list. */
    key?: string;
    value(): unknown;
    /** Undefined if it has no lines of its own to take apart: it is text, or is written in brackets. */
    open(): Outline | undefined;
  };
}

export interface Outline {
  kind: 'list' | 'mapping' | 'vacant';
  /** The line of its key, or of a dash that stands alone. */
  head: string;
  /** How far its entries stand in. */
  column: number;
  parts: Part[];
}

/** A node, and where the chunk that its offsets count from starts. */
interface Spot {
  key?: string;
  node: Node;
  offset: number;
  /** The start of its first line. */
  start: number;
  /** For a game, whose node is parsed only when it is asked for. */
  value?: unknown;
  /** The games, which are in chunks of their own. */
  items?: Spot[];
}

export function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

export function textOf(parts: readonly (Part | undefined)[]): string {
  return parts.map((part) => (part ? part.lead + part.text : '')).join('');
}

function dashLine(text: string, node: number, column: number): number {
  let start = lineStartOf(text, node);
  while (start > 0 && !/^ *-$/.test(text.slice(start, start + column + 1))) start = lineStartOf(text, start - 1);
  return start;
}

function spotsIn(text: string, node: Node, offset: number): Spot[] {
  if (node.kind === 'mapping') {
    return node.pairs.map(({ key, value }) => ({
      key: key.text,
      node: value,
      offset,
      start: lineStartOf(text, offset + key.start),
    }));
  }
  if (node.kind !== 'list') return [];
  const column = columnOf(text, offset + node.start);
  return node.items.map((item) => ({ node: item, offset, start: dashLine(text, offset + item.start, column) }));
}

/** Where the last value within a spot ends. Up to there, a line that starts with "#" may be a line of the story. */
function valuesEnd({ node, offset, items }: Spot): number {
  const last = items?.at(-1);
  if (last) return valuesEnd(last);
  let inner: Node | undefined = node;
  while ((inner?.kind === 'list' || inner?.kind === 'mapping') && !inner.flow)
    inner = inner.kind === 'list' ? inner.items.at(-1) : inner.pairs.at(-1)?.value;
  return inner && inner.end > inner.start ? offset + inner.end : 0;
}

/** An entry ends with its last line, or with the last of the comments below it that stand further in than it does. */
function endOf(text: string, spot: Spot, limit: number, column: number): number {
  let floor: number | undefined;
  let end = limit;
  while (end > spot.start) {
    const start = lineStartOf(text, end - 1);
    const line = text.slice(start, end);
    const indent = line.search(/\S/);
    if (indent >= 0 && (indent > column || !/^\s*(#|\.\.\.\s)/.test(line))) break;
    if (indent >= 0 && start + indent < (floor ??= Math.max(spot.start + 1, valuesEnd(spot)))) break;
    end = start;
  }
  return end;
}

function partsOf(text: string, spots: Spot[], from: number, to: number, column: number): Part[] {
  const parts: Part[] = [];
  let [at, lead] = [from, ''];
  const add = (part: Omit<Part, 'lead'>): void => {
    parts.push({ lead, ...part });
    lead = '';
  };
  const commentsUpTo = (end: number): void => {
    for (const line of linesOf(text.slice(at, end))) {
      if (line.trim()) add({ text: line });
      else lead += line;
    }
  };
  for (const [index, spot] of spots.entries()) {
    commentsUpTo(spot.start);
    const end = (at = endOf(text, spot, spots[index + 1]?.start ?? to, column));
    const entry = { key: spot.key, value: () => spot.value ?? valueOf(spot.node), open: () => opened(text, spot, end) };
    add({ text: text.slice(spot.start, end), entry });
  }
  commentsUpTo(to);
  if (lead) add({ text: '' });
  return parts;
}

function opened(text: string, { key, node, offset, start, items }: Spot, end: number): Outline | undefined {
  const secondLine = Math.min(end, text.indexOf('\n', start) + 1 || end);
  const head = text.slice(start, secondLine);
  if (
    !items &&
    key !== undefined &&
    offset + node.end <= secondLine &&
    /^(|\[\s*\]|\{\s*\}|~|null)$/.test(text.slice(offset + node.start, offset + node.end))
  )
    return { kind: 'vacant', head, column: 0, parts: partsOf(text, [], secondLine, end, 0) };

  const isBlock = (node.kind === 'list' || node.kind === 'mapping') && !node.flow;
  const spots = items ?? (isBlock ? spotsIn(text, node, offset) : []);
  const [first] = spots;
  if (!first) return undefined;
  const kind = first.key === undefined ? 'list' : 'mapping';
  const sharesDash = first.start <= start;
  if (sharesDash && kind === 'list') return undefined;
  const column = text.slice(first.start, first.start + 200).search(sharesDash ? /(?<=- +)\S/ : /\S/);
  const parts = partsOf(text, spots, sharesDash ? start : secondLine, end, column);
  return { kind, head: sharesDash ? '' : head, column, parts };
}

/** A game's chunk starts at its dash, and is a list of that one game. */
function gameSpot(parsed: Chunk['parsed'], offset: number): Spot {
  return {
    offset,
    start: offset,
    value: (parsed.value as unknown[])[0],
    get node() {
      return (parsed.root as ListNode).items[0] as Node;
    },
  };
}

/** Undefined unless the file is a readable block mapping. */
export function outlineOf(source: Source): Outline | undefined {
  if (source.syntaxErrors.length) return undefined;
  const { text } = source;
  const spots: Spot[] = [];
  let offset = 0;
  for (const { kind, parsed, text: own } of source.chunks) {
    const games = spots.at(-1);
    if (kind === 'game' && games) (games.items ??= []).push(gameSpot(parsed, offset));
    else if (parsed.root) {
      const { root } = parsed;
      if ((root.kind === 'list' || root.kind === 'mapping') && root.flow) return undefined;
      for (const spot of spotsIn(text, root, offset)) spots.push(spot);
    }
    offset += own.length;
  }
  const column = spots[0] ? text.slice(spots[0].start, spots[0].start + 200).search(/\S/) : 0;
  return {
    kind: spots.length ? 'mapping' : 'vacant',
    head: '',
    column,
    parts: partsOf(text, spots, 0, text.length, column),
  };
}
