import type { MarkdownIt } from 'markdown-it';
import alerts from 'markdown-it-github-alerts';
import { draw } from './footnotes';
import { escaped } from './xhtml';

/** What GitHub adds to markdown: alerts, task lists and bare links. */
export function asOnGitHub(engine: MarkdownIt): void {
  engine.use(alerts as unknown as (engine: MarkdownIt) => void);
  // The plugin takes the end of a quotation inside an alert for the alert's own, so both have the same tag.
  engine.renderer.rules.alert_close = () => '</blockquote>';
  engine.renderer.rules.alert_open = (tokens, index) => {
    const { type, title } = tokens[index]?.meta as { type: string; title: string };
    return `<blockquote class="markdown-alert markdown-alert-${type}"><p class="markdown-alert-title">${escaped(title)}</p>`;
  };

  engine.core.ruler.before('inline', 'fifth_tasks', ({ tokens, Token }) => {
    tokens.forEach((item, index) => {
      const [paragraph, text] = [tokens[index + 1], tokens[index + 2]];
      if (item.type !== 'list_item_open' || paragraph?.type !== 'paragraph_open' || !text) return;
      const [box, mark] = /^\[([ xX])\]\s+/.exec(text.content) ?? [];
      if (!box) return;
      const [label, sign] = mark === ' ' ? ['To do', '☐'] : ['Done', '☑\uFE0E'];
      item.attrSet('class', 'task');
      text.content = text.content.slice(box.length);
      text.children = [
        draw(new Token('', '', 0), `<span class="task-box" role="img" aria-label="${label}">${sign}</span>`),
      ];
    });
  });

  // Of addresses without a scheme, only those with "www." are links: "notes.md" is no site in Moldova.
  engine.set({ linkify: true });
  engine.linkify.set({ fuzzyLink: true }).add('ftp:', null).add('//', null);
  const match = engine.linkify.match.bind(engine.linkify);
  engine.linkify.match = (text) => (match(text) ?? []).filter(({ schema, raw }) => schema || /^www\./i.test(raw));
}
