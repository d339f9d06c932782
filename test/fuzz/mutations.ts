// prettier-ignore
const scraps = [
  ':', ': ', '- ', '-', ' #', '#', ',', '[', ']', '{', '}', '"', "'", '\\', '|', '>-', '? ', '~', '!', '!!map ', '&a ', '*a', '<<: ',
  '\n', '\r\n', '\r', '\t', ' ', '    ', '\u00A0', '\uFEFF', '\u2028', '\0', '\uD83D', '“', '”', 'e\u0301', '♦', '\n---\n', '\n...\n', '%', '\n<<<<<<< ours\n',
];
// prettier-ignore
const words = [
  '', '0', '-1', '1e999', '99999999999999999999', 'null', 'true', '__proto__', 'constructor', 'toString', 'length', 'notes', 'x-a', 'home', 'random',
  'last', '[]', '{}', '[[a], {b: c}]', '{a: [b]}', 'a/b', 'a, b', 'games', 'play', 'uses', 'red joker', 'AS', '{who}', 'not (', '$&',
];

function spansOf(text, pattern) {
  return [...text.matchAll(pattern)].map(({ 0: found, index }) => ({
    start: index,
    end: index + found.length,
    text: found,
  }));
}

/** One random edit of a text: a slip of the finger, a line out of place, or a word that does not belong. */
export function mutation(text, luck) {
  const nothing = { start: 0, end: 0, text: '' };
  const at = luck.roll(text.length + 1) - 1;
  const one = (pattern) => luck.pick(spansOf(text, pattern)) ?? nothing;
  const [line, word, value] = [/.*\n/g, /[\p{L}\d/-]+/gu, /(?<=: ).+/g];
  const before = ({ start }, put) => ({ start, end: start, text: put });
  return luck.pick([
    () => ({ start: at, end: at, text: luck.pick(scraps) }),
    () => ({ start: at, end: Math.min(text.length, at + luck.roll(luck.pick([2, 200]))), text: '' }),
    () => ({ ...one(line), text: '' }),
    () => before(one(line), one(line).text),
    () => before(one(/^ +- /gm), one(/^ +- .*\n/gm).text),
    () => ({ ...one(/^ +/gm), text: ' '.repeat(luck.roll(10) - 1) }),
    () => ({ ...one(word), text: luck.pick(words) }),
    () => ({ ...one(word), text: one(word).text }),
    () => ({ ...one(value), text: luck.pick(words) }),
    () => ({ ...one(value), text: one(value).text }),
    () => before(one(value), luck.pick(scraps)),
    () =>
      luck.roll(5) === 1
        ? { start: at, end: text.length, text: '' }
        : { ...one(/(?<=:)\n(?: {4,}.*\n)+/g), text: ` ${luck.pick(words)}\n` },
  ])();
}
