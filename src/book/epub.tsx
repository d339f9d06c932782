import { fromBase64 } from '@exodus/bytes/base64.js';
import { strFromU8, strToU8, unzipSync, zipSync, type Zippable } from 'fflate';
import { h, type ComponentChildren, type VNode } from 'preact';
import { render } from 'preact-render-to-string';
import { v5 as uuid } from 'uuid';
import { Cover, coverPicture } from './cover';
import type { Book } from './model';
import { Contents, Imprint, Section } from './sections';
import { style } from './style';

const packagePath = 'book/package.opf';

/** Marks an EPUB as ours. */
const generator = <meta name="generator" content="fifth chronicle" />;

/** By how their bytes start in base64, as a picture is not always what its name says. */
const signatures = Object.entries({ iVBOR: 'image/png', '/9j/': 'image/jpeg', R0lG: 'image/gif', UklG: 'image/webp' });

interface Item {
  href: string;
  type: string;
  bytes: Uint8Array;
  properties?: string;
}

/** XML cannot hold control characters, half of a pair, or `]]>`. */
function xml(markup: string): Uint8Array {
  const sound = markup.replace(/[^\P{Cc}\t\n\r]|[\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD').replaceAll(']]>', ']]&gt;');
  return strToU8(`<?xml version="1.0" encoding="UTF-8"?>\n${sound}`);
}

function pageWith(title: string, body: ComponentChildren): string {
  const namespaces = { xmlns: 'http://www.w3.org/1999/xhtml', 'xmlns:epub': 'http://www.idpf.org/2007/ops' };
  const page = (
    <html {...namespaces} lang="en">
      <head>
        <title>{title}</title>
        <link rel="stylesheet" href="style.css" />
      </head>
      <body>{body}</body>
    </html>
  );
  return `<!DOCTYPE html>\n${render(page)}`;
}

function pagesOf(book: Book): Map<string, string> {
  const contents = [
    h('nav', { 'epub:type': 'toc', class: 'contents' }, <Contents book={book} />),
    <Imprint book={book} />,
  ];
  return new Map([
    ['cover.xhtml', pageWith(book.title, <Cover book={book} />)],
    ['contents.xhtml', pageWith('Contents', contents)],
    ...book.chapters.map(
      (chapter) => [`${chapter.id}.xhtml`, pageWith(chapter.title, <Section chapter={chapter} />)] as const,
    ),
  ]);
}

/** Each page is a file, and so is each picture. A quotation mark in anyone's text is escaped, so these are attributes. */
function itemsOf(book: Book): Item[] {
  const pages = pagesOf(book);
  const homes = new Map<string, string>();
  for (const [href, page] of pages) for (const [, id = ''] of page.matchAll(/ id="([^"]+)"/g)) homes.set(id, href);
  const pictures = new Map<string, Item>();
  const pictureFile = (_: string, declared: string, base64: string): string => {
    const type = signatures.find(([start]) => base64.startsWith(start))?.[1] ?? declared;
    const href = `picture-${pictures.size + 1}.${/\/(\w+)/.exec(type)?.[1]}`;
    if (!pictures.has(base64)) pictures.set(base64, { href, type, bytes: fromBase64(base64) });
    return ` src="${pictures.get(base64)?.href}"`;
  };
  const items = [...pages].map(([href, page]): Item => {
    const linked = page
      .replace(/ href="#([^"]*)"/g, (_, id: string) => (homes.has(id) ? ` href="${homes.get(id)}#${id}"` : ''))
      .replace(/ src="data:(image\/[\w+]+);base64,([\w+/]*={0,2})"/g, pictureFile);
    const properties = href === 'contents.xhtml' ? 'nav' : page.includes('<svg') ? 'svg' : undefined;
    return { href, type: 'application/xhtml+xml', bytes: xml(linked), properties };
  });
  return [
    ...items,
    ...pictures.values(),
    { href: 'cover.svg', type: 'image/svg+xml', bytes: xml(render(coverPicture(book))), properties: 'cover-image' },
    { href: 'style.css', type: 'text/css', bytes: strToU8(style) },
  ];
}

function packageOf(book: Book, items: Item[], now: Date): VNode {
  const metadata = [
    h('dc:identifier', { id: 'id' }, `urn:uuid:${uuid(strToU8(book.identity), uuid.URL)}`),
    h('dc:title', null, book.title),
    h('dc:language', null, 'en'),
    ...book.players.map((player) => h('dc:creator', null, player)),
    h('dc:rights', null, book.credit),
    <meta property="dcterms:modified">{now.toISOString().replace(/\.\d+/, '')}</meta>,
    generator,
  ];
  const manifest = items.map(({ href, type, properties }) =>
    h('item', { id: href, href, 'media-type': type, properties }),
  );
  const spine = items.flatMap(({ href }) => (href.endsWith('.xhtml') ? h('itemref', { idref: href }) : []));
  return h(
    'package',
    { xmlns: 'http://www.idpf.org/2007/opf', version: '3.0', 'unique-identifier': 'id' },
    h('metadata', { 'xmlns:dc': 'http://purl.org/dc/elements/1.1/' }, metadata),
    h('manifest', null, manifest),
    h('spine', null, spine),
  ) as VNode;
}

const container = `<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles><rootfile full-path="${packagePath}" media-type="application/oebps-package+xml"/></rootfiles></container>`;

/** The book as EPUB 3. */
export function epubOf(book: Book, now = new Date()): Uint8Array {
  const items = itemsOf(book);
  const files: Zippable = {
    mimetype: [strToU8('application/epub+zip'), { level: 0 }],
    'META-INF/container.xml': xml(container),
    [packagePath]: xml(render(packageOf(book, items, now))),
  };
  for (const { href, type, bytes } of items) files[`book/${href}`] = [bytes, { level: /xml|css/.test(type) ? 3 : 0 }];
  return zipSync(files);
}

export function isOurEpub(bytes: Uint8Array): boolean {
  try {
    const found = unzipSync(bytes, { filter: ({ name }) => name === packagePath })[packagePath];
    return found !== undefined && strFromU8(found).includes(render(generator));
  } catch {
    return false;
  }
}
