import type { MarkdownIt, Token } from 'markdown-it';
import footnotePlugin from 'markdown-it-footnote';
import { escaped } from './xhtml';

/** The plugin reads notes, but would list them after each piece, and drop those that nothing refers to. */
export function footnotes(engine: MarkdownIt): void {
  engine.use(footnotePlugin).disable(['footnote_tail', 'footnote_inline']);
}

const labelOf = (token: Token): string => (token.meta as { label: string }).label;

/** Puts HTML of our own in a token's place. */
export function draw(token: Token, html: string): Token {
  return Object.assign(token, { type: 'fifth_drawn', content: html });
}

/**
 * Numbers the notes of a log, and takes them out of its pieces to make a list, which is empty if there are none.
 * A note that nothing refers to, or a second one with the same label, stays where it was written.
 */
export function gatherNotes(pieces: Token[][], idPrefix: string): { pieces: Token[][]; notes: Token[] } {
  const numbers = new Map<string, number>();
  for (const token of pieces.flat().flatMap(({ children }) => children ?? [])) {
    if (token.type !== 'footnote_ref') continue;
    const isFirst = !numbers.has(labelOf(token));
    if (isFirst) numbers.set(labelOf(token), numbers.size + 1);
    const number = numbers.get(labelOf(token));
    const id = isFirst ? ` id="${idPrefix}.ref-${number}"` : '';
    draw(
      token,
      `<sup class="footnote-ref"${id}><a class="footnote-link" href="#${idPrefix}.note-${number}">${number}</a></sup>`,
    );
  }

  const notes = new Map<string, Token[]>();
  const rest = pieces.map((tokens) => {
    const kept: Token[] = [];
    const open: { into: Token[]; number?: number }[] = [];
    tokens.forEach((token, index) => {
      const into = open.at(-1)?.into ?? kept;
      if (token.type === 'footnote_reference_open') {
        const label = labelOf(token);
        const number = notes.has(label) ? undefined : numbers.get(label);
        const note = number ? [draw(token, `<li id="${idPrefix}.note-${number}">`)] : into;
        open.push({ into: note, number });
        if (number) return void notes.set(label, note);
        const next = tokens[index + 1];
        const isParagraph = next?.type === 'paragraph_open' && !next.hidden;
        if (isParagraph) draw(next, '');
        into.push(draw(token, `<p>[^${escaped(label)}]: ${isParagraph ? '' : '</p>'}`));
      } else if (token.type === 'footnote_reference_close') {
        const { number } = open.pop() ?? {};
        if (!number) return;
        if (into.at(-1)?.type === 'paragraph_close') into.pop();
        const back = `<a class="footnote-back" href="#${idPrefix}.ref-${number}" aria-label="Back to the text">↩\uFE0E</a>`;
        into.push(draw(token, ` ${back}</li>`));
      } else into.push(token);
    });
    return kept;
  });
  return { pieces: rest, notes: [...numbers.keys()].flatMap((label) => notes.get(label) ?? []) };
}
