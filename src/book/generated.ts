import MarkdownIt from 'markdown-it';
import { remembering } from '../engine/kernel/spelling';
import { logPlugin } from '../logs/preview';
import { isLong } from './told';

const engine = new MarkdownIt({ xhtmlOut: true }).use(logPlugin);

/** The same few cards and gauges stand in every scene. */
const marked = remembering((text) => engine.renderInline(text, { isFifthLog: true }));

const escapes: Record<string, string> = { '\\\n': '<br />', '"': '&quot;', '&': '&amp;' };

function inline(text: string): string {
  if (/[*_[<]/.test(text.replace(/\\./g, ''))) return marked(text);
  return text.replace(/\\[^]|`[^`]+`|"|&(?!amp;|[lg]t;)/g, (found) =>
    found.startsWith('`') ? marked(found) : (escapes[found] ?? found.slice(1)),
  );
}

function block(text: string): string {
  if (text === '</details>') return text;
  if (text.startsWith('<details>')) return text.replace('<details>', '<details class="fifth-fold">');
  if (text.startsWith('## ')) return `<h3>${inline(text.slice(3))}</h3>`;
  if (text.startsWith('>'))
    return `<blockquote class="answer">${generatedHtml(text.replace(/^> ?/gm, ''))}</blockquote>`;
  if (!text.startsWith('- ')) return text && `<p dir="auto"${isLong(text) ? ' class="long"' : ''}>${inline(text)}</p>`;
  const items = text.split('\n').map((line) => `<li>${inline(line.slice(2))}</li>`);
  return `<ul>${items.join('')}</ul>`;
}

/**
 * XHTML for the markdown that Fifth itself writes in a log. That has five kinds of block, and everyone's words in it are
 * escaped, so a long saga is spared the parser and the sanitiser that prose needs.
 */
export function generatedHtml(markdown: string): string {
  return markdown.trim().split('\n\n').map(block).join('');
}
