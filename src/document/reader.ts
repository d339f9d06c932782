import { isAlias, isMap, isScalar, isSeq, type Alias, type ParsedNode } from 'yaml';
import { quoted } from '../engine/kernel/spelling';
import { unquoted } from './explain-syntax';
import type { TextProblem, TextWarning } from './text-problems';
import { limits, pastLimit } from './limits';
import { lineAt } from './lines';
import type { Node, Pair, ScalarNode, Span } from './nodes';
import { lostFirstWord, warningInPair, splitByComma } from './text-warnings';

interface Anchored {
  node: Node;
  /** In characters, with its aliases written out. */
  size: number;
  levels: number;
}

const standardTag = /^tag:yaml\.org,2002:(str|int|float|bool|null|timestamp)$/;

/** Turns the library's nodes into ours, and notes what is wrong with them on the way. */
export class Reader {
  readonly syntaxErrors: TextProblem[] = [];
  private readonly warnings: TextWarning[] = [];
  private readonly anchors = new Map<string, Anchored>();
  /** An anchor on a text gets a warning unless an alias uses it. */
  private readonly unused = new Map<Node, TextWarning>();
  private aliased = 0;
  private deepest = 0;

  constructor(private readonly text: string) {}

  get textWarnings(): TextWarning[] {
    return [...this.warnings, ...this.unused.values()];
  }

  read(source: ParsedNode | null, at: number, level = 0): Node {
    const [aliased, deepest] = [this.aliased, this.deepest];
    this.deepest = level;
    const node = this.convert(source, at, level);
    if (source?.anchor) {
      const size = 1 + node.end - node.start + this.aliased - aliased;
      this.anchors.set(source.anchor, { node, size, levels: this.deepest - level });
    }
    this.deepest = Math.max(deepest, this.deepest);
    return node;
  }

  private refuse(limit: keyof typeof limits, { start }: Span): void {
    const message = pastLimit[limit];
    if (this.syntaxErrors.at(-1)?.message !== message) this.syntaxErrors.push({ message, start, end: start + 1 });
  }

  private convert(source: ParsedNode | null, at: number, level: number): Node {
    const [start, end] = source?.range ?? [at, at];
    if (level > limits.levels) this.refuse('levels', { start, end });
    if (isMap(source)) {
      if (source.items.length > limits.keys) this.refuse('keys', { start, end });
      const flow = Boolean(source.flow);
      const pairs = this.pairs(source.items, flow, start, level + 1);
      return { kind: 'mapping', flow, pairs, start, end: flow ? end : (pairs.at(-1)?.value.end ?? end) };
    }
    if (isSeq(source)) {
      if (source.items.length > limits.items) this.refuse('items', { start, end });
      const items = source.items.map((item) => this.read(item, start, level + 1));
      const flow = Boolean(source.flow);
      return { kind: 'list', flow, items, start, end: flow ? end : (items.at(-1)?.end ?? end) };
    }
    const target = isAlias(source) && this.target(source, { start, end }, level);
    if (target) return { kind: 'alias', target, start, end };
    const type = isScalar(source) ? (source.type ?? 'PLAIN') : 'PLAIN';
    const style = type === 'PLAIN' ? 'plain' : type.startsWith('BLOCK') ? 'block' : 'quoted';
    return { kind: 'scalar', text: isScalar(source) ? source.source : '', style, start, end };
  }

  private target({ source: name }: Alias, span: Span, level: number): Node | undefined {
    const anchored = this.anchors.get(name);
    if (!anchored) {
      const message = `The alias ${quoted(`*${name}`)} has no finished anchor above it to refer to. If it is text, put it in quotes.`;
      const fix = this.syntaxErrors.length < 100 ? unquoted(lineAt(this.text, span.start))?.fix : undefined;
      this.syntaxErrors.push({ message, ...span, ...(fix?.start === span.start && { fix }) });
      return undefined;
    }
    this.unused.delete(anchored.node);
    this.aliased += anchored.size;
    this.deepest = level + anchored.levels;
    const limit = this.aliased > limits.aliased ? 'aliased' : this.deepest > limits.levels ? 'levels' : undefined;
    if (limit) this.refuse(limit, span);
    return limit ? undefined : anchored.node;
  }

  private pairs(
    items: { key: ParsedNode; value: ParsedNode | null }[],
    flow: boolean,
    at: number,
    level: number,
  ): Pair[] {
    const seen = new Set<string>();
    const pairs: Pair[] = [];
    /** The last pair whose text a comma may have cut, and what may be the rest of that text. */
    let cut: { pair: Pair; last?: ScalarNode } | undefined;
    const settle = (): void => void (cut?.last && this.warnings.push(splitByComma(this.text, cut.pair, cut.last)));

    for (const item of items) {
      const key = this.key(this.read(item.key, at, level));
      const pair = { key, value: this.read(item.value, key.end, level) };
      const isFragment = cut !== undefined && item.value === null && key.style === 'plain';
      if (cut && isFragment) cut.last = key;
      else {
        settle();
        cut =
          flow && pair.value.kind === 'scalar' && pair.value.style === 'plain' && pair.value.text
            ? { pair }
            : undefined;
        this.noteWarnings(pair, item.value, flow);
      }
      if (!seen.has(key.text)) pairs.push(pair);
      else if (!isFragment) {
        const message = `${quoted(key.text)} stands twice in this mapping. Remove one, or start a new item with "- ".`;
        this.syntaxErrors.push({ message, start: key.start, end: key.end });
      }
      seen.add(key.text);
    }
    settle();
    return pairs;
  }

  private noteWarnings({ key, value }: Pair, source: ParsedNode | null, flow: boolean): void {
    if (value.kind !== 'scalar' || value.style !== 'plain') return;
    if (source?.tag && !standardTag.test(source.tag))
      return void this.warnings.push(lostFirstWord(this.text, key, value));
    if (source?.anchor) this.unused.set(value, lostFirstWord(this.text, key, value));
    const warning = flow ? undefined : warningInPair(this.text, { key, value });
    if (warning) this.warnings.push(warning);
  }

  private key(node: Node): ScalarNode {
    const { start, end } = node;
    if (node.kind === 'scalar') return node;
    if (node.kind === 'alias' && node.target.kind === 'scalar') return { ...node.target, start, end };
    this.syntaxErrors.push({ message: 'A key must be plain text. Put this one in quotes.', start, end });
    return { kind: 'scalar', text: '', style: 'plain', start, end };
  }
}
