import MarkdownIt from 'markdown-it';
import { render } from 'preact-render-to-string';
import { decoded } from '../markdown';
import { logPlugin } from '../preview';

/** Gives a `data:` address for a picture, from the path that a log has for it. */
export type Pictures = (path: string) => string | undefined;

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

/** Lets a few bare tags through, drops comments, and shows anything else as the text that it is. */
function sanitized(html: string): string {
  return html.replace(/<!--[^]*?-->|<[^<>]*>|[<>]/g, (tag) =>
    tag.startsWith('<!--') && tag.endsWith('-->') ? '' : allowedTag.test(tag) ? tag : engine.utils.escapeHtml(tag),
  );
}

const isOnTheWeb = (address: string): boolean => /^(https?:|mailto:)/i.test(address);

const engine = new MarkdownIt({ html: true }).use(logPlugin);
const { rules } = engine.renderer;
rules.html_block = rules.html_inline = (tokens, index) => sanitized(tokens[index]?.content ?? '');
rules.image = (tokens, index, options, env, renderer) => {
  const token = tokens[index];
  if (!token) return '';
  const address = String(token.attrGet('src') ?? '');
  const path = decoded(address);
  const src = address.startsWith('data:') ? address : pictureType(path) && (env?.pictures as Pictures)(path);
  const caption = `Picture: ${token.content || path}`;
  if (!src) return render(isOnTheWeb(address) ? <a href={address}>{caption}</a> : <em>{caption}</em>);
  token.attrs = Object.entries({ src, alt: token.content });
  return renderer.renderToken(tokens, index, options);
};

/**
 * Renders the pieces of one log, each on its own, so that a fence left open in one does not swallow the next.
 * The page stands alone, so a link to a file becomes its text; and headings go one level down.
 */
export function renderMarkdown(pieces: readonly string[], pictures: Pictures): string[] {
  const env = { isFifthLog: true, pictures };
  // A link's address may be defined in a later piece than the link.
  for (const piece of pieces) if (piece.includes(']:')) engine.parse(piece, env);
  return pieces.map((piece) => {
    const tokens = engine.parse(piece, env);
    for (const block of tokens) {
      if (block.type.startsWith('heading_')) block.tag = `h${Math.min(6, Number(block.tag[1]) + 1)}`;
      let isKept = true;
      for (const token of block.children ?? []) {
        if (token.type === 'link_open') isKept = isOnTheWeb(String(token.attrGet('href')));
        if (token.type.startsWith('link_')) token.hidden = !isKept;
      }
    }
    return engine.renderer.render(tokens, engine.options, env);
  });
}
