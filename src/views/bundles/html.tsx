import type { ComponentChildren, JSX } from 'preact';
import { renderToString } from 'preact-render-to-string';

/** Part of a page. A list, a section or a paragraph with nothing in it is `false`, so that its parent can tell. */
export type Content = ComponentChildren;

export function bullets(items: Content[]): Content {
  const shown = items.filter(Boolean).map((item) => <li>{item}</li>);
  return shown.length > 0 && <ul>{shown}</ul>;
}

export function grid(headings: string[], rows: Content[][]): JSX.Element {
  const head = headings.map((heading) => <th scope="col">{heading}</th>);
  const body = rows.map((row) => row.map((cell) => <td>{cell}</td>)).map((cells) => <tr>{cells}</tr>);
  return (
    <table>
      <thead>
        <tr>{head}</tr>
      </thead>
      <tbody>{body}</tbody>
    </table>
  );
}

export function section(title: string, ...contents: Content[]): Content {
  return contents.flat().some(Boolean) && <section>{[<h2>{title}</h2>, contents]}</section>;
}

export function paragraph(content: Content, className?: string): Content {
  return Boolean(content) && <p class={className}>{content}</p>;
}

/** A whole page. It runs no script, and loads nothing but its style sheet. */
export function page(title: string, body: Content, styles: { href: string; source: string }): string {
  const html = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content={`default-src 'none'; style-src ${styles.source}`} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <link rel="stylesheet" href={styles.href} />
      </head>
      <body>
        <main>
          <h1>{title}</h1>
          {body}
        </main>
      </body>
    </html>
  );
  return `<!doctype html>${renderToString(html)}`;
}
