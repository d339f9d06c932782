import { onOneLine } from '../../engine/kernel/spelling';
import type { SagaFile } from '../saga-file';
import { cutShort, type Changes, type ChangeLine } from './changes';

function bullet({ rewrites, headline }: ChangeLine): string {
  return rewrites ? '!' : headline ? '*' : '-';
}

/** For a terminal. "!" marks what rewrites history, and "*" what outlasts the evening. */
export function changesAsLines({ verdict, sections }: Changes): string[] {
  return [
    verdict,
    ...sections.flatMap(({ title, changes }) => [
      '',
      title,
      ...changes.map((told) => `  ${bullet(told)} ${told.text}`),
    ]),
  ];
}

/** Markdown takes a backslash before any ASCII punctuation, so no text can become a link, a tag or an annotation. */
function escaped(text: string): string {
  return onOneLine(text).replace(/[!-/:-@[-`{-~]/g, '\\$&');
}

export function changesAsMarkdown({ history, verdict, sections }: Changes, heading: string): string {
  const item = ({ text, rewrites, headline }: ChangeLine): string =>
    `- ${rewrites ? '**Rewrites history.** ' : ''}${headline ? `<b>${escaped(text)}</b>` : escaped(text)}`;
  const blocks = [
    `# ${escaped(heading)}`,
    history === 'rewritten' ? `> **${verdict}**` : verdict,
    ...sections.flatMap(({ title, changes }) => [`## ${escaped(title)}`, changes.map(item).join('\n')]),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function wrapped(text: string): string {
  return text.replace(/(?=.{73})(.{20,72}) /g, '$1\n  ');
}

function subjectFor({ sections }: Changes, { position: { table } }: SagaFile, isMerge: boolean): string {
  const isPlayed = sections.some(({ game, changes }) => game === table.game && changes.some((line) => line.outline));
  const [only, ...others] = sections.flatMap(({ changes }) => changes);
  const renamed = others.length ? undefined : only?.renames;
  const saga = table.title || 'the saga';
  const change = renamed ? `Rename ${renamed.from} to ${renamed.to}` : `Update ${saga}`;
  const subject = isMerge
    ? `Merge two tellings of ${saga}`
    : isPlayed
      ? `Play ${table.gameTitle || `game ${table.game}`}`
      : change;
  const letters = [...onOneLine(subject)];
  return letters.length > 72 ? `${letters.slice(0, 71).join('')}…` : letters.join('');
}

/** A commit message, given all that changed in a saga since the last commit. */
export function commitMessage(all: Changes, file: SagaFile, isMerge = false): string {
  const { history, verdict, sections } = all;
  const blocks = sections.flatMap(({ title, changes }) => {
    const chosen = changes.filter((line) => line.headline || line.rewrites || line.outline);
    const lines = cutShort(chosen, 15).map(({ text }) => wrapped(`- ${text}`));
    return lines.length ? [title, ...lines].join('\n') : [];
  });
  return [subjectFor(all, file, isMerge), ...(history === 'rewritten' ? [verdict] : []), ...blocks].join('\n\n');
}
