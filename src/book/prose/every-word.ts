import type { MarkdownIt } from 'markdown-it';

/** `[map]: art/map.png "Title"`. To markdown `[Wren]: Run!` is one too, so the address must look like an address. */
const definition =
  /^\[([^[\]^][^[\]]*)\]:\s*(https?:\/\/\S+|mailto:\S+|[^\s<>]+\.[a-z]{2,4}(?:#[^\s#.]+)?)(?:\s+"([^"]*)")?\s*$/i;

interface Definitions {
  references: Record<string, { href: string; title: string }>;
  /** The lines that some link draws on. Any other is shown. */
  usedLines: Set<string>;
}

/** The definitions that the links in a log use. One may be in a later piece than its link. */
export function definitionsIn(engine: MarkdownIt, pieces: readonly string[]): Definitions {
  const found: Definitions = { references: {}, usedLines: new Set() };
  const offered: Definitions['references'] = {};
  const lines = pieces.flatMap((piece) => (piece.includes(']:') ? piece.split('\n') : [])).map((line) => line.trim());
  const candidates = new Set(lines.filter((line) => definition.test(line)));
  for (const line of candidates) {
    const [, label = '', address = '', title = ''] = definition.exec(line) ?? [];
    const [key, href] = [engine.utils.normalizeReference(label), engine.normalizeLink(address)];
    if (key in offered || !engine.validateLink(href)) continue;
    const get = (): Definitions['references'][string] => {
      found.usedLines.add(line);
      return (found.references[key] = { href, title });
    };
    Object.defineProperty(offered, key, { get });
  }
  for (const piece of candidates.size ? pieces : [])
    engine.parse(piece, { isFifthLog: true, references: offered, usedLines: candidates });
  return found;
}

/** Shows the words that markdown reads and then drops. */
export function everyWord(engine: MarkdownIt): void {
  engine.block.ruler.at('reference', (state, line) => {
    const text = state.getLines(line, line + 1, 0, false).trim();
    if (!(state.env.usedLines as Set<string> | undefined)?.has(text)) return false;
    state.line = line + 1;
    return true;
  });

  engine.core.ruler.after('block', 'fifth_every_word', ({ src, tokens }) => {
    const lines = src.split('\n');
    const numbers: string[] = [];
    tokens.forEach((token, index) => {
      if (token.type === 'ordered_list_open') numbers[token.level + 1] = '';
      if (token.type === 'list_item_open' && token.info) {
        // A list that is numbered "1." throughout still counts up.
        if (token.info !== numbers[token.level]) token.attrSet('value', token.info);
        numbers[token.level] = token.info;
      }
      if (token.type !== 'tr_open' || !token.map) return;
      let last = index + 2;
      while (tokens[last + 2]?.type !== 'tr_close') last += 3;
      const row = (lines[token.map[0]] ?? '').replace(/^[\s>]*\|?/, '').replace(/(?<!\\)\|\s*$/, '');
      const extra = row.split(/(?<!\\)\|/).slice((last - index + 1) / 3);
      const cell = tokens[last];
      if (cell && tokens[index + 1]?.type === 'td_open') cell.content = [cell.content, ...extra].join(' |');
    });
  });

  engine.renderer.rules.fence = (tokens, index) => {
    const { info = '', content = '' } = tokens[index] ?? {};
    const { escapeHtml } = engine.utils;
    const label = info.trim() && `<small class="caption">${escapeHtml(info.trim())}</small>`;
    return `${label}<pre><code>${escapeHtml(content)}</code></pre>\n`;
  };
}
