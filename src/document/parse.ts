import { isAlias, isMap, isScalar, isSeq, parseDocument, type ParsedNode, type YAMLError } from 'yaml';
import { quoted } from '../engine/kernel/spelling';
import type { Node, Pair, ScalarNode, Span } from './nodes';

/** Something that makes a text unreadable as YAML. */
export interface Fault extends Span {
  message: string;
}

export interface Parsed {
  /** Undefined if the text is empty or has a fault. */
  root?: Node;
  faults: Fault[];
}

/** How many values all the aliases of a file may stand for. */
const aliasBudget = 100_000;

const advice: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'This line is indented with a tab, and YAML only takes spaces. Replace the tab with spaces.',
  BLOCK_AS_IMPLICIT_KEY:
    'This text holds ": ", or the line below it is indented too far. Put the text in quotes, or align the lines.',
  BAD_INDENT: 'This line is not aligned with the others of its list or mapping.',
  MULTIPLE_DOCS: 'A second document starts here, and a file holds only one. Remove this "---".',
};

class Reader {
  readonly faults: Fault[] = [];
  private readonly anchors = new Map<string, { node: Node; size: number }>();
  private size = 0;
  private aliased = 0;

  read(source: ParsedNode | null, at: number): Node {
    const before = this.size++;
    const node = this.convert(source, at);
    if (source?.anchor) this.anchors.set(source.anchor, { node, size: this.size - before });
    return node;
  }

  private convert(source: ParsedNode | null, at: number): Node {
    const [start, end] = source?.range ?? [at, at];
    if (isMap(source)) {
      const pairs = this.pairs(source.items, start);
      const flow = Boolean(source.flow);
      return { kind: 'mapping', flow, pairs, start, end: flow ? end : (pairs.at(-1)?.value.end ?? end) };
    }
    if (isSeq(source)) {
      const items = source.items.map((item) => this.read(item, start));
      const flow = Boolean(source.flow);
      return { kind: 'list', flow, items, start, end: flow ? end : (items.at(-1)?.end ?? end) };
    }
    if (isAlias(source)) {
      const target = this.anchors.get(source.source);
      this.size += target?.size ?? 0;
      this.aliased += target?.size ?? 0;
      if (target && this.aliased <= aliasBudget) return { kind: 'alias', target: target.node, start, end };
      const message = target
        ? `The aliases in this file stand for more than ${aliasBudget} values. Write fewer of them.`
        : `"*${source.source}" refers to no finished "&${source.source}" above it. If it is text, put it in quotes.`;
      this.faults.push({ message, start, end });
    }
    const type = isScalar(source) ? (source.type ?? 'PLAIN') : 'PLAIN';
    const style = type === 'PLAIN' ? 'plain' : type.startsWith('BLOCK') ? 'block' : 'quoted';
    return { kind: 'scalar', text: isScalar(source) ? source.source : '', style, start, end };
  }

  private pairs(items: { key: ParsedNode; value: ParsedNode | null }[], at: number): Pair[] {
    const seen = new Set<string>();
    return items.map((item) => {
      const key = this.key(this.read(item.key, at));
      if (seen.has(key.text)) {
        const message = `${quoted(key.text)} stands twice in this mapping. Remove one, or start a new item with "- ".`;
        this.faults.push({ message, start: key.start, end: key.end });
      }
      seen.add(key.text);
      return { key, value: this.read(item.value, key.end) };
    });
  }

  private key(node: Node): ScalarNode {
    const { start, end } = node;
    if (node.kind === 'scalar') return node;
    if (node.kind === 'alias' && node.target.kind === 'scalar') return { ...node.target, start, end };
    this.faults.push({ message: 'A key must be plain text. Put this one in quotes.', start, end });
    return { kind: 'scalar', text: '', style: 'plain', start, end };
  }
}

/** Parses YAML into our own nodes, which are far smaller than the library's and hold every scalar as text. */
export function parseYaml(text: string): Parsed {
  try {
    // The library's own check for duplicate keys is quadratic.
    const document = parseDocument(text, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false });
    const [error] = document.errors;
    // What follows the first error is mostly its echo.
    if (error)
      return {
        faults: [
          {
            message: advice[error.code] ?? `This is not valid YAML: ${error.message}.`,
            start: error.pos[0],
            end: error.pos[1],
          },
        ],
      };
    const reader = new Reader();
    const root = reader.read(document.contents, 0);
    const isEmpty = root.kind === 'scalar' && root.start === root.end;
    return { root: reader.faults.length || isEmpty ? undefined : root, faults: reader.faults };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { faults: [{ message: 'This file is nested too deeply to read.', start: 0, end: 0 }] };
  }
}
