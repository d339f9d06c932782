import type { Span } from './nodes';

export function lineStartOf(text: string, offset: number): number {
  return offset > 0 ? text.lastIndexOf('\n', offset - 1) + 1 : 0;
}

/** Where a line's own characters end, before its line break. */
export function lineEndOf(text: string, offset: number): number {
  const lineBreak = text.indexOf('\n', offset);
  if (lineBreak < 0) return text.length;
  return lineBreak > offset && text[lineBreak - 1] === '\r' ? lineBreak - 1 : lineBreak;
}

export interface Line extends Span {
  text: string;
}

export function lineAt(text: string, offset: number): Line {
  const start = lineStartOf(text, offset);
  const end = lineEndOf(text, start);
  return { start, end, text: text.slice(start, end) };
}

/** The lines above an offset's own that hold more than a comment, nearest first. */
export function* linesAbove(text: string, offset: number): Generator<Line> {
  for (let line = lineAt(text, offset); line.start > 0;) {
    line = lineAt(text, line.start - 1);
    if (!/^\s*(#|$)/.test(line.text)) yield line;
  }
}

const hardSpace = /[\u00A0\u2007\u202F]/;

/** A non-breaking space in a line's margin, which hides its dash from whatever looks for one. */
export const hardMargin = /[\u00A0\u2007\u202F](?<=^[ -]*.)/m;

function soften(text: string): string {
  return text.replace(new RegExp(hardSpace, 'g'), ' ');
}

function softenLine(line: string): string {
  const lead = /^\s*(?:-\s+){0,64}(?:(?:[^"'[{#:]*|"[^"]*"|'[^']*'):\s+)?/.exec(line)?.[0] ?? '';
  const value = line.slice(lead.length).trimEnd();
  const spaced = /^[[{]/.test(value) ? value.replace(/[:,]\s+/g, soften) : value;
  return soften(lead) + spaced + soften(line.slice(lead.length + value.length));
}

/**
 * Text pasted from a web page or a word processor has non-breaking spaces where YAML wants plain ones. This puts
 * them right, one for one so that every offset holds, and leaves those inside a text alone.
 */
export function withPlainSpaces(text: string): string {
  if (!hardSpace.test(text)) return text;
  let blockColumn = Infinity;
  const lines = text.split('\n').map((line) => {
    if (line.search(/[^ ]|$/) > blockColumn) return line;
    const plain = hardSpace.test(line) ? softenLine(line) : line;
    if (plain.trim()) blockColumn = /[:-] +[|>][-+\d]*\s*(#|$)/.test(plain) ? plain.search(/[^ -]/) : Infinity;
    return plain;
  });
  return lines.join('\n');
}
