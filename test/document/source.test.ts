import assert from 'node:assert/strict';
import fc from 'fast-check';
import { botSagaText } from '../../scripts/bench/sagas';
import { applyEdits } from '../../src/document/edits';
import { SagaFile } from '../../src/document/saga-file';
import { Source } from '../../src/document/source';
import { summaryOf } from '../../src/engine/kernel/saga';
import { whaleRoad } from '../play';

const shortGame = (title) =>
  `  - title: ${title}\n    cast: [Reed]\n    play:\n      - draw: 2C\n      - need: clubs\n      - begin: Reed\n        at: home\n      - adjourn\n      - end\n`;
const saga = whaleRoad + ['Two', 'Three', 'Four'].map(shortGame).join('\n');

const typed = fc.constantFrom(
  ...[
    '',
    'x',
    ' ',
    '\n',
    '\r\n',
    '#',
    ': ',
    '"',
    '[',
    '{',
    '- ',
    '|\n',
    '\t',
    '&a ',
    '*a',
    '---\n',
    '...\n',
    '<<<<<<< x\n',
  ],
  ...[
    '  - title: New\n',
    '- title: New\n',
    '      - say: Hi\n',
    '      - veto: last\n',
    'x-ours: 1\n',
    'games:\n',
    '# note\n',
    shortGame('More'),
  ],
);
const edit = fc.record({
  at: fc.double({ min: 0, max: 1, noNaN: true }),
  line: fc.nat(400),
  wholeLines: fc.boolean(),
  length: fc.constantFrom(0, 0, 0, 1, 2),
  text: typed,
  undo: fc.boolean(),
});

function editOf(text, { at, line, wholeLines, length, text: inserted }) {
  const starts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  const index = line % starts.length;
  const [start, next = text.length] = [starts[index], starts[index + 1]];
  const from = wholeLines ? start : start + Math.floor(at * (next - start));
  return {
    start: from,
    end: wholeLines ? (starts[index + length] ?? text.length) : Math.min(text.length, from + length),
    text: inserted,
  };
}

/** Two parses may word a syntax error differently, but must agree that there is one. */
function outcome(file) {
  if (file.source.syntaxErrors.length) return 'broken';
  return {
    state: JSON.stringify(summaryOf(file.position)),
    findings: file.findings.map(({ from, to, message }) => ({ from, to, message })),
  };
}

describe('the fast path', () => {
  it('equals a whole parse and replay, after any sequence of edits', () => {
    let sound = 0;
    fc.assert(
      fc.property(fc.array(edit, { minLength: 1, maxLength: 5 }), (edits) => {
        let [text, file] = [saga, SagaFile.read(saga)];
        const apply = (change) => {
          [text, file] = [applyEdits(text, [change]), file.edited([change])];
          assert.equal(file.source.text, text);
          assert.deepEqual(outcome(file), outcome(new SagaFile(Source.whole(text))));
          sound += Number(outcome(file) !== 'broken');
        };
        for (const each of edits) {
          const change = editOf(text, each);
          const undo = {
            start: change.start,
            end: change.start + change.text.length,
            text: text.slice(change.start, change.end),
          };
          apply(change);
          if (each.undo || outcome(file) === 'broken') apply(undo);
        }
      }),
      { seed: 9, numRuns: Number(process.env.FIFTH_RUNS ?? 120) },
    );
    assert.ok(sound > 200, `only ${sound} of the texts could be read`);
  });

  describe('in a saga of many games', () => {
    const text = botSagaText(8);
    const file = SagaFile.read(text);
    const typing = (at, letters) => file.edited([{ start: at, end: at, text: letters }]);
    const parsedAgain = ({ source }) =>
      source.chunks
        .filter((chunk) => !file.source.chunks.includes(chunk))
        .reduce((sum, chunk) => sum + chunk.text.length, 0);
    const replayedAgain = ({ games }) => games.filter((game) => !file.games.includes(game)).length;
    const longest = Math.max(...file.source.chunks.map((chunk) => chunk.text.length));
    const inFirstGame = text.indexOf('\n      - encounter:') + 1;

    for (const [where, at, letters] of [
      ['the sheets', text.indexOf('title: ') + 7, 'x'],
      ['the first game', inFirstGame, '      - say: x\n'],
      ['the first game, that breaks it', inFirstGame + 8, '"'],
      ['the margin of the first game', inFirstGame, '- say: x\n'],
      ['the margin after the last game', text.length, '-'],
    ]) {
      it(`parses only one chunk again for a keystroke in ${where}`, () => {
        assert.ok(parsedAgain(typing(at, letters)) <= longest + letters.length);
      });
    }

    it('replays only the last game for a step in it', () => {
      assert.equal(file.games.length, 8);
      assert.equal(replayedAgain(typing(text.length, '      - say: x\n')), 1);
    });
  });
});

describe('the tables of a long saga', () => {
  it('share what has not changed, and are each what a replay that stops there gives', () => {
    const file = SagaFile.read(botSagaText(8));
    const tables = file.games.map(({ position }) => position.table);
    assert.ok(tables.slice(1, -1).some((table, index) => table.creation === tables[index].creation));
    file.games.forEach(({ position }, index) => {
      assert.deepEqual(summaryOf(position), summaryOf(file.retell(index, { until: Infinity }).position));
    });
  });
});
