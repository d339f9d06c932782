import type { TextWarning } from './text-problems';
import { limits } from './limits';
import type { ListNode, MappingNode, Node, Pair, ScalarNode } from './nodes';
import { warningInPair } from './text-warnings';

/*
 * Nearly every line of a saga is `key: value` or `- key: value`, and the library's general parser costs more than the
 * whole replay. This reads just such lines, and gives up on anything else, which the library then reads. A property
 * test holds the two equal.
 */

const linePattern =
  /( *)(?:#[^\r\n]*|(- )?([\p{L}\p{N}][\p{L}\p{N} '/-]{0,200})(?<! )(:(?: ([^\r\n]+))?)?)?(?:\r?\n|$)/uy;
const plainText = /^[\p{L}\p{N}][^\t]*(?<![\s:])$/u;
const quotedText = /^"(?:[^"\\\t]|\\["\\nt]){0,2000}"$/;
const listItem = /([\p{L}\p{N}][\p{L}\p{N} '.-]*|"[^"\\]*")(?:, (?=.{2})|\]$)/uy;

interface Line {
  indent: number;
  hasDash: boolean;
  /** The key, or the whole of an item that is one word. */
  word: ScalarNode;
  isKey: boolean;
  value?: string;
}

class Unusual extends Error {}

function scalarAt(start: number, written: string, text = written): ScalarNode {
  return { kind: 'scalar', text, style: text === written ? 'plain' : 'quoted', start, end: start + written.length };
}

function valueAt(start: number, written: string): Node {
  if (plainText.test(written) && !written.includes(': ') && !written.includes(' #')) return scalarAt(start, written);
  if (quotedText.test(written)) return scalarAt(start, written, JSON.parse(written) as string);
  if (written.length > 2000 || !written.startsWith('[') || !written.endsWith(']')) throw new Unusual();
  const items: Node[] = [];
  for (listItem.lastIndex = 1; listItem.lastIndex < written.length;) {
    const at = listItem.lastIndex;
    const item = listItem.exec(written)?.[1];
    if (item === undefined) throw new Unusual();
    items.push(valueAt(start + at, item));
  }
  return { kind: 'list', flow: true, items, start, end: start + written.length };
}

class PlainReader {
  readonly textWarnings: TextWarning[] = [];
  private at = 0;
  line?: Line;

  constructor(private readonly text: string) {
    this.advance();
  }

  private advance(): void {
    for (this.line = undefined; !this.line && this.at < this.text.length; this.at = linePattern.lastIndex) {
      linePattern.lastIndex = this.at;
      const match = linePattern.exec(this.text);
      if (!match) throw new Unusual();
      const [indent, hasDash, word] = [match[1]?.length ?? 0, match[2] !== undefined, match[3]];
      if (word === undefined) continue;
      const start = this.at + indent + (hasDash ? 2 : 0);
      this.line = { indent, hasDash, word: scalarAt(start, word), isKey: match[4] !== undefined, value: match[5] };
    }
  }

  block(first: Line, level: number): Node {
    if (level > 12) throw new Unusual();
    return first.hasDash ? this.list(first, level) : this.mapping(first, first.indent, level);
  }

  private list({ indent, word }: Line, level: number): ListNode {
    const items: Node[] = [];
    for (let line; (line = this.line)?.hasDash && line.indent === indent;) {
      if (items.length >= limits.items) throw new Unusual();
      items.push(line.isKey ? this.mapping(line, indent + 2, level + 1) : line.word);
      if (!line.isKey) this.advance();
    }
    return { kind: 'list', flow: false, items, start: word.start - 2, end: items.at(-1)?.end ?? word.end };
  }

  private mapping(first: Line, indent: number, level: number): MappingNode {
    const pairs: Pair[] = [];
    for (
      let line: Line | undefined = first;
      line && (line === first || (!line.hasDash && line.indent === indent));
      line = this.line
    ) {
      const key = line.word;
      if (!line.isKey || pairs.length >= 500 || pairs.some((pair) => pair.key.text === key.text)) throw new Unusual();
      this.advance();
      const value = line.value === undefined ? this.beneath(key, indent, level) : valueAt(key.end + 2, line.value);
      const slip = value.kind === 'scalar' && value.style === 'plain' && warningInPair(this.text, { key, value });
      if (slip) this.textWarnings.push(slip);
      pairs.push({ key, value });
    }
    return {
      kind: 'mapping',
      flow: false,
      pairs,
      start: first.word.start,
      end: pairs.at(-1)?.value.end ?? first.word.end,
    };
  }

  private beneath(key: ScalarNode, indent: number, level: number): Node {
    const next = this.line;
    const isBeneath = next && (next.indent > indent || (next.indent === indent && next.hasDash));
    return isBeneath ? this.block(next, level + 1) : scalarAt(key.end + 1, '');
  }
}

/** What the library would make of a text that has only plain lines, and undefined for any other. */
export function readPlainLines(text: string): { root: Node; textWarnings: TextWarning[] } | undefined {
  // Only a text this short is sure to be within the limit that the library's path counts.
  if (text.length > limits.pieceSigns) return undefined;
  try {
    const reader = new PlainReader(text);
    const root = reader.line && reader.block(reader.line, 0);
    return root && !reader.line ? { root, textWarnings: reader.textWarnings } : undefined;
  } catch (error) {
    // JSON refuses a control character inside quotes.
    if (error instanceof Unusual || error instanceof SyntaxError) return undefined;
    throw error;
  }
}
