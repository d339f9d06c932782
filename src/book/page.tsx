import { dirname, join } from 'pathe';
import type { ComponentChildren, VNode } from 'preact';
import { render } from 'preact-render-to-string';
import type { SagaFile } from '../document/saga-file';
import { counted, listed } from '../engine/kernel/spelling';
import { logsOf, type Folder, type LogFile } from '../logs/folder';
import { sagaLinkOrCredit } from '../logs/game-log';
import { hasProse, proseOf, readLog } from '../logs/log-format';
import { storyOf } from '../logs/story';
import { appendicesOf, appendixBody } from './appendices';
import { privateNote, renderMarkdown, type Pictures } from './prose/render';
import { style } from './style';

interface Chapter {
  title: string;
  note?: string;
  body: ComponentChildren;
  /** A game has its log's heading, and starts a printed page. */
  isGame?: boolean;
}

/** The first line of a chronicle, which marks it as ours and not a page of the group's own. */
const chronicleStart = '<!doctype html><!-- fifth chronicle -->';

export function isChronicle(text: string): boolean {
  return text.startsWith(chronicleStart) || !text.trim();
}

/** Markdown would take the last line between two rules for a heading. */
const frontMatter = /^(---\r?\n[^]*?\n)(?=---\r?\n)/;

function markdownBlocks(texts: string[], pictures: Pictures): VNode[] {
  return renderMarkdown(texts, { pictures })
    .filter((html) => html.trim())
    .map((html) => <div dangerouslySetInnerHTML={{ __html: html }} />);
}

function prologueOf(file: SagaFile): Chapter[] {
  const story = storyOf(file.opening.position.table, file.retell(-1, { tell: true }).steps).join('\n\n');
  return story ? [{ title: 'How it began', body: markdownBlocks([story], () => undefined) }] : [];
}

/** A picture's path from the folder, where its log may be in another. */
function besideLog(name: string, path: string): string {
  return name.includes('/') ? join(dirname(name), path) : path;
}

function chapterOf(
  { name, game, before = '', conflict, refreshed }: LogFile,
  pictures: Pictures,
  isCopy: boolean,
): Chapter[] {
  if (conflict)
    throw new Error(`${name}, line ${before.slice(0, conflict.start).split('\n').length}: ${conflict.refused}`);
  // An edited part stops where play then stood, so it is told afresh, with the edits below it.
  const log = readLog(refreshed({ moveEdits: true }));
  if ((!game || isCopy) && !hasProse(log)) return [];
  const pieces = [
    game ? '' : '# A game that is no longer in the saga',
    log.preamble.replace(frontMatter, '$1\n'),
    ...log.parts.flatMap(({ body, prose }) => [body.replace(sagaLinkOrCredit, ''), prose]),
  ];
  const body = markdownBlocks(pieces, (path) => pictures(besideLog(name, path)));
  return [{ title: game ? `${game.number}. ${game.title}` : name, note: game?.record.header.date, body, isGame: true }];
}

/** Says which logs hold comments, the only words that a chronicle leaves out. Empty if none does. */
export function leftOutOf(logs: readonly LogFile[]): string {
  const names = logs.flatMap(({ name, before = '' }) =>
    before.match(privateNote)?.some((comment) => !/^<!--\s*fifth\b/.test(comment)) ? name : [],
  );
  return names.length ? ` Your comments in ${listed(names)} are left out.` : '';
}

function Page({ file, chapters }: { file: SagaFile; chapters: Chapter[] }): VNode {
  const { book, table } = file.position;
  const title = table.title.trim() || 'Our Saga';
  const policy = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";
  const contents = chapters.map(({ title, note }, index) => (
    <li>
      <a href={`#chapter-${index + 1}`}>{title}</a> {note && <small>{note}</small>}
    </li>
  ));
  const sections = chapters.map(({ title, body, isGame }, index) => (
    <section id={`chapter-${index + 1}`} class={isGame ? 'game' : undefined}>
      {!isGame && <h2>{title}</h2>}
      {body}
    </section>
  ));
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content={policy} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: style }} />
      </head>
      <body>
        <header>
          <h1>{title}</h1>
          <p>{`A saga of ${book.rules.title}, in ${counted(table.game, 'game')}`}</p>
        </header>
        <nav aria-label="Contents">
          <h2>Contents</h2>
          <ul>{contents}</ul>
        </nav>
        <main>{sections}</main>
        <footer>{book.rules.credit}</footer>
      </body>
    </html>
  );
}

/**
 * The whole saga with its prose, as one page that loads nothing and runs nothing. The logs need not be fresh.
 * It yields after each game, so that a caller can pause.
 */
export function* buildChronicle(file: SagaFile, folder: Folder, pictures: Pictures): Generator<void, string> {
  const appendices = appendicesOf(file).map((appendix) => ({ title: appendix.title, body: appendixBody(appendix) }));
  const chapters: Chapter[] = [...appendices, ...prologueOf(file)];
  const hasWords = ({ before = '' }: LogFile): boolean => hasProse(readLog(before));
  const logs = logsOf(file, folder);
  for (const log of logs) {
    const ofGame = logs.filter(({ game }) => game === log.game);
    const isCopy = ofGame.length > 1 && log !== (ofGame.find(hasWords) ?? ofGame[0]);
    yield void chapters.push(...chapterOf(log, pictures, isCopy));
  }
  return `${chronicleStart}\n${render(<Page file={file} chapters={chapters} />)}\n`;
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
  for (const [name, text = ''] of files) {
    const log = readLog(text);
    const edited = log.parts.filter(({ isEdited }) => isEdited).map(({ body }) => body);
    const prose = [...proseOf(log).map((piece) => piece.text), ...edited];
    if (prose.some((piece) => piece.includes('![')))
      renderMarkdown(prose, { pictures: (path) => void paths.add(besideLog(name, path)) });
  }
  return paths;
}
