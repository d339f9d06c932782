import assert from 'node:assert/strict';
import fc from 'fast-check';
import { botSagaText } from '../../scripts/bench/sagas';
import { valueOf } from '../../src/document/nodes';
import { parseYaml, usualValueOf } from '../../src/document/parse';
import { Source } from '../../src/document/source';

const game = `  - title: Salt and Tusk
    cast: [Reed, "Heron, the elder", O'Neil]
    house-rules:
      quick: true
    # The second evening
    play:
    - close
    -   say: Zoë won’t look up. “Not yet,” she says, at 5:30.
        by: 'It''s Reed'

    - ask: "What do you \\"want\\"?\\n\\u00e9"
      answer: |-
        The smoke drifts.

          # "Tell it again": softly.
      text: |
        - One more
    - relent:
    - adjust: -1
      with: []
`;

/** Whatever is read quickly is what the library reads, and has nothing that would be reported. */
function isReadQuickly(text) {
  const value = usualValueOf(text);
  if (value === undefined) return false;
  const { root, syntaxErrors, textWarnings } = parseYaml(text);
  assert.deepEqual({ syntaxErrors, textWarnings }, { syntaxErrors: [], textWarnings: [] }, text);
  assert.equal(JSON.stringify(value), JSON.stringify(valueOf(root!)), text);
  return true;
}

describe('reading a game that is laid out as usual', () => {
  it('takes all that Fifth writes, and the same with Windows line endings', () => {
    for (const text of [game, ...Source.of(botSagaText(2)).chunks.map((chunk) => chunk.text)]) {
      assert.ok(isReadQuickly(text));
      assert.ok(isReadQuickly(text.replaceAll('\n', '\r\n')));
    }
  });

  it('gives what the library gives, or leaves the text to it, whatever is typed', () => {
    const typed = fc.constantFrom(
      ...' \n\t\r:#-?,[]{}&*!|>\'"%@`\\.<=~“‘\u00A0\u2003\u0085\u2028\uFEFF\uFFFD\0😀x',
      ...['', '', '  ', ': ', ' #', '- ', '\r\n', '\n\n', '\n  ', '\n    ', '\n      ', '\n        ', '\n# c\n'],
      ...['|\n', '|-\n', '|+', '---', '...', '<<: ', 'title: ', 'by: x\n', '__proto__: ', '\n      k:', '\n    - '],
    );
    const slip = fc.tuple(fc.integer({ min: 0, max: game.length }), fc.constantFrom(0, 0, 1, 2, 8), typed);
    let quick = 0;
    fc.assert(
      fc.property(fc.noBias(fc.array(slip, { minLength: 1, maxLength: 3 })), (slips) => {
        const text = slips.reduce((all, [at, lost, put]) => all.slice(0, at) + put + all.slice(at + lost), game);
        quick += Number(isReadQuickly(text));
      }),
      { seed: 20, numRuns: Number(process.env.FIFTH_RUNS ?? 3000) },
    );
    assert.ok(quick > 300, `only ${quick} of the texts were read quickly`);
  });
});
