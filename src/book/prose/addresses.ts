import { slug } from 'github-slugger';
import type { Element, ElementContent } from 'hast';
import { isSagaName } from '../../document/file-names';
import { decoded } from '../../logs/markdown';
import { isMarkdownName } from '../../logs/paths';
import type { ProseOptions } from './options';
import { element } from './xhtml';

const pictureTypes = new Map(
  Object.entries({ png: 'png', jpg: 'jpeg', jpeg: 'jpeg', gif: 'gif', webp: 'webp', svg: 'svg+xml' }),
);

const isRelative = (path: string): boolean => !/^([a-z][a-z\d+.-]*:|[\\/])/i.test(path);

/** The media type of a picture that can be put into the page. Only a relative path is followed. */
export function pictureType(path: string): string | undefined {
  const type = pictureTypes.get(path.split('.').at(-1)?.toLowerCase() ?? '');
  return type && isRelative(path) ? `image/${type}` : undefined;
}

/** GitHub's name for a heading, in ASCII: a webview follows no other link within its page. */
export function anchorOf(headingSlug: string): string {
  return encodeURIComponent(headingSlug).replaceAll('%', '.');
}

/** An address on the web, written as strictly as EPUB asks. */
function webAddress(address: string): string | undefined {
  if (!/^(https?:\/\/|mailto:)./i.test(address) || !URL.canParse(address)) return undefined;
  const { href, host } = new URL(address);
  if (/[^\w.:[\]-]/.test(host)) return undefined;
  const [start, hash] = [href.indexOf(host) + host.length, href.indexOf('#')];
  return href.replace(/[ "<>[\\\]^`{|}#]|%(?![\da-f]{2})/gi, (sign, at: number) =>
    at < start || at === hash ? sign : encodeURIComponent(sign),
  );
}

const pathOf = (address: string): string => decoded(address.replace(/[?#][^]*/, ''));

/** Words that a browser would show only on hovering, or not at all. */
export function aside(...words: unknown[]): Element[] {
  const text = words.filter(Boolean).join(': ');
  return text ? [element('small', {}, ` (${text})`)] : [];
}

export function picture({ properties }: Element, { pictures }: ProseOptions): ElementContent[] {
  const { src: address = '', alt = '', title, width = '', height = '', align } = properties as Record<string, string>;
  const path = pathOf(address);
  const isEmbedded = /^data:image\/(png|jpeg|gif|webp);base64,[a-z\d+/=]+$/i.test(address);
  const src = isEmbedded ? address : pictureType(path) && pictures?.(path);
  const words = [alt, title].filter(Boolean).join(': ');
  if (!src) {
    const [href, shown] = [webAddress(address), decoded(address)];
    if (href) return [element('a', { href }, `Picture: ${words || shown}`)];
    return [element('em', {}, `Picture: ${words && shown ? `${words} (${shown})` : words || shown}`)];
  }
  const [across, down] = [width, height].map((size) => /^\d+(px|%)?$/.exec(size) && size.replace(/\d$/, '$&px'));
  const floats = align === 'left' || align === 'right';
  const style = [across ? `width:${across}` : down && `height:${down}`, floats && `float:${align}`].filter(Boolean);
  const sized = { ...(/^\d+$/.test(width) && { width }), ...(style.length > 0 && { style: style.join(';') }) };
  const shown = element('img', { src, alt, class: 'prose-picture', ...sized });
  return words ? [shown, element('small', { class: 'caption' }, words)] : [shown];
}

/** The book stands alone, so a link that leads neither to the web nor into the book becomes its text and its address. */
export function link(node: Element, options: ProseOptions, anchors: ReadonlySet<string>): ElementContent[] {
  const { href: address = '', title } = node.properties as Record<string, string>;
  const path = pathOf(address);
  const anchor = anchorOf(slug(decoded(/#(.*)/.exec(address)?.[1] ?? '')));
  const here = !path && anchors.has(anchor) ? `#${options.idPrefix ?? ''}${anchor}` : undefined;
  const inLog = isRelative(path) && isMarkdownName(path) ? options.logLink?.(path, anchor) : undefined;
  const href = webAddress(address) ?? here ?? inLog;
  if (href) return [{ ...node, properties: { href } }, ...aside(title)];
  return [...node.children, ...aside(!isSagaName(path) && decoded(address), title)];
}
