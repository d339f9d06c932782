import Slugger from 'github-slugger';
import MarkdownIt from 'markdown-it';

const tokensOf = (markdown) => new MarkdownIt({ html: true }).parse(markdown, {});

/** Where a page's links and pictures lead. */
export const linksIn = (markdown) =>
  tokensOf(markdown)
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? []);

export function anchorsIn(markdown) {
  const slugger = new Slugger();
  return tokensOf(markdown)
    .filter((_, index, all) => all[index - 1]?.type === 'heading_open')
    .map(({ content }) => slugger.slug(content));
}
