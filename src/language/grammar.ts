import type { RuleSet } from '../engine/kernel/rule-set';
import { rulebookOf } from '../engine/kernel/rulebook';
import type { Mapping } from '../engine/kernel/normalize';

const raw = String.raw;
export const scope = (name: string): Mapping => ({ name: `${name}.fifth` });
const include = (...names: string[]): Mapping[] => names.map((name) => ({ include: `#${name}` }));

const rank = '(?:10|[2-9jqka]|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king|ace)';
/** No theme has a scope for cards, and this is the one scope that the editor itself makes red in all of them. */
const colours = {
  red: { scope: 'token.error-token', suit: '(?:hearts|diamonds)', letter: '[hd♥♡♦♢]' },
  black: { scope: 'constant.language', suit: '(?:clubs|spades)', letter: '[cs♣♧♠♤]' },
};

/** Only a whole value is a card or a suit, so that "hearts" in a sentence stays prose. */
function wholeValues(end: string): Mapping[] {
  const whole = (word: string, name: string): Mapping => ({ match: `(?i:${word})(?=${end})`, ...scope(name) });
  const cardsAndSuits = Object.entries(colours).flatMap(([colour, { scope: base, suit, letter }]) => {
    const card = `${rank}(?: ?${letter}\uFE0F?| of ${suit})|${colour} joker|${colour.charAt(0)}jkr`;
    return [whole(card, `${base}.card.${colour}`), whole(suit, `${base}.suit.${colour}`)];
  });
  return [...cardsAndSuits, whole(raw`[-+]?\d+|true|false`, 'constant.numeric')];
}

/**
 * The TextMate grammar. It goes a line at a time, so that a mistake in one line does not discolour the rest.
 * `more` has patterns to try first in a line, and within a text.
 */
export function grammarOf(ruleSets: readonly RuleSet[], more?: { line: Mapping[]; text: Mapping[] }): Mapping {
  const entries = ruleSets
    .flatMap((rules) => [...rulebookOf(rules).moves.values()])
    .filter(({ rule }) => !rule.offLedger);
  const verbs = [...new Set(entries.map(({ verb }) => verb))].sort().join('|');
  const verb = raw`(?i:${verbs}|[a-z][\w-]*/[\w-]+)`;
  const afterKey = raw`\s*:(?:\s|$)`;
  const lineEnd = raw`\s*$|\s+#`;
  const keyText = raw`[^\s"'\[{#&*!](?:[^:#]|:(?=\S)|(?<=\S)#)*?`;
  const blockHeader = raw`[^#]*:\s+[|>][-+\d]*(?:${lineEnd})`;
  const text = (name: string): Mapping => ({
    ...scope(name),
    ...(more && { captures: { 0: { patterns: more.text } } }),
  });
  const block = (margin: string, deeper: string): Mapping => ({
    begin: `^${margin}(?=${blockHeader})`,
    while: raw`^(?=\1${deeper}|\s*$)`,
    patterns: [
      { begin: raw`\G(?<!^)|\G(?=\S)`, end: '$', patterns: include('line') },
      { match: '.+', ...text('string.unquoted.block') },
    ],
  });
  return {
    name: 'Fifth Saga',
    scopeName: 'source.fifth',
    patterns: [block(raw`( *)(?=- )`, '   '), block(raw`( *)(?=[^\s-])`, ' '), ...include('line')],
    repository: {
      line: {
        patterns: [
          ...include('comment'),
          ...(more?.line ?? []),
          { match: raw`^(?:---|\.\.\.)(?=\s|$)`, ...scope('punctuation.definition.document') },
          {
            match: raw`(-)\s+(${verb})(?=${afterKey}|${lineEnd})`,
            captures: { 1: scope('punctuation.definition.item'), 2: scope('keyword.control.verb') },
          },
          { match: raw`-(?=\s|$)`, ...scope('punctuation.definition.item') },
          { match: raw`:(?=\s|$)`, ...scope('punctuation.separator.key-value') },
          ...wholeValues(`${afterKey}|${lineEnd}`),
          { match: raw`(?<=^|^\s|\s\s|- )${keyText}(?=${afterKey})`, ...scope('entity.name.tag') },
          { match: raw`[|>][-+\d]*(?=${lineEnd})`, ...scope('keyword.operator.block') },
          ...include('anchor', 'quoted', 'flow'),
          { match: raw`\S.*?(?=${lineEnd})`, ...text('string.unquoted.plain') },
        ],
      },
      comment: { match: raw`(?<=^|\s)#.*`, ...scope('comment.line.number-sign') },
      anchor: { match: raw`[&*!][^\s,\[\]{}]+`, ...scope('entity.name.type.anchor') },
      quoted: {
        patterns: [
          { match: raw`"(?:[^"\\]|\\.)*"?`, ...text('string.quoted.double') },
          { match: raw`'(?:[^']|'')*'?`, ...text('string.quoted.single') },
        ],
      },
      flow: {
        begin: raw`[\[{]`,
        end: raw`[\]}]|^(?=\s*- )`,
        patterns: [
          ...include('comment', 'anchor', 'quoted', 'flow'),
          { match: raw`(?<=\{|\{ )${verb}(?=\s*[:,}])`, ...scope('keyword.control.verb') },
          ...wholeValues(raw`\s*[:,\]}]|${lineEnd}`),
          { match: raw`[^\s:,\[\]{}][^:,\[\]{}#]*(?=:(?:\s|$))`, ...scope('entity.name.tag') },
          { match: raw`[^\s:,\[\]{}](?:[^,\[\]{}#]|(?<=\S)#)*`, ...scope('string.unquoted.plain') },
        ],
      },
    },
  };
}
