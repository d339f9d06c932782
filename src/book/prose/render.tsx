import MarkdownIt from 'markdown-it';
import { render } from 'preact-render-to-string';
import { isSagaName } from '../../document/file-names';
import { decoded } from '../../logs/markdown';
import { logPlugin } from '../../logs/preview';
import { definitionsIn, everyWord } from './every-word';

/** Gives a `data:` address for a picture, from the path that a log has for it. */
export type Pictures = (path: string) => string | undefined;

export interface ProseOptions {
  /** Asked for each picture at a relative path. What it returns is the picture's `src`. */
  pictures?: Pictures;
  /**
   * Where a link to a markdown file leads, if that log is in the book. `path` is decoded, and relative to this log.
   * `anchor` is empty, or names a heading: if that log has it, its id is that log's `idPrefix` and then `anchor`.
   */
  logLink?: (path: string, anchor: string) => string | undefined;
  /** Where an annotation leads, from its label: `K'ree`, `The old bear` or `place: Heron`. */
  annotationLink?: (label: string) => string | undefined;
  /** Starts every id. Each call for one book needs its own, such as `game-3-`. */
  idPrefix?: string;
}

const pictureTypes = new Map(
  Object.entries({ png: 'png', jpg: 'jpeg', jpeg: 'jpeg', gif: 'gif', webp: 'webp', svg: 'svg+xml' }),
);

/** The media type of a picture that can be put into the page. Only a relative path is followed. */
export function pictureType(path: string): string | undefined {
  const type = pictureTypes.get(path.split('.').at(-1)?.toLowerCase() ?? '');
  return type && !/^([a-z][a-z\d+.-]*:|[\\/])/i.test(path) ? `image/${type}` : undefined;
}

const allowedTag =
  /^<(\/?(details|summary|br|hr|p|em|i|b|strong|sub|sup|small|u|s|del|kbd) ?\/?|details class="fifth-fold")>$/i;

/** A comment is a note that the group keeps to itself: no preview shows it. */
export const privateNote = /<!--(?:(?!<!--)[^])*?-->/g;

/** Drops comments, lets a few bare tags through, and shows anything else as the text that it is. */
function sanitized(html: string): string {
  return html
    .replace(privateNote, '')
    .replace(/<[^<>]*>|[<>]/g, (tag) => (allowedTag.test(tag) ? tag : engine.utils.escapeHtml(tag)));
}

const isOnTheWeb = (address: string): boolean => /^(https?:|mailto:)/i.test(address);

const engine = new MarkdownIt({ html: true }).use(logPlugin).use(everyWord);
const { rules } = engine.renderer;
rules.html_block = rules.html_inline = (tokens, index) => sanitized(tokens[index]?.content ?? '');
rules.image = (tokens, index, options, env, renderer) => {
  const token = tokens[index];
  if (!token) return '';
  const address = String(token.attrGet('src') ?? '');
  const path = decoded(address);
  const src = address.startsWith('data:') ? address : pictureType(path) && (env?.pictures as Pictures)(path);
  const words = [token.content, token.attrGet('title')].filter(Boolean).join(': ');
  if (src) {
    token.attrs = Object.entries({ src, alt: token.content });
    return renderer.renderToken(tokens, index, options) + (words && render(<small class="caption">{words}</small>));
  }
  if (isOnTheWeb(address)) return render(<a href={address}>{`Picture: ${words || path}`}</a>);
  return render(<em>{`Picture: ${words && path ? `${words} (${path})` : words || path}`}</em>);
};

/** What a link says besides its text: its title, and an address that the page cannot lead to. */
function asideOf(address: string, title: string): string {
  const isShown = !isOnTheWeb(address) && !isSagaName(address.replace(/#L\d+$/, ''));
  const words = [isShown && decoded(address), title].filter(Boolean).join(': ');
  return words && render(<small>{` (${words})`}</small>);
}

/**
 * Renders the pieces of one log, each on its own, so that a fence left open in one does not swallow the next.
 * The page stands alone, so a link to a file becomes its text; and headings go one level down.
 */
export function renderMarkdown(pieces: readonly string[], options: ProseOptions = {}): string[] {
  const { pictures = () => undefined } = options;
  const env = { isFifthLog: true, pictures, ...definitionsIn(engine, pieces) };
  return pieces.map((piece) => {
    const tokens = engine.parse(piece, env);
    for (const block of tokens) {
      if (block.type.startsWith('heading_')) block.tag = `h${Math.min(6, Number(block.tag[1]) + 1)}`;
      let [isKept, aside] = [true, ''];
      for (const token of block.children ?? []) {
        if (token.type === 'link_open') {
          const address = String(token.attrGet('href'));
          [isKept, aside] = [isOnTheWeb(address), asideOf(address, String(token.attrGet('title') ?? ''))];
          token.hidden = !isKept;
        } else if (token.type === 'link_close')
          Object.assign(token, { type: 'fifth_drawn', content: (isKept ? '</a>' : '') + aside });
      }
    }
    return engine.renderer.render(tokens, engine.options, env);
  });
}
