import assert from 'node:assert/strict';
import { decode } from '../../src/document/encoding';
import { SagaFile } from '../../src/document/saga-file';
import { playStep } from '../../src/document/steps';
import { whaleRoad } from '../play';

const times = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('');

describe('limits', () => {
  const past = {
    'an alias bomb': [
      `x-0: &a0 [x]\n${times(30, (n) => `x-${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]\n`)}`,
      /aliases/,
    ],
    'many aliases of a long text': [`x-a: &a ${'x'.repeat(50_000)}\nx-b: [${'*a, '.repeat(30)}]`, /aliases/],
    'an alias within its own anchor': ['fifth: 1\nx-a: &a [*a]', /no finished anchor/],
    'thousands of brackets': [`x-a: ${'['.repeat(100_000)}`, /64 levels/],
    'thousands of dashes': [`x-a:\n  ${'- '.repeat(100_000)}x`, /64 levels/],
    'thousands of indents': [times(2000, (n) => `${' '.repeat(n)}a:\n`), /64 levels/],
    'depth reached through aliases': [
      `x-0: &a0 x\n${times(70, (n) => `x-${n + 1}: &a${n + 1} [*a${n}]\n`)}`,
      /64 levels/,
    ],
    '40,000 keys': [`characters:\n${times(40_000, (n) => `  c${n}: {}\n`)}`, /5,000 keys/],
    '40,000 keys in flow style': [`characters: {${times(40_000, (n) => `c${n}: a, `)}}`, /5,000 keys/],
    'a list without end': [`games:\n${'- a\n'.repeat(100_000)}`, /50,000 items/],
    'too much in one piece': [`title: ${'x'.repeat(8_000_000)}`, /8 MB .* one piece/],
    'too many signs in one piece': [`title: [${','.repeat(500_000)}]`, /punctuation/],
    'too much in all': ['x'.repeat(20_000_001), /20 MB/],
  };
  for (const [name, [text, reason]] of Object.entries(past)) {
    it(`refuses ${name}`, () => {
      const file = SagaFile.read(text);
      assert.equal(file.findings.length, 1);
      assert.match(file.findings[0].message, reason);
      assert.match(playStep(file, { say: 'Hello' }).refused, reason);
    });
  }

  it('refuses too many bytes before decoding them', () =>
    assert.match(decode(new Uint8Array(20_000_001)).refused, /20 MB/));

  it('allows just what it states', () => {
    const nested = (levels) =>
      SagaFile.read(`x-a: ${'['.repeat(levels - 1)}x${']'.repeat(levels - 1)}`).findings.length;
    const keyed = (keys) => SagaFile.read(times(keys, (n) => `x-${n}: a\n`)).findings.length;
    assert.deepEqual([nested(64), nested(65), keyed(5000), keyed(5001)], [0, 1, 0, 1]);
  });

  it('reports the first hundred errors, and a count', () => {
    const { findings } = SagaFile.read(whaleRoad + times(3000, (n) => `      - nonsense${n}\n`));
    assert.equal(findings.length, 101);
    assert.equal(findings[100].message, '…and 2900 more problems, not shown.');
  });

  it('still reads a game at a time when a sentence holds an &', () => {
    const kinds = (text) => SagaFile.read(text).source.chunks.map(({ kind }) => kind);
    assert.deepEqual(kinds(whaleRoad.replace('with the spear', 'with spear &rope')), ['head', 'game']);
    assert.deepEqual(kinds(whaleRoad.replace('- close', '- &done close')), ['whole']);
  });
});
