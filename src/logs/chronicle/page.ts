import type { SagaFile } from '../../document/saga-file';
import { counted } from '../../engine/kernel/spelling';
import { logsOf, type Folder, type LogFile } from '../folder';
import { sagaLinkOrCredit } from '../game-log';
import { escapeHtml } from '../markdown';
import { proseOf, readLog } from '../parts';
import { storyOf } from '../story';
import { appendicesOf, appendixHtml } from './appendices';
import { renderStretches, type Pictures } from './prose';
import { style } from './style';

interface Chapter {
  title: string;
  note?: string;
  html: string;
  isGame?: boolean;
}

/** The first line of a chronicle, by which one is told from a page of the group's own. */
const chronicleStart = '<!doctype html><!-- fifth chronicle -->';

export function isChronicle(text: string): boolean {
  return text.startsWith(chronicleStart) || !text.trim();
}

const frontMatter = /^---\r?\n[^]*?\n---\r?\n/;

function prologueOf(file: SagaFile): Chapter[] {
  const story = storyOf(file.opening.position.table, file.retell(-1, { tell: true }).steps).join('\n\n');
  const [html] = renderStretches([story], () => undefined);
  return story ? [{ title: 'How it began', html: `<h2>How it began</h2>\n${html}` }] : [];
}

function chapterOf({ name, game, refreshed }: LogFile, pictures: Pictures): Chapter[] {
  const log = readLog(refreshed());
  if (!game && !proseOf(log).some(({ text }) => text.trim())) return [];
  const stretches = [
    game ? '' : '# A game that is no longer in the saga',
    log.preamble.replace(frontMatter, ''),
    ...log.parts.flatMap(({ body, prose }) => [body.replace(sagaLinkOrCredit, ''), prose]),
  ];
  const html = renderStretches(stretches, pictures)
    .filter((stretch) => stretch.trim())
    .map((stretch) => `<div>\n${stretch}</div>`)
    .join('\n');
  return [{ title: game ? `${game.number}. ${game.title}` : name, note: game?.record.header.date, html, isGame: true }];
}

/**
 * The whole saga with its prose, as one page that loads nothing and runs nothing. The logs need not be fresh.
 * It yields after each game, so that a caller can pause.
 */
export function* buildChronicle(file: SagaFile, folder: Folder, pictures: Pictures): Generator<void, string> {
  const { book, table } = file.position;
  const title = escapeHtml(table.title.trim() || 'Our Saga');
  const chapters: Chapter[] = [
    ...appendicesOf(file).map((appendix) => ({ title: appendix.title, html: appendixHtml(appendix) })),
    ...prologueOf(file),
  ];
  for (const log of logsOf(file, folder)) yield void chapters.push(...chapterOf(log, pictures));
  const contents = chapters.map(
    ({ title, note }, index) =>
      `<li><a href="#chapter-${index + 1}">${escapeHtml(title)}</a>${note ? ` <small>${escapeHtml(note)}</small>` : ''}</li>`,
  );
  const sections = chapters.map(
    ({ html, isGame }, index) =>
      `<section id="chapter-${index + 1}"${isGame ? ' class="game"' : ''}>\n${html}\n</section>`,
  );
  return `${chronicleStart}
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${style}</style>
</head>
<body>
<header><h1>${title}</h1><p>A saga of ${escapeHtml(book.rules.title)}, in ${counted(table.game, 'game')}</p></header>
<nav aria-label="Contents"><h2>Contents</h2><ul>
${contents.join('\n')}
</ul></nav>
<main>
${sections.join('\n')}
</main>
<footer>${escapeHtml(book.rules.credit)}</footer>
</body>
</html>
`;
}

export function chronicleOf(file: SagaFile, folder: Folder, pictures: Pictures = () => undefined): string {
  for (const work = buildChronicle(file, folder, pictures); ;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** The paths of the pictures that the logs show, for a host that must read them before it asks for the page. */
export function picturesIn({ files }: Folder): Set<string> {
  const paths = new Set<string>();
  for (const text of files.values()) {
    const prose = proseOf(readLog(text ?? '')).map((stretch) => stretch.text);
    if (prose.some((stretch) => stretch.includes('!['))) renderStretches(prose, (path) => void paths.add(path));
  }
  return paths;
}
