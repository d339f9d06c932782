import { parse, stringify } from 'yaml';

const values = (text) => parse(text, { schema: 'failsafe' });
const typed = (text) => parse(text);
const each = (pattern, replacement) => (text) => text.replace(pattern, replacement);
const utf16 = (text) => Buffer.from(text, 'utf16le');

/** Ways in which people type a saga, each of which must read as the clean one does. */
export const typedForms = {
  CRLF: each(/\n/g, '\r\n'),
  'mixed line endings': each(/(.*\n.*)\n/g, '$1\r\n'),
  'no final newline': (text) => text.trimEnd(),
  'CRLF and no final newline': (text) => text.trimEnd().replace(/\n/g, '\r\n'),
  '--- at the top': (text) => `---\n${text}`,
  '--- and ...': (text) => `---\n${text}...\n`,
  '--- at both ends': (text) => `---\n${text}---\n`,
  'a %YAML directive': (text) => `%YAML 1.1\n---\n${text}`,
  'an indent of 4': (text) => stringify(typed(text), { indent: 4 }),
  'an indent of 3': (text) => stringify(typed(text), { indent: 3 }),
  'an indent of 1': (text) => stringify(typed(text), { indent: 1 }),
  'wide dashes': each(/^( *)(- )?/gm, (_, margin, dash) => margin + margin + (dash ? '-   ' : '')),
  'everything indented': each(/^(?=.)/gm, '  '),
  'unindented lists': (text) => stringify(typed(text), { indentSeq: false }),
  'texts folded over lines': (text) => stringify(typed(text), { lineWidth: 30, minContentWidth: 10 }),
  'flow style': (text) => stringify(values(text), { collectionStyle: 'flow' }),
  'moves in flow style': each(/- (pay|draw|encounter): (\w+)\n(?! {8})/g, '- {$1: $2}\n'),
  JSON: (text) => JSON.stringify(typed(text), undefined, 2),
  'JSON indented with tabs': (text) => JSON.stringify(typed(text), undefined, '\t'),
  anchors: (text) =>
    text.replace('pronouns: he/him', 'pronouns: &he he/him').replace('pronouns: he/him', 'pronouns: *he'),
  'an aliased move': (text) => text.replace('- close', '- &done close').replace(/- close/g, '- *done'),
  'a merge key': (text) =>
    text.replace('seed:', 'x-first: &first {era: 1}\nseed:').replace(/ {6}era: 1/g, '      <<: *first'),
  'blank lines': each(/\n/g, '\n\n'),
  'empty list items': each(/^( +)- (close|draw: 3S|title)/gm, '$1-\n$1- $2'),
  'null list items': each(/^( +)- close/gm, '$1- ~\n$1- null\n$1- close'),
  'an empty item at the end': (text) => `${text}      -\n`,
  'comments everywhere': each(/(.)\n/g, '$1 # a note\n'),
  'trailing spaces': each(/\n/g, '  \n'),
  'trailing tabs': each(/(.)\n/g, '$1\t\n'),
  'trailing non-breaking spaces': each(/\n/g, '\u00A0\n'),
  'non-breaking spaces as the indent': each(/^ +/gm, (margin) => '\u00A0'.repeat(margin.length)),
  'every other space of the indent non-breaking': each(/^ +/gm, (margin) => margin.replace(/ {2}/g, ' \u00A0')),
  'non-breaking spaces after colons and dashes': each(/([:-]) /g, '$1\u00A0'),
  'non-breaking spaces within names': each(/(custom|offer): The (\w+) /g, '$1: The\u00A0$2\u00A0'),
  'curly quotes around names and numbers': each(
    /(pay|encounter|custom|take|draw|appeal|other): (Heron|Reed|The Open Fire|2|5C|heart)$/gm,
    '$1: “$2”',
  ),
  'curly quotes around a key': each(/^ {2}Reed:/m, '  ‘Reed’:'),
  'upper-case verbs and keys': each(/^( *(?:- )?)([a-z-]+)(?=:|$)/gm, (_, lead, key) => lead + key.toUpperCase()),
  'capitals on fixed words': each(/: (home|diamonds|heart|strained|dangerous|loyalty|rebel)$/gm, (all) =>
    all.toUpperCase(),
  ),
  'a full stop after fixed words': each(/(: compassion|- close)$/gm, '$1.'),
  'full-width letters': each(/: loyalty/g, ': ｌｏｙａｌｔｙ'),
  'lower-case names': each(/(pay|encounter|begin|about|offer): .*/g, (all) => all.toLowerCase()),
  'played_by for played-by': each(/played-by/g, 'played_by'),
  '7d': each(/\b\d[CDHS]\b/g, (card) => card.toLowerCase()),
  '7♦': each(/\b([\dJQK])([CDHS])\b/g, (_, rank, suit) => rank + { C: '♣', D: '♦', H: '♥', S: '♠' }[suit]),
  'seven of diamonds': each(/\b7D\b/g, 'seven of diamonds'),
  RJkr: each(/red joker/, 'RJkr'),
  'a true name for a card': each(/(move|draw): 7D/g, '$1: Beans-Climb-the-Mast'),
  'a descriptor for a card': each(/move: 7D/, 'move: the Garden'),
  'a colon after a bare verb': each(/- (close|stay)$/gm, '- $1:'),
  'numbers in quotes': each(/: (\d)$/gm, ': "$1"'),
  'numbers in words, and with a point': (text) =>
    text.replace('rounds: 2', 'rounds: two').replace('take: 2', 'take: 2.0'),
  'a bracket closed under its key': each(/^( +)cast: \[(.*)\]/gm, '$1cast: [\n$1  $2\n$1]'),
  'a cast without brackets': each(/\[(Reed, .*)\]/, '$1'),
  ...Object.fromEntries(
    [
      '2026/3/14',
      '14 March 2026',
      'Sat, Mar 14th, 2026',
      '14.03.2026',
      '3/14/26',
      '14-03-2026',
      '20260314',
      '2026-03-14T19:30:00Z',
    ].map((date) => [`the date ${date}`, each('2026-03-14', date)]),
  ),
};

/** Ways in which editors save one. */
export const savedForms = {
  'UTF-8 with a BOM': (text) => Buffer.from(`\uFEFF${text}`),
  'UTF-16 LE': (text) => utf16(`\uFEFF${text}`),
  'UTF-16 LE with CRLF': (text) => utf16(`\uFEFF${text.replace(/\n/g, '\r\n')}`),
  'UTF-16 LE with no BOM': utf16,
  'UTF-16 BE with no BOM': (text) => utf16(text).swap16(),
  'UTF-16 BE': (text) => utf16(`\uFEFF${text}`).swap16(),
};
