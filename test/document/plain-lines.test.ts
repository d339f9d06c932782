import assert from 'node:assert/strict';
import fc from 'fast-check';
import { botSagaText } from '../../scripts/bench/sagas';
import { parseWithLibrary } from '../../src/document/parse';
import { readPlainLines } from '../../src/document/plain-lines';

/** Whether it read the text. If it did, it must have read just what the library does. */
function agrees(text) {
  const plain = readPlainLines(text);
  if (plain) assert.deepEqual({ ...plain, syntaxErrors: [] }, parseWithLibrary(text), JSON.stringify(text));
  return plain !== undefined;
}

describe('plain lines', () => {
  it('are all that a saga played at the table has, with either line ending', () => {
    const text = botSagaText(4);
    assert.ok(agrees(text) && agrees(text.replaceAll('\n', '\r\n')));
  });

  it('are read as the library reads them, or not at all', () => {
    const piece = fc.constantFrom(
      ...'a b é 7 word'.split(' '),
      ...'a b é 7 word'.split(' '),
      ...' :#,"\'[]{}-|>&*!?\\\t',
      ': ',
      ' #',
      ', ',
      '\\n',
    );
    const noise = fc.string({ unit: piece, minLength: 1, maxLength: 4 });
    const value = fc.oneof(
      noise,
      fc.constantFrom('one', 'Two words.', '[a, b c]', '["a, b", c]', '"x: \\"y\\""'),
      noise.map((text) => `"${text}"`),
      noise.map((text) => `[${text}]`),
    );
    const key = fc.constantFrom('a', 'b', 'c', 'd e', 'played-by', '7D', 'x/y');
    const body = fc.oneof(
      { weight: 5, arbitrary: fc.tuple(key, value).map(([name, text]) => `${name}: ${text}`) },
      { weight: 4, arbitrary: key.map((name) => `${name}:`) },
      { weight: 2, arbitrary: fc.oneof(key, fc.constantFrom('', '# note', '#'), noise) },
    );
    const line = fc.tuple(
      fc.constantFrom('', '', '', '  ', '  ', '    ', ' '),
      fc.constantFrom('', '', '- '),
      body,
      fc.constantFrom('\n', '\n', '\n', '\r\n'),
    );
    let read = 0;
    fc.assert(
      fc.property(fc.array(line, { minLength: 1, maxLength: 5 }), fc.boolean(), (lines, isCut) => {
        const text = lines.flat().join('');
        read += Number(agrees(isCut ? text.replace(/\r?\n$/, '') : text));
      }),
      { seed: 11, numRuns: Number(process.env.FIFTH_RUNS ?? 10_000) },
    );
    assert.ok(read > 1000, `only ${read} texts were plain`);
  });
});
