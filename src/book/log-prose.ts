import { dirname, join } from 'pathe';
import { listed } from '../engine/kernel/spelling';
import type { Folder, LogFile } from '../logs/folder';
import { hasProse, proseOf, readLog } from '../logs/log-format';
import { privateNote, renderMarkdown, type ProseOptions } from './prose/render';

/** Markdown would take the last line between two rules for a heading. */
const frontMatter = /^(---\r?\n[^]*?\n)(?=---\r?\n)/;

const orphanNotice = '<p class="ours aside">From a part that is no longer in the saga:</p>';

/** A picture's path from the folder, where its log may be in another. */
export function besideLog(name: string, path: string): string {
  return name.includes('/') ? join(dirname(name), path) : path;
}

export function requireNoConflict({ name, before = '', conflict }: LogFile): void {
  if (conflict)
    throw new Error(`${name}, line ${before.slice(0, conflict.start).split('\n').length}: ${conflict.refused}`);
}

/** Whether the group has written anything in a log. No other log needs to be generated. */
export function isWrittenIn({ before }: LogFile): boolean {
  if (before === undefined) return false;
  const log = readLog(before);
  return hasProse(log) || log.parts.some(({ isEdited }) => isEdited);
}

/** The group's prose as XHTML: what follows the log's head, and then what follows each part of its game. */
export function proseByPart({ game, refreshed }: LogFile, options: ProseOptions): string[] {
  // An edited part stops where play then stood, so it is told afresh, with the edits below it.
  const { preamble, parts } = readLog(refreshed({ moveEdits: true }));
  const pieces = [preamble.replace(frontMatter, '$1\n'), ...parts.map(({ prose }) => prose)];
  const [first = '', ...rest] = renderMarkdown(pieces, options);
  const found = [first];
  rest.forEach((html, at) => {
    const part = parts[at];
    const isGone = part?.marks.gone !== undefined;
    if (part && !isGone && part.role !== 'log') found.push(html);
    else found.push(`${found.pop()}${game && isGone && html.trim() ? orphanNotice : ''}${html}`);
  });
  return found.map((html) => (html.trim() ? `<div class="prose">${html}</div>` : ''));
}

/** Says which logs hold comments, the only words that a book leaves out. Empty if none does. */
export function leftOutOf(logs: readonly LogFile[]): string {
  const names = logs.flatMap(({ name, before = '' }) =>
    before.match(privateNote)?.some((comment) => !/^<!--\s*fifth\b/.test(comment)) ? name : [],
  );
  return names.length ? ` Your comments in ${listed(names)} are left out.` : '';
}

/** The paths of the pictures that the logs show. */
export function picturesIn({ files }: Folder): Set<string> {
  const paths = new Set<string>();
  for (const [name, text = ''] of files) {
    if (!/!\[|<img/i.test(text)) continue;
    const log = readLog(text);
    const edited = log.parts.filter(({ isEdited }) => isEdited).map(({ body }) => body);
    const prose = [...proseOf(log).map((piece) => piece.text), ...edited];
    renderMarkdown(prose, { pictures: (path) => void paths.add(besideLog(name, path)) });
  }
  return paths;
}
