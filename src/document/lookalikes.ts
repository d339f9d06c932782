import { visible } from '../engine/kernel/spelling';
import { lineAt, type Line } from './lines';
import type { Fix, TextProblem } from './text-problems';

/*
 * Word processors and chats put characters into a line that look like YAML's own signs, or like nothing at all. In a
 * story they may be meant, as the dash of a dialogue is, so they are blamed only where there is already an error.
 */

const dashNames: Record<string, string> = { '–': 'an en dash', '—': 'an em dash', '−': 'a minus sign' };
const falseDash = /^( *)([‐-―−﹣－•◦▪‣⁃●·])[ \t\u00A0]*(?=\S)/;

/** A line that starts with something like a hyphen. The fix also takes in the later items of its list. */
export function falseDashIn(text: string, line: Line): (TextProblem & { fix: Fix }) | undefined {
  const [, margin = '', sign] = falseDash.exec(line.text) ?? [];
  if (!sign) return undefined;
  const start = line.start + margin.length;
  const outdent = margin ? text.slice(start).search(new RegExp(`\\n {0,${margin.length - 1}}[^\\s#]`)) : -1;
  const list = text.slice(line.start, outdent < 0 ? undefined : start + outdent);
  const mended = list.replace(new RegExp(falseDash, 'gm'), (all, indent) => (indent === margin ? `${margin}- ` : all));
  const name = dashNames[sign] ?? (/\p{Pd}/u.test(sign) ? 'a typographic dash' : 'a bullet');
  return {
    message: `This line starts with ${name} (${sign}), as word processors write it. An item starts with a plain hyphen and a space: "- ".`,
    start,
    end: start + 1,
    fix: { title: 'Use a plain hyphen', start: line.start, end: line.start + list.length, text: mended },
  };
}

/** The false dash behind an error: on its own line, or on the first beneath its key. */
export function falseDashAt(text: string, offset: number): TextProblem | undefined {
  const line = lineAt(text, offset);
  const below = /:\s*$/.test(line.text) ? /\n(?:\s*#.*\r?\n)*\s*\S/.exec(text.slice(line.end)) : null;
  const next = below && lineAt(text, line.end + below.index + below[0].length - 1);
  return falseDashIn(text, line) ?? (next ? falseDashIn(text, next) : undefined);
}

/** An invisible character in a line's margin, or next to its dash, its colon or its opening quote. */
export function invisibleIn(line: Line): (TextProblem & { fix: Fix }) | undefined {
  const lead = /^[^:]*:[\s\p{DI}]*|^[-\s\p{DI}]*/u.exec(line.text)?.[0] ?? '';
  const tail = /(?<=["'\]}])[\s\p{DI}]{1,20}$/u.exec(line.text.slice(lead.length))?.[0] ?? '';
  const [mark] = /\p{DI}/u.exec(lead + tail) ?? [];
  if (!mark) return undefined;
  const code = mark.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  const name = /\p{Bidi_Control}/u.test(mark) ? 'direction mark' : 'character';
  const start = line.start + line.text.indexOf(mark, lead.includes(mark) ? 0 : line.text.length - tail.length);
  const text = visible(lead) + line.text.slice(lead.length, line.text.length - tail.length) + visible(tail);
  return {
    message: `An invisible ${name} (U+${code}) stands here, perhaps from pasted text. Remove it.`,
    start,
    end: start + mark.length,
    fix: { title: `Remove the invisible ${name}`, start: line.start, end: line.end, text },
  };
}
