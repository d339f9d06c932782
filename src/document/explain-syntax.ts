import type { ErrorCode } from 'yaml';
import { quoted } from '../engine/kernel/spelling';
import { compose, type ParserProblem } from './compose';
import { quoting, type TextProblem, type Fix } from './text-problems';
import { lineAt, lineEndOf, linesAbove, type Line } from './lines';
import { falseDashIn, invisibleIn } from './lookalikes';

/*
 * A YAML parser says what it expected, which means little to a storyteller. Here we guess at the typing mistake
 * behind its error, and believe a guess only if its fix makes the error go away.
 */

type Guess = (line: Line) => (TextProblem & { fix: Fix }) | undefined;

function inserting(line: Line, at: number, text: string, title: string, message: string): ReturnType<Guess> {
  const fix = { title, start: line.start + at, end: line.start + at, text };
  return { message, start: line.start + line.text.search(/\S/), end: line.end, fix };
}

function missing(lead: RegExp, text: string, title: string, message: string): Guess {
  return (line) => {
    const at = lead.exec(line.text)?.[0].length;
    return at === undefined ? undefined : inserting(line, at, text, title, message);
  };
}

function valueIn(line: Line): Line | undefined {
  const lead = /^ *(?:- +)?[^\s"'[{#:][^:]*: +/.exec(line.text)?.[0].length;
  const text = line.text.slice(lead).trimEnd();
  return lead && text ? { text, start: line.start + lead, end: line.start + lead + text.length } : undefined;
}

const unclosed: Guess = (line) => {
  const value = valueIn(line)?.text ?? '';
  const opener = /^ *- +\{/.test(line.text) ? '{' : value.charAt(0);
  const closer = { '[': ']', '{': '}', '"': '"' }[opener];
  if (!closer || (value || line.text).slice(1).includes(closer)) return undefined;
  const message = `The ${opener} on this line is never closed. Add the ${closer} at its end.`;
  return inserting(line, line.text.trimEnd().length, closer, `Add the missing ${closer}`, message);
};

export const unquoted: Guess = (line) => {
  const value = valueIn(line);
  if (!value) return undefined;
  const sign = /^(?:["'[\]{}*&!|>@`%,]|[-?](?= |$))/.exec(value.text)?.[0];
  if (!sign && !/:(\s|$)/.test(value.text)) return undefined;
  const cause = sign
    ? `starts with ${sign}, which YAML reads as a sign of its own`
    : 'holds a colon, which YAML reads as the end of a key';
  const curly = /^[“‘]/.test(value.text) ? '; curly quotes do not count' : '';
  const message = `The text ${quoted(value.text)} ${cause}. Put it in straight quotes${curly}.`;
  return { message, start: value.start, end: value.end, fix: quoting(value, value.text) };
};

const guesses: Guess[] = [
  missing(/^ *- +[\w/-]+(?=\s*$)/, ':', 'Add the colon', 'A move with lines beneath it needs a colon after its verb.'),
  missing(/^ *(?:- +)?[\w/-]+:(?=\S)/, ' ', 'Add the space', 'A space must follow the colon after a key.'),
  missing(/^ *-(?=\p{L})/u, ' ', 'Add the space', 'A space must follow the dash that starts an item.'),
  unclosed,
  unquoted,
];

const advice: Partial<Record<ErrorCode, string>> = {
  BLOCK_AS_IMPLICIT_KEY:
    'This text holds ": ", or the line below it is indented too far. Put the text in quotes, or align the lines.',
  BAD_INDENT: 'This line is not aligned with the others of its list or mapping. Check its indent, and any open [ or {.',
  MULTILINE_IMPLICIT_KEY: 'This line has no "key:", or the one below it is indented wrongly. Align the lines.',
  BAD_DQ_ESCAPE: 'Between double quotes a backslash starts an escape. Write it twice, or use single quotes.',
  BLOCK_IN_FLOW: 'A text between { and } holds ": ". Put that text in quotes.',
};

function tabs(text: string, near: Line[]): TextProblem | undefined {
  const tabbed = near.find((line) => /^ *\t\s*\S/.test(line.text));
  if (!tabbed) return undefined;
  const spaced = text.replace(/^[ \t]+/gm, (margin) => margin.replaceAll('\t', '  '));
  return {
    message: 'This line is indented with a tab, and YAML only takes spaces. Replace the tab with spaces.',
    start: tabbed.start,
    end: tabbed.start + tabbed.text.search(/\S/),
    fix: { title: 'Indent with spaces', start: 0, end: text.length, text: spaced },
  };
}

/** How many lines up an open quote or bracket is looked for, and how long a text is worth parsing again. */
const [linesSearched, longestReparsed] = [12, 200_000];

/** Rewords the parser's error as its likeliest cause. */
export function explainSyntax(text: string, { code, opening, ...error }: ParserProblem): TextProblem {
  // An open quote is only noticed where it should have closed, which may be the end of the file.
  const quote = code === 'MISSING_CHAR' && opening !== undefined && /["']/.exec(text.charAt(opening))?.[0];
  const own = lineAt(text, quote ? text.lastIndexOf(quote, error.start) : error.start);
  const above: Line[] = [];
  for (const line of linesAbove(text, own.start)) if (above.push(line) === linesSearched) break;
  const below = lineAt(text, Math.min(text.length, own.end + 2));
  const near = [own, below, ...above.slice(0, 1)];
  const fence = /^```.*\n?/m.exec(text);
  if (fence) {
    const span = { start: fence.index, end: fence.index + fence[0].trimEnd().length };
    const fix = { title: 'Remove the line', start: span.start, end: span.start + fence[0].length, text: '' };
    return {
      message: 'This ``` line came along with text that was copied from a page or a chat. Remove it.',
      ...span,
      fix,
    };
  }
  const tab = tabs(text, near);
  if (tab) return tab;

  const opened = above.slice(1).filter((line) => /(:|^ *-) +["'[{]/.test(line.text));
  const lines = code === 'BAD_DQ_ESCAPE' || text.length > longestReparsed ? [] : [...near, ...opened];
  const lookalikes = (lines.length ? [...above.toReversed(), own, below] : []).flatMap(
    (line) => invisibleIn(line) ?? falseDashIn(text, line) ?? [],
  );
  const slips = lines.flatMap((line) => guesses.flatMap((guess) => guess(line) ?? []));
  const causes = [...lookalikes.slice(-4), ...slips.slice(0, 6)];
  const cause = causes.find(({ fix }) => {
    const { problem } = compose(text.slice(0, fix.start) + fix.text + text.slice(fix.end));
    const growth = fix.text.length - (fix.end - fix.start);
    return !problem || problem.start - growth > lineEndOf(text, Math.max(own.start, fix.start));
  });
  const startsLine = /^\s*([!&]\S*\s+)*$/.test(text.slice(own.start, error.start));
  // Outside quotes and brackets, what is missing at the start of a line is its dash or its key's colon.
  const isMisaligned = code === 'MISSING_CHAR' && opening === undefined && startsLine;
  const general = isMisaligned
    ? 'This line does not fit where it stands. Check its indent, and that it starts with "- " or "key: " as its neighbours do.'
    : `This is not valid YAML: ${error.message.slice(0, 100)}.`;
  return cause ?? { ...error, message: advice[code] ?? general };
}

const strayCharacters: [RegExp, string][] = [
  [
    /\r(?!\n)/,
    'This line ends with a carriage return alone, as on old Macs. Save the file again with LF or CRLF line endings.',
  ],
  [/\0/, 'This line holds a NUL character, so this is no text file, or not UTF-8 or UTF-16. Save it again as UTF-8.'],
  [
    // An editor shows this for each byte that it could not decode, and saving would lose that byte for good.
    /\uFFFD/,
    'A letter here could not be read: the file may be in Windows-1252. Reopen it with that encoding and save it as UTF-8, or type the letter again.',
  ],
];

/** A character that tells of how the file was saved, not of what it says. */
export function strayCharacter(text: string): TextProblem | undefined {
  for (const [character, message] of strayCharacters) {
    const start = text.search(character);
    if (start >= 0) return { message, start, end: start + 1 };
  }
  return undefined;
}
