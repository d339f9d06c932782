import { cutShort, oneLine, type Changes, type Told } from './changes';

function bullet({ rewrites, headline }: Told): string {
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
  return oneLine(text).replace(/[!-/:-@[-`{-~]/g, '\\$&');
}

export function changesAsMarkdown({ history, verdict, sections }: Changes, heading: string): string {
  const item = ({ text, rewrites, headline }: Told): string =>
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

/** A commit message for a game that has just ended, given all that changed since the last commit. */
export function commitMessage({ history, verdict, sections }: Changes, gameTitle: string): string {
  const title = oneLine(gameTitle);
  const subject = `Play ${title.length > 66 ? `${[...title].slice(0, 65).join('')}…` : title}`;
  const blocks = sections.flatMap(({ title, changes }) => {
    const chosen = changes.filter((told) => told.headline || told.rewrites || told.outline);
    const lines = cutShort(chosen, 15).map(({ text }) => wrapped(`- ${text}`));
    return lines.length ? [title, ...lines].join('\n') : [];
  });
  return [subject, ...(history === 'rewritten' ? [verdict] : []), ...blocks].join('\n\n');
}
