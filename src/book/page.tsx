import cssesc from 'cssesc';
import { render } from 'preact-render-to-string';
import type { SagaFile } from '../document/saga-file';
import type { Folder } from '../logs/folder';
import { buildBook } from './book';
import { clothOf, Cover } from './cover';
import { isOurEpub } from './epub';
import type { Book, Plan } from './model';
import type { Pictures } from './prose/render';
import { Contents, Imprint, Section } from './sections';
import { pageStyle, style } from './style';

/** The first line of a chronicle, which marks it as ours and not a page of the group's own. */
const chronicleStart = '<!doctype html><!-- fifth chronicle -->';

/** Whether a file may be replaced: it is a book of ours, in either format, or it is empty. */
export function isChronicle(content: string | Uint8Array): boolean {
  const text = typeof content === 'string' ? content : new TextDecoder().decode(content);
  return text.startsWith(chronicleStart) || !text.trim() || (typeof content !== 'string' && isOurEpub(content));
}

/** A head has one line. In a style element, `<` could end the element. */
function headOf(title: string): string {
  const letters = Array.from(new Intl.Segmenter().segment(title.replace(/\s+/g, ' ')), ({ segment }) => segment);
  const short = letters.length > 60 ? `${letters.slice(0, 59).join('')}…` : letters.join('');
  return cssesc(short, { wrap: true, escapeEverything: short.includes('<') });
}

/** Chromium cannot take a running head from the text, so each game has a named page. */
function runningHeads({ title, chapters }: Book): string {
  const games = chapters.filter(({ number }) => number);
  return [
    `@page { @top-center { content: ${headOf(title)}; } }`,
    ...games.map(
      ({ id, title }) => `#${id} { page: ${id}; } @page ${id}:right { @top-center { content: ${headOf(title)}; } }`,
    ),
  ].join('\n');
}

/** The book as one page that loads nothing and runs nothing. */
export function pageOf(book: Book): string {
  const policy = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";
  const coverPage = `@page cover { background: ${clothOf(book)}; }`;
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content={policy} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{book.title}</title>
        <style dangerouslySetInnerHTML={{ __html: style + runningHeads(book) + coverPage + pageStyle }} />
      </head>
      <body>
        <Cover book={book} />
        <div class="front">
          <nav class="contents" aria-label="Contents">
            <Contents book={book} />
          </nav>
          <Imprint book={book} />
        </div>
        <main>
          {book.chapters.map((chapter) => (
            <Section chapter={chapter} />
          ))}
        </main>
      </body>
    </html>
  );
  return `${chronicleStart}\n${render(page)}\n`;
}

/** The page, for a caller that need not pause. */
export function chronicleOf(
  file: SagaFile,
  folder: Folder,
  pictures: Pictures = () => undefined,
  plan: Plan = { edition: 'full' },
): string {
  for (const work = buildBook(file, folder, plan, pictures); ;) {
    const step = work.next();
    if (step.done) return pageOf(step.value);
  }
}
