import MarkdownIt, { type MarkdownIt as Engine } from 'markdown-it';
import { Tokenizer, type Token } from 'parse5';
import { escaped, isVoid, tagNames } from './xhtml';

/** A comment is a note that the group keeps to itself: no preview shows it. */
export const privateNote = /<!--(?:(?!<!--)[^])*?-->/g;

/** Tags of older HTML, or with rules of their own in EPUB, and the plain ones that stand in for them. */
const standIns = new Map(
  Object.entries({ center: 'div', dl: 'div', dt: 'div', dd: 'blockquote', strike: 's', tt: 'code', font: 'span' }),
);
const keptAttributes = new Set('href src alt title width height align dir open start colspan rowspan'.split(' '));
/** These hold nobody's words, and GitHub ignores most of them too. */
const droppedAttributes = new Set('style class id name target rel lang border color face size valign'.split(' '));
/** These need no closing tag, so they do not pile up. */
const closesItself = new Set(['p', 'li', 'tr', 'td', 'th']);
/** An HTML parser's work for each tag grows with the number that are open. */
const maxOpenTags = 40;

/** The tag, if it is one that a book can show. `<sighs>` is not, and nor is `<a long silence>`. */
function knownTag(text: string): Token.TagToken | undefined {
  let tag: Token.TagToken | undefined;
  const [take, skip] = [(found: Token.TagToken): void => void (tag = found), (): void => undefined];
  const others = { onComment: skip, onDoctype: skip, onEof: skip, onNullCharacter: skip, onWhitespaceCharacter: skip };
  const tokenizer = new Tokenizer({}, { onStartTag: take, onEndTag: take, onCharacter: skip, ...others });
  tokenizer.write(text, true);
  const isUnderstood = ({ name, value }: Token.Attribute): boolean =>
    (keptAttributes.has(name) || droppedAttributes.has(name)) && (value !== '' || name === 'open' || name === 'alt');
  const name = tag?.tagName ?? '';
  return (tagNames.has(name) || standIns.has(name)) && tag?.attrs.every(isUnderstood) ? tag : undefined;
}

const nameOf = (typed: string): string => standIns.get(typed) ?? typed;

function startTag({ tagName, attrs }: Token.TagToken): string {
  const kept = attrs.filter(({ name, value }) => keptAttributes.has(name) || `${name}=${value}` === 'class=fifth-fold');
  const written = kept.map(({ name, value }) => ` ${name}="${escaped(value)}"`).join('');
  return `<${nameOf(tagName)}${written}${tagName === 'center' ? ' align="center"' : ''}>`;
}

/**
 * The HTML that someone typed, with what is not a known tag turned into text, where a sanitiser would drop it.
 * `open` holds the tags that are open so far: one that closes nothing must not close one of ours.
 */
export function typedHtml(html: string, open: string[]): string {
  return html.replace(privateNote, '').replace(/<(?:[^<>"]|"[^<"]*")*>|</g, (text) => {
    const tag = knownTag(text);
    if (!tag) return text.replaceAll('<', '&lt;');
    const { tagName } = tag;
    if (text.startsWith('</')) {
      if (tag.attrs.length) return escaped(text);
      const at = open.lastIndexOf(tagName);
      const closed = at >= 0 ? open.splice(at).reverse() : closesItself.has(tagName) ? [tagName] : [];
      return closed.map((name) => `</${nameOf(name)}>`).join('');
    }
    if (open.length >= maxOpenTags) return escaped(text);
    if (!isVoid(tagName) && !closesItself.has(tagName)) open.push(tagName);
    return startTag(tag);
  });
}

/** Only a known tag or a comment starts a block of HTML, so that the lines after `<sighs>` are still markdown. */
export function knownHtmlBlocks(engine: Engine): void {
  const [htmlBlock] = new MarkdownIt('zero').enable('html_block').block.ruler.getRules('');
  engine.block.ruler.at(
    'html_block',
    (state, line, end, silent) => {
      const text = state.src.slice((state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0), state.eMarks[line]);
      const name = /^<\/?([a-z\d]+)/i.exec(text)?.[1]?.toLowerCase() ?? '';
      const isKnown = text.startsWith('<!--') || tagNames.has(name) || standIns.has(name);
      return isKnown && htmlBlock?.(state, line, end, silent) === true;
    },
    { alt: ['paragraph', 'reference', 'blockquote'] },
  );
}
