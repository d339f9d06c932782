import { lineStartOf } from './lines';
import type { Node } from './nodes';
import { houseStyle, type Style } from './render';
import type { Source } from './source';

export function columnOf(text: string, offset: number): number {
  const start = lineStartOf(text, offset);
  return offset - start - (start === 0 && text.startsWith('\uFEFF') ? 1 : 0);
}

function learn(text: string, node: Node, style: Partial<Style>, depth: number): void {
  if (depth === 0 || (node.kind !== 'mapping' && node.kind !== 'list') || node.flow) return;
  if (node.kind === 'list') {
    const gap = /^- +(?=\w)/.exec(text.slice(node.start, node.start + 12))?.[0].length;
    if (gap) style.dash ??= gap;
    if (node.items[0]) learn(text, node.items[0], style, depth - 1);
    return;
  }
  for (const { key, value } of node.pairs.slice(0, 20)) {
    if ((value.kind !== 'mapping' && value.kind !== 'list') || value.flow) continue;
    style[value.kind === 'list' ? 'listIndent' : 'indent'] ??= columnOf(text, value.start) - columnOf(text, key.start);
    learn(text, value, style, depth - 1);
  }
}

/** The layout that a file already has, from its sheets and its first game. */
export function styleOf(source: Source): Style {
  const style: Partial<Style> = {};
  for (const { text, parsed } of source.chunks.slice(0, 2)) if (parsed.root) learn(text, parsed.root, style, 4);
  const indent = Math.max(1, style.indent ?? houseStyle.indent);
  return { indent, listIndent: style.listIndent ?? indent, dash: style.dash ?? houseStyle.dash };
}

/** The line ending in use at an offset. */
export function lineEndingAt(text: string, offset: number): string {
  const before = offset > 0 ? text.lastIndexOf('\n', offset - 1) : -1;
  return text[(before >= 0 ? before : text.indexOf('\n')) - 1] === '\r' ? '\r\n' : '\n';
}
