/** Markup that is safe to show. Anything else that is put into `html` is escaped. */
export class Markup {
  constructor(readonly text: string) {}
}

export type Content = Markup | string | number | false | undefined | Content[];

function written(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (Array.isArray(content)) return content.map(written).join('');
  return String(content === false ? '' : (content ?? '')).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export function markup(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(parts.map((part, index) => part + written(contents[index])).join(''));
}

export function bullets(items: Content[]): Content {
  const shown = items.filter(Boolean);
  return shown.length > 0 && markup`<ul>${shown.map((item) => markup`<li>${item}</li>`)}</ul>`;
}

export function grid(headings: string[], rows: Content[][]): Markup {
  const head = headings.map((heading) => markup`<th scope="col">${heading}</th>`);
  const body = rows.map((row) => markup`<tr>${row.map((cell) => markup`<td>${cell}</td>`)}</tr>`);
  return markup`<table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>`;
}

export function section(title: string, ...contents: Content[]): Content {
  return contents.flat().some(Boolean) && markup`<section><h2>${title}</h2>${contents}</section>`;
}

export function paragraph(content: Content, className = ''): Content {
  return Boolean(content) && markup`<p class="${className}">${content}</p>`;
}

/** A whole page. It runs no script, and loads nothing but its style sheet. */
export function page(title: string, body: Content, styles: { href: string; source: string }): string {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${styles.source}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="stylesheet" href="${styles.href}">
</head>
<body><main><h1>${title}</h1>${body}</main></body>
</html>`.text;
}
