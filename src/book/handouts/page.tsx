import type { JSX } from 'preact';
import { renderToString } from 'preact-render-to-string';
import type { SagaFile } from '../../document/saga-file';
import type { Position } from '../../engine/kernel/rulebook';
import { drifterHandouts } from './drifter';
import { fifthWorldHandouts } from './fifth-world';
import { handoutParts, type CardPage, type HandoutPart, type Handouts, type Sheet } from './handout';
import { own } from './stationery';
import { styleFor, type Paper } from './style';
import { wandererHandouts } from './wanderer';

const handouts: Record<string, Handouts> = {
  'fifth-world': fifthWorldHandouts,
  wanderer: wandererHandouts,
  drifter: drifterHandouts,
};

export interface PrintOptions {
  /** Without one, the pages fit both. */
  paper?: Paper;
  only?: readonly HandoutPart[];
}

const opening =
  '<!doctype html><html lang="en"><head><meta charset="utf-8"/><meta name="generator" content="Fifth handouts"/>';

/** Whether we wrote this page, so that it may be replaced. */
export function isHandouts(text: string): boolean {
  return text.startsWith(opening);
}

function sheetOf({ title, kind, body }: Sheet, { book, table }: Position): JSX.Element {
  return (
    <article class="page sheet">
      <header>
        <h1 class={title && title.length > 40 ? 'long' : undefined}>{own(title) || <small>Name</small>}</h1>
        <p>
          <b>{kind}</b>
          <br />
          {own(table.title)}
        </p>
      </header>
      {body}
      <footer>{book.rules.credit}</footer>
    </article>
  );
}

/** A cross at each corner. Above and below, Letter leaves room for only half a millimetre of it. */
const cutMarks = [0, 63].flatMap((x) => [`M${x - 3} 0h6M${x} -.5v3.5`, `M${x - 3} 88h6M${x} 85v3.5`]).join('');

function cardsOf({ cards }: CardPage): JSX.Element {
  const framed = cards.map((face) => (
    <div class="card">
      <svg class="cuts" viewBox="-3 -.5 69 89" aria-hidden="true">
        <path d={cutMarks} />
      </svg>
      <div class="face">{face}</div>
    </div>
  ));
  return <article class="page cards">{framed}</article>;
}

/** One page that runs no script and loads nothing, and how many sheets it holds. */
export function handoutsOf(
  file: SagaFile,
  { paper, only = handoutParts }: PrintOptions = {},
): { html: string; sheets: number } {
  const { position } = file;
  const pages = handoutParts
    .filter((part) => only.includes(part))
    .flatMap((part) => handouts[position.book.rules.id]?.[part]?.(position, file) ?? []);
  const head = (
    <>
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
      <meta name="viewport" content="width=800" />
      <title>{[position.table.title, 'Handouts'].filter(Boolean).join(': ')}</title>
      <style dangerouslySetInnerHTML={{ __html: styleFor(paper) }} />
    </>
  );
  const body = (
    <body>
      <p class="advice">
        Print from a browser at 100% (actual size), on one side, with the default margins and no headers or footers.
      </p>
      <main>{pages.map((page) => ('cards' in page ? cardsOf(page) : sheetOf(page, position)))}</main>
    </body>
  );
  return { html: `${opening}${renderToString(head)}</head>${renderToString(body)}</html>\n`, sheets: pages.length };
}
