import GithubSlugger from 'github-slugger';
import type { Element, ElementContent } from 'hast';
import MarkdownIt, { type Token } from 'markdown-it';
import { logPlugin } from '../../logs/preview';
import { anchorOf, aside, link, picture } from './addresses';
import { definitionsIn, everyWord } from './every-word';
import { draw, footnotes, gatherNotes } from './footnotes';
import { asOnGitHub } from './github';
import type { ProseOptions } from './options';
import { knownHtmlBlocks, typedHtml } from './typed-html';
import { escaped, parsed, textOf, xhtmlOf } from './xhtml';

export { pictureType } from './addresses';
export type { Pictures, ProseOptions } from './options';
export { privateNote } from './typed-html';

const engine = new MarkdownIt({ html: true });
for (const plugin of [logPlugin, everyWord, footnotes, asOnGitHub, knownHtmlBlocks]) engine.use(plugin);

function tokensOf(pieces: readonly string[]): Token[][] {
  const env = { isFifthLog: true, ...definitionsIn(engine, pieces) };
  // A note may be defined in a later piece than the one that refers to it.
  for (const piece of pieces) if (piece.includes('[^')) engine.parse(piece, env);
  return pieces.map((piece) => engine.parse(piece, env));
}

function htmlOf(tokens: Token[], { annotationLink }: ProseOptions): string {
  const open: string[] = [];
  let isInLink = false;
  for (const token of tokens.flatMap((block) => block.children ?? block)) {
    const { type, content, info } = token;
    if (type === 'html_block' || type === 'html_inline') draw(token, typedHtml(content, open));
    if (type === 'link_open' || type === 'link_close') isInLink = type === 'link_open';
    // The description as it was typed, so that the address of a link in it is kept.
    if (type === 'image')
      draw(token, `<img${engine.renderer.renderAttrs(token).replace(' alt=""', '')} alt="${escaped(content)}">`);
    const href = type === 'fifth_drawn' && info && !isInLink && !open.includes('a') && annotationLink?.(info);
    if (href) draw(token, `<a class="annotation-link" href="${escaped(href)}">${content}</a>`);
  }
  return engine.renderer.render(tokens, engine.options, {});
}

/** Replaces each element, innermost first. */
function replaced(nodes: ElementContent[], change: (node: Element) => ElementContent[]): ElementContent[] {
  return nodes.flatMap((node) =>
    node.type === 'element' ? change(Object.assign(node, { children: replaced(node.children, change) })) : node,
  );
}

/** Gives each heading its id, and moves it one level down, below the book's title. Returns their anchors. */
function markHeadings(pieces: ElementContent[][], idPrefix: string): Set<string> {
  const [slugger, anchors] = [new GithubSlugger(), new Set<string>()];
  const visit = (node: ElementContent): void => {
    if (node.type !== 'element') return;
    if (!/^h\d$/.test(node.tagName)) return node.children.forEach(visit);
    node.tagName = `h${Math.min(6, Number(node.tagName[1]) + 1)}`;
    const anchor = anchorOf(slugger.slug(textOf(node).trim()));
    if (!anchor) return;
    anchors.add(anchor);
    node.properties.id = idPrefix + anchor;
  };
  pieces.flat().forEach(visit);
  return anchors;
}

function forTheBook(node: Element, options: ProseOptions, anchors: ReadonlySet<string>): ElementContent[] {
  const { tagName, properties } = node;
  if (tagName === 'img') return picture(node, options);
  // Only what we drew has a class.
  if (properties.class && properties.class !== 'fifth-fold') return [node];
  if (tagName === 'a') return link(node, options, anchors);
  if (/^(left|center|right)$/.test(String(properties.align)))
    properties.style = `text-align:${String(properties.align)}`;
  if ('open' in properties) properties.open = 'open';
  const isInTable = /^(caption|thead|tbody|tfoot|tr|td|th)$/.test(tagName);
  const words = isInTable ? [] : aside(properties.title);
  if (words.length) delete properties.title;
  return [node, ...words];
}

/**
 * Renders the pieces of one log as XHTML, each whole in itself: a fence or a tag left open in one does not swallow
 * the next. The log's footnotes are at the end of the last.
 */
export function renderMarkdown(texts: readonly string[], options: ProseOptions = {}): string[] {
  const { idPrefix = '' } = options;
  const { pieces, notes } = gatherNotes(tokensOf(texts), escaped(idPrefix));
  const list = notes.length ? `<div class="footnotes"><ol>${htmlOf(notes, options)}</ol></div>` : '';
  const trees = [...pieces.map((tokens) => htmlOf(tokens, options)), list].map((html) => (html ? parsed(html) : []));
  const anchors = markHeadings(trees, idPrefix);
  const rendered = trees.map((nodes) => xhtmlOf(replaced(nodes, (node) => forTheBook(node, options, anchors))));
  return texts.map((_, index) => rendered.slice(index, index === texts.length - 1 ? undefined : index + 1).join(''));
}
