import type { TSchema } from '@sinclair/typebox';
import type { Node, Pair, ScalarNode, Span } from '../document/nodes';
import { keyAmong } from '../engine/kernel/normalize';
import type { Path } from '../engine/kernel/problem';
import { isOwnKey, isOwnName } from '../engine/kernel/shapes';

/** A piece of a file that was parsed on its own, and the schema that describes it. */
export interface Part {
  node: Node;
  /** The text that the node's offsets count in, and where in the file that starts. */
  text: string;
  offset: number;
  shape: TSchema;
  path: Path;
  /** Picks the schema for a node where `shape` allows several, as for the moves of a ledger. */
  narrow(shape: TSchema, node: Node): TSchema;
}

/** One word or text of a file, and what the schema says it is. Its span counts from the top of the file. */
export interface Term extends Span {
  /** A `key` is one of the schema's own, and a `name` is a key that the group chose. */
  role: 'key' | 'name' | 'value';
  text: string;
  style: ScalarNode['style'];
  /** With each key in its canonical spelling. A key's path is that of its value. */
  path: Path;
  /** Of the text itself, or for a key of what it holds. Undefined for a key that means nothing. */
  shape?: TSchema;
  /** The nearest list or mapping around it. */
  within: { shape: TSchema; node: Node };
  inFlow: boolean;
}

function unaliased(node: Node): Node {
  return node.kind === 'alias' ? node.target : node;
}

/** A mapping's pairs, with those that `<<` takes in. A lone word stands for a key with no value. */
export function pairsIn(node: Node): Pair[] {
  const own = unaliased(node);
  if (own.kind === 'scalar') return own.text ? [{ key: own, value: { ...own, text: '', start: own.end } }] : [];
  if (own.kind !== 'mapping') return [];
  return own.pairs.flatMap((pair) => {
    const value = unaliased(pair.value);
    if (pair.key.text !== '<<' || value.kind === 'scalar') return pair;
    return (value.kind === 'list' ? value.items : [value]).flatMap(pairsIn);
  });
}

/** `cast: Reed, Heron` is a list to its writer. */
function itemsOfLine(node: ScalarNode, text: string): ScalarNode[] {
  if (!node.text.includes(',') || text.slice(node.start, node.end) !== node.text) return [node];
  return [...node.text.matchAll(/[^,\s](?:[^,]*[^,\s])?/g)].map(({ 0: item, index }) => ({
    ...node,
    text: item,
    start: node.start + index,
    end: node.start + index + item.length,
  }));
}

function* walk(part: Part, source: Node, loose: TSchema, path: Path, around: Term['within']): Generator<Term> {
  const node = unaliased(source);
  const shape = part.narrow(loose, node);
  const here = { shape, node };
  const term = (role: Term['role'], scalar: ScalarNode, at: Path, within: Term['within'], of?: TSchema): Term => {
    const [start, end] = [part.offset + scalar.start, part.offset + scalar.end];
    const holder = within.node.kind === 'scalar' ? around.node : within.node;
    const inFlow = 'flow' in holder && holder.flow;
    return { role, text: scalar.text, style: scalar.style, start, end, path: at, shape: of, within, inFlow };
  };

  if (shape.type === 'array' && !shape.items) return;
  if (shape.type === 'array') {
    const items = node.kind === 'list' ? node.items : node.kind === 'scalar' ? itemsOfLine(node, part.text) : [];
    const within = node.kind === 'list' ? here : around;
    for (const [index, item] of items.entries()) yield* walk(part, item, shape.items, [...path, index], within);
  } else if (shape.type === 'object') {
    const known = (shape.properties ?? {}) as Record<string, TSchema>;
    for (const { key, value } of pairsIn(node)) {
      const name = keyAmong(known, key.text);
      if (name === undefined && (shape.properties ? isOwnKey : isOwnName)(key.text)) continue;
      const inner = [...path, name ?? key.text];
      const holds =
        name === undefined ? (shape.additionalProperties as TSchema | false | undefined) || undefined : known[name];
      yield name === undefined && holds
        ? term('name', key, inner, here, shape['x-keys'] ?? {})
        : term('key', key, inner, here, holds);
      if (holds) yield* walk(part, value, holds, inner, here);
    }
  } else if (node.kind === 'scalar' && node.text) {
    yield term('value', node, path, around, shape);
  }
}

/** Every key and value of a part that its schema knows a place for, in order. */
export function termsOf(part: Part): Generator<Term> {
  return walk(part, part.node, part.shape, part.path, { shape: part.shape, node: part.node });
}

export function findTerm(parts: Iterable<Part>, matches: (term: Term) => boolean): Term | undefined {
  for (const part of parts) for (const term of termsOf(part)) if (matches(term)) return term;
  return undefined;
}

export function termIn(parts: Iterable<Part>, offset: number): Term | undefined {
  return findTerm(parts, ({ start, end }) => start <= offset && offset <= end);
}

export function overlaps(one: Span, other: Span): boolean {
  return one.start <= other.end && other.start <= one.end;
}
