import type { Element, ElementContent, Properties, Root } from 'hast';
import { sanitize, type Schema } from 'hast-util-sanitize';
import { parseFragment, type DefaultTreeAdapterTypes as Parsed } from 'parse5';

const setOf = (names: string): Set<string> => new Set(names.split(' '));
const inline = setOf('a abbr b br cite code del em i img ins kbd mark q s samp small span strong sub sup u var');
const holdsInline = setOf('p h1 h2 h3 h4 h5 h6 pre summary caption th');
const holdsBlocks = setOf('div blockquote details ul ol li table thead tbody tfoot tr td hr');
export const tagNames = new Set([...inline, ...holdsInline, ...holdsBlocks]);

export const isVoid = (name: string): boolean => name === 'br' || name === 'hr' || name === 'img';

const count = /^[1-9]\d{0,2}$/;
const cell: NonNullable<Schema['attributes']>[string] = [
  ['colspan', count],
  ['rowspan', count],
];
const schema: Schema = {
  tagNames: [...tagNames],
  attributes: {
    '*': ['id', 'class', 'style', ['dir', 'auto', 'ltr', 'rtl']],
    a: ['href', 'aria-label'],
    span: ['role', 'aria-label', 'title'],
    img: ['src', 'alt', ['width', /^\d{1,5}$/], ['height', /^\d{1,5}$/]],
    details: ['open'],
    ol: [['start', /^\d{1,9}$/]],
    li: ['value'],
    td: cell,
    th: cell,
  },
  protocols: { href: ['http', 'https', 'mailto'], src: ['data'] },
  // Every id is one that we made.
  clobber: [],
  ancestors: {},
  required: {},
};

const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Text for XML, which has no way at all to write most control characters. */
export function escaped(text: string): string {
  return text.replace(/[&<>"\p{Cs}\uFFFE\uFFFF]|[^\P{Cc}\t\n\r]/gu, (sign) => entities[sign] ?? '\uFFFD');
}

export function element(tagName: string, properties: Properties, ...children: (ElementContent | string)[]): Element {
  const nodes = children.map((value): ElementContent => (typeof value === 'string' ? { type: 'text', value } : value));
  return { type: 'element', tagName, properties, children: nodes };
}

function nodesOf({ childNodes }: Parsed.ParentNode): ElementContent[] {
  return childNodes.flatMap((node): ElementContent[] => {
    if ('value' in node) return [{ type: 'text', value: node.value }];
    if (!('tagName' in node)) return [];
    const properties = Object.fromEntries(node.attrs.map(({ name, value }) => [name, value]));
    return [{ type: 'element', tagName: node.tagName, properties, children: nodesOf(node) }];
  });
}

/** Reads HTML as a browser would, which balances its tags. */
export function parsed(html: string): ElementContent[] {
  // parse5 moves the top nodes of a fragment one by one, each time shifting the rest.
  return nodesOf(parseFragment(`<main>${html}</main>`)).flatMap((node) => (isA(node, 'main') ? node.children : node));
}

export function textOf(node: ElementContent): string {
  return node.type === 'element' ? node.children.map(textOf).join('') : node.value;
}

const isBlank = (node: ElementContent): boolean => node.type !== 'element' && !node.value.trim();

function isA(node: ElementContent | undefined, name: string): node is Element {
  return node?.type === 'element' && node.tagName === name;
}

/** Puts each run of nodes that may not stand where they are into an element that may. */
function wrapped(nodes: ElementContent[], name: string, fits: (node: Element) => boolean): ElementContent[] {
  let run: Element | undefined;
  return nodes.flatMap((node): ElementContent[] => {
    if (node.type === 'element' && fits(node)) run = undefined;
    else if (run) return (run.children.push(node), []);
    else if (!isBlank(node)) return [(run = element(name, {}, node))];
    return [node];
  });
}

interface Context {
  parent: string;
  isInline: boolean;
  isInLink: boolean;
  /** Nothing but white space comes before it in its parent. */
  isFirst: boolean;
  /** The block around it takes its direction from it, and would pass over it if it had a `dir` of its own. */
  givesDirection: boolean;
}

/** HTML's parser lets elements stand where EPUB's schema does not. */
function validName({ tagName: name }: Element, { parent, isInline, isInLink, isFirst }: Context): string {
  if (isInline && !inline.has(name)) return name === 'hr' ? 'br' : 'span';
  if (name === 'a' && isInLink) return 'span';
  if (name === 'li' && parent !== 'ul' && parent !== 'ol') return 'div';
  if (name === 'summary' && !(parent === 'details' && isFirst)) return 'div';
  if (name === 'tfoot' || (!isFirst && (name === 'thead' || name === 'caption'))) return 'tbody';
  return name;
}

const hasDirection = setOf('p h1 h2 h3 h4 h5 h6 pre div blockquote details ul ol table');

function mend(nodes: ElementContent[], around: Omit<Context, 'isFirst'>): ElementContent[] {
  const kept = nodes.filter((node) => !(isA(node, 'p') && node.children.every(isBlank)));
  const first = kept.find((node) => !isBlank(node));
  for (const node of kept) {
    if (node.type !== 'element') continue;
    const [typed, name] = [node.tagName, validName(node, { ...around, isFirst: node === first })];
    const { properties } = Object.assign(node, { tagName: name });
    if (name === 'span' && !inline.has(typed)) properties.class = 'prose-block';
    if (typed === 'caption' && name === 'tbody')
      node.children = [element('tr', {}, { ...element('td', {}), children: node.children })];
    if (name === 'ul' || name === 'ol') node.children = wrapped(node.children, 'li', ({ tagName }) => tagName === 'li');
    if (
      name === 'details' &&
      !isA(
        node.children.find((child) => !isBlank(child)),
        'summary',
      )
    )
      node.children.unshift(element('summary', {}, 'Details'));
    if (around.parent !== 'ol') delete properties.value;
    const givesDirection = around.givesDirection && node === first;
    if (hasDirection.has(name) && !givesDirection) properties.dir ??= 'auto';
    node.children = mend(node.children, {
      parent: name,
      isInline: inline.has(name) || holdsInline.has(name),
      isInLink: around.isInLink || name === 'a',
      givesDirection: givesDirection || properties.dir !== undefined,
    });
  }
  return kept;
}

/** HTML serialisers leave `]]>`, and a `<` in an attribute, as they are, which XML refuses. */
function written(node: Root['children'][number]): string {
  if (node.type !== 'element') return node.type === 'text' ? escaped(node.value) : '';
  const { tagName, properties, children } = node;
  const attributes = Object.entries(properties).map(([name, value]) => ` ${name}="${escaped(String(value))}"`);
  const start = `<${tagName}${attributes.join('')}`;
  return isVoid(tagName) ? `${start}/>` : `${start}>${children.map(written).join('')}</${tagName}>`;
}

/** Blocks that are safe, and that read the same as HTML and as the XHTML of EPUB 3. */
export function xhtmlOf(nodes: ElementContent[]): string {
  const hasBlock = (node: ElementContent): boolean =>
    node.type === 'element' && (!inline.has(node.tagName) || node.children.some(hasBlock));
  const blocks = wrapped(nodes, 'p', hasBlock);
  const children = mend(blocks, { parent: 'div', isInline: false, isInLink: false, givesDirection: false });
  return (sanitize({ type: 'root', children }, schema) as Root).children.map(written).join('');
}
