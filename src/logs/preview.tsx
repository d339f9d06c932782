import type { MarkdownIt } from 'markdown-it';
import type { VNode } from 'preact';
import { render } from 'preact-render-to-string';
import { cardInWords, colourOf, readCard, type Card } from '../engine/kernel/cards';
import { annotationAt } from './annotations';
import { faceOf } from './markdown';
import { isLog } from './log-format';

/** Signs that a screen reader reads as their label. */
function icon(className: string, label: string, children: string | VNode[]): VNode {
  return <span {...{ class: className, role: 'img', 'aria-label': label, title: label }}>{children}</span>;
}

export function cardIcon(card: Card): VNode {
  return icon(`fifth-card fifth-${colourOf(card)}`, cardInWords(card), faceOf(card).replace(/^\w+ joker$/, '★'));
}

const pipKinds: Record<string, string> = { '●': 'held', '○': 'empty', '×': 'closed' };

function gaugeIcon(pips: string): VNode {
  const [held = 0, empty = 0, closed = 0] = Object.keys(pipKinds).map((pip) => pips.split(pip).length - 1);
  const tokens = [...pips].map((pip) => <span class={`fifth-pip fifth-${pipKinds[pip]}`}>{pip}</span>);
  return icon('fifth-gauge', `${held} of ${held + empty}${closed ? `, and ${closed} closed` : ''}`, tokens);
}

function iconForCode(code: string): VNode | undefined {
  const card = readCard(code);
  if (card && faceOf(card) === code) return cardIcon(card);
  return /^[●○×]+$/.test(code) ? gaugeIcon(code) : undefined;
}

/** Without the saga at hand, only what looks like nothing but a card is drawn as one: "Ash" is no ace of hearts. */
function annotationHtml(label: string): string {
  const [, kind, name = label] = /^(character|place|custom|card) ?: ?(.+)$/.exec(label) ?? [];
  const isCard = kind ? kind === 'card' : /^(\d|[JQKA][CHDS♣♥♦♠]$)| of |joker/.test(name);
  const card = isCard ? readCard(name) : undefined;
  return render(card ? cardIcon(card) : <span class="fifth-annotation">{name}</span>);
}

/**
 * Draws a log's cards, pips and annotations, and marks its folds. The engine is shared with every other markdown
 * file, so it acts only on a log, or where `env.isFifthLog` is set.
 */
export function logPlugin(engine: MarkdownIt): MarkdownIt {
  let isActive = false;
  engine.core.ruler.before('block', 'fifth_log', ({ src, env }) => {
    isActive = env?.isFifthLog === true || isLog(src);
  });

  engine.inline.ruler.before('link', 'fifth_annotation', (state, silent) => {
    const found = isActive && state.src[state.pos] === '@' ? annotationAt(state.src, state.pos) : undefined;
    if (!found || found.end > state.posMax) return false;
    if (!silent)
      Object.assign(state.push('fifth_drawn', '', 0), { content: annotationHtml(found.label), info: found.label });
    state.pos = found.end;
    return true;
  });

  engine.core.ruler.push('fifth_table', ({ tokens }) => {
    if (!isActive) return;
    for (const block of tokens) {
      if (block.type === 'html_block')
        block.content = block.content.replace(/^<details>(?=\s*<summary>On the table)/, '<details class="fifth-fold">');
      for (const token of block.children ?? []) {
        const drawn = token.type === 'code_inline' ? iconForCode(token.content) : undefined;
        if (drawn) Object.assign(token, { type: 'fifth_drawn', content: render(drawn) });
      }
    }
  });

  engine.renderer.rules.fifth_drawn = (tokens, index) => tokens[index]?.content ?? '';
  return engine;
}
