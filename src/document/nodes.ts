import type { Path } from '../engine/kernel/problem';
import { fold, foldWord, matchName } from '../engine/kernel/spelling';
import { readCard } from '../engine/kernel/cards';
import { isRewrittenOn, mappingOf } from '../engine/kernel/normalize';

/** Offsets into a text, the end exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** Always text: only a schema makes it a number or a flag. */
export interface ScalarNode extends Span {
  kind: 'scalar';
  text: string;
  style: 'plain' | 'quoted' | 'block';
}

export interface ListNode extends Span {
  kind: 'list';
  flow: boolean;
  items: Node[];
}

export interface Pair {
  key: ScalarNode;
  value: Node;
}

export interface MappingNode extends Span {
  kind: 'mapping';
  flow: boolean;
  pairs: Pair[];
}

/** Stands for a node that is written elsewhere. */
export interface AliasNode extends Span {
  kind: 'alias';
  target: Node;
}

export type Node = ScalarNode | ListNode | MappingNode | AliasNode;

export function valueOf(node: Node): unknown {
  switch (node.kind) {
    case 'scalar':
      return node.text;
    case 'alias':
      return valueOf(node.target);
    case 'list':
      return node.items.map(valueOf);
    case 'mapping': {
      if (!node.pairs.some(isMerge)) return mappingOf(node.pairs.map(({ key, value }) => [key.text, valueOf(value)]));
      const own = node.pairs
        .filter((pair) => !isMerge(pair))
        .map(({ key, value }) => [key.text, valueOf(value)] as const);
      const merged = node.pairs.filter(isMerge).flatMap(({ value }) => [valueOf(value)].flat());
      const inherited = merged.flatMap((other) => Object.entries(other as object)).reverse();
      return mappingOf([...own, ...inherited, ...own]);
    }
  }
}

/** `<<: *anchor` takes in the keys of another mapping. */
function isMerge({ key, value }: Pair): boolean {
  return key.text === '<<' && key.style === 'plain' && value.kind !== 'scalar';
}

/** A key, as the file spells it. */
export function keyIn(keys: string[], key: string | number): string | undefined {
  const wanted = String(key);
  // A fixed word may be spelt loosely. A name may not, or "Ash-Crow" would be taken for "Ashcrow".
  const folding = /^[a-z-]+$/.test(wanted) ? foldWord : fold;
  return (
    matchName(wanted, keys, folding) ??
    keys.find((other) => (wanted === 'on' ? isRewrittenOn(other) : readCard(other) === wanted))
  );
}

export function pairOf(node: Node | undefined, key: string | number): Pair | undefined {
  if (node?.kind !== 'mapping') return undefined;
  const keys = node.pairs.map((pair) => pair.key.text);
  const typed = keyIn(keys, key);
  return typed === undefined ? undefined : node.pairs[keys.indexOf(typed)];
}

export interface Found {
  node: Node;
  /** Its key, if it is a value in a mapping. */
  key?: ScalarNode;
  parent?: Node;
  /** The part of the path that the file does not have. */
  rest: Path;
}

/** Follows a path as far as the file has it. It does not look through an alias. */
export function follow(root: Node, path: Path): Found {
  let found: Found = { node: root, rest: path };
  for (const [depth, step] of path.entries()) {
    const pair = pairOf(found.node, step);
    const node = found.node.kind === 'list' ? found.node.items[Number(step)] : pair?.value;
    if (!node) break;
    found = { node, key: pair?.key, parent: found.node, rest: path.slice(depth + 1) };
  }
  return found;
}
