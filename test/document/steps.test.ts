import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parse } from 'yaml';
import { erase } from '../../src/document/amend';
import { amend } from '../../src/room/reword';
import { applyEdits } from '../../src/document/edits';
import { SagaFile } from '../../src/document/saga-file';
import { editSheets } from '../../src/document/sheet-edits';
import { newSaga, playStep } from '../../src/document/steps';
import { summaryOf } from '../../src/engine/kernel/saga';
import { sample, whaleRoad } from '../play';

const until = (line) => whaleRoad.slice(0, whaleRoad.indexOf(`      - ${line}`));
const diving = until('dangerous');

function written(text, work) {
  const outcome = work(SagaFile.read(text));
  assert.equal(outcome.refused, undefined);
  return applyEdits(text, outcome.edits);
}
const step = (text, ...moves) => moves.reduce((soFar, move) => written(soFar, (file) => playStep(file, move)), text);
const findings = (text) =>
  SagaFile.read(text).findings.map(({ start, end, message }) => [text.slice(start, end), message]);

describe('the Whale Road', () => {
  it('checks clean, and replays to its recorded state', () => {
    const file = SagaFile.read(whaleRoad);
    const expected = JSON.parse(sample('whale-road.state.json'));
    const pick = (actual, wanted) =>
      typeof wanted === 'object' && !Array.isArray(wanted)
        ? Object.fromEntries(Object.keys(wanted).map((key) => [key, pick(actual[key], wanted[key])]))
        : actual;
    assert.deepEqual(file.findings, []);
    assert.deepEqual(pick(summaryOf(file.position), expected), expected);
  });
});

describe('replaying a file with mistakes', () => {
  it('points at the very name, and goes on', () => {
    const text = whaleRoad.replace('gather: Reed', 'gather: Raed');
    assert.deepEqual(findings(text), [['Raed', 'There is no character called "Raed". Did you mean "Reed"?']]);
    assert.equal(summaryOf(SagaFile.read(text).position).phase, 'ended');
  });

  it('points at a value that the schema refuses', () => {
    assert.deepEqual(findings(whaleRoad.replace('age: 7', 'age: old')), [
      ['old', '"age" takes a whole number, not "old".'],
    ]);
  });

  it('folds what follows from one mistake into it', () => {
    const [only, ...others] = findings(whaleRoad.replace('      - close\n      - move: 2H', '      - move: 2H'));
    assert.deepEqual([only[0], others], ['move: 2H', []]);
    assert.match(
      findings(whaleRoad.replace('      - difficult\n', ''))[0][1],
      /Say "difficult" first.*leaves out 1 later move/,
    );
  });

  it('still plays after a rule error', () => {
    assert.ok(step(`${diving}      - pay: Reed\n`, 'dangerous').endsWith('      - pay: Reed\n      - dangerous\n'));
  });

  for (const [name, text] of Object.entries({
    'broken YAML': `${diving}      - say: "open\n`,
    'conflict markers': `${diving}<<<<<<< HEAD\n      - difficult\n=======\n      - dangerous\n>>>>>>> theirs\n`,
    'a newer format': diving.replace('fifth: 1', 'fifth: 2'),
  })) {
    it(`never writes to a file with ${name}`, () => {
      assert.equal(findings(text).length, 1);
      assert.ok(playStep(SagaFile.read(text), 'difficult').refused);
    });
  }

  it('keeps the last good table while the text is broken', () => {
    const good = SagaFile.read(diving);
    const { position } = good;
    const broken = good.edited([{ start: diving.length, end: diving.length, text: '      - say: "' }]);
    assert.deepEqual([broken.hasTable, broken.position === position, Boolean(broken.unplayable)], [true, true, true]);
  });
});

describe('a step', () => {
  it('keeps comments, unknown keys and CRLF', () => {
    const [head, tail] = [`${diving}      # She jumps.\n`, 'x-ours: 1 # kept\n'].map((part) =>
      part.replaceAll('\n', '\r\n'),
    );
    assert.equal(
      step(head + tail, { dangerous: '', text: 'Cold.' }),
      `${head}      - dangerous:\r\n        text: Cold.\r\n${tail}`,
    );
  });

  it('writes down what it draws', () => {
    assert.match(
      step(diving, { appeal: 'mind' }).slice(diving.length),
      /^ {6}- appeal: mind\n {8}drew: (clubs|hearts|diamonds|spades)\n$/,
    );
  });

  it('refuses a key that it would have to drop', () => {
    assert.match(playStep(SagaFile.read(diving), { say: 'Hi', txet: 'there' }).refused, /Did you mean "text"/);
  });

  for (const name of [
    'Ash: Elder',
    'Ivan #7',
    'null',
    '007',
    '<b>x</b>',
    'yes',
    '- a, [b]',
    '__proto__',
    'O\'Hare "Jr"',
    '2026-03-14',
  ]) {
    it(`keeps the name ${name} as text, for any YAML reader`, () => {
      const empty = newSaga({ title: name, entropy: 'x' });
      const text = step(
        empty,
        { character: name, card: 'JH', age: 2 },
        'game',
        'draw',
        'need',
        { begin: name, at: 'home' },
        { encounter: name },
        'difficult',
        { pay: name },
        { meal: { [name]: 1 } },
      );
      assert.deepEqual(findings(text), []);
      for (const version of ['1.1', '1.2']) {
        const { title, games } = parse(text, { version });
        assert.deepEqual([title, games[0].cast, games[0].play.at(-2).pay], [name, [name], name]);
      }
    });
  }

  it('keeps any text exactly', () => {
    const awkward = fc.constantFrom(
      '\n',
      '\r',
      ' ',
      '\t',
      '#',
      ': ',
      '"',
      "'",
      '\\',
      '- ',
      '|',
      '&',
      '*',
      '\u2028',
      '\u0085',
      '\u00a0',
      '\ud800',
      'é',
      '🐋',
      'word',
      '---',
      '<<<<<<< ',
    );
    const base = SagaFile.read(diving);
    fc.assert(
      fc.property(fc.string({ unit: awkward, minLength: 1, maxLength: 8 }), (say) => {
        fc.pre(say.trim() !== '');
        const { edits, refused } = playStep(base, { say });
        assert.equal(refused, undefined);
        assert.equal(parse(applyEdits(diving, edits)).games[0].play.at(-1).say, say);
      }),
      { seed: 5, numRuns: 200 },
    );
  });
});

describe('words added afterwards', () => {
  const last = (text, verb) => {
    const { index, scene } = SagaFile.read(text)
      .retell(0, { tell: true })
      .steps.findLast(({ entry }) => entry.verb === verb);
    return { game: 0, index, verb, scene };
  };

  it('go on the move, even a bare one', () => {
    const text = step(diving, 'dangerous', { pay: 'Narluga' });
    const amended = written(text, (file) => amend(file, last(text, 'dangerous'), 'text', '', 'So cold.'));
    assert.equal(amended.slice(diving.length), '      - dangerous:\n        text: So cold.\n      - pay: Narluga\n');
  });

  it('never replace words that changed meanwhile', () => {
    assert.match(
      amend(SagaFile.read(diving), last(diving, 'say'), 'say', 'Older words.', 'Mine.').refused,
      /has changed/,
    );
  });

  it('are erased from a struck move, which stays struck', () => {
    const text = step(diving, { ask: 'How do you really feel?', answer: 'Awful.' }, { veto: 'last' });
    const erased = written(text, (file) => erase(file, last(text, 'ask')));
    assert.equal(erased.slice(diving.length), '      - ask: How do you really feel?\n      - veto: last\n');
    assert.match(erase(SagaFile.read(diving), last(diving, 'say')).refused, /struck/);
  });
});

describe('editing a sheet', () => {
  const edit = (path, value) => editSheets(SagaFile.read(whaleRoad), [{ path, value }]);

  it('writes only its own line, and asks nothing if no game changes', () => {
    const { edits, warning } = edit(['family', 'customs', 'Tide Court', 'text'], 'Settle it: now.');
    assert.equal(
      applyEdits(whaleRoad, edits),
      whaleRoad.replace('A quarrel must be settled before the tide turns.', '"Settle it: now."'),
    );
    assert.equal(warning, undefined);
  });

  it('warns of moves that would become illegal, and offers the change from now on', () => {
    const { warning, fromNowOn } = edit(['characters', 'Reed', 'age'], 9);
    assert.match(warning, /illegal.*Narluga's turn/);
    assert.deepEqual([fromNowOn.adjust, fromNowOn.age], ['Reed', 9]);
  });

  it('warns of a change to a played game that stays legal', () => {
    assert.match(edit(['characters', 'Heron', 'scars'], 1).warning, /changes 1 game already played/);
  });

  it('refuses a value that the sheet cannot hold', () => {
    assert.match(edit(['characters', 'Reed', 'value'], 'purity').refused, /Choose loyalty/);
  });

  it('adds to a list that is not there yet', () => {
    assert.deepEqual(parse(applyEdits(whaleRoad, edit(['family', 'needs', 0], { suit: 'clubs' }).edits)).family.needs, [
      { suit: 'clubs' },
    ]);
  });
});

describe('what is written already', () => {
  const family = whaleRoad.slice(0, whaleRoad.indexOf('characters:'));
  const refusal = (text, move) => playStep(SagaFile.read(text), move).refused;
  const exploring = (card) =>
    step(
      family,
      { settle: 'urban', players: ['Ann'] },
      { push: 'hold' },
      { adopt: 'Tide Court' },
      { adopt: 'First Cut' },
      { explore: card },
    );

  it('is never replaced by a quick start, a new character or a discovered name', () => {
    assert.match(refusal(family, { 'quick-start': ['Ann'] }), /still empty/);
    assert.match(
      refusal(`${family}characters:\n  Fern: a weaver\n`, { character: 'Fern', card: 'QD', age: 2 }),
      /write over/,
    );
    assert.match(refusal(exploring('7D'), { discover: 'Bean Hill' }), /write over/);
    assert.equal(refusal(exploring('7D'), { discover: 'Beans-Climb-the-Mast' }), undefined);
    assert.match(
      refusal(step(exploring('2C'), { native: '2C', as: 'Ohiyo' }), { discover: 'Bean Hill' }),
      /has its native name, Ohiyo/,
    );
  });

  it('is not replaced by words that were begun before it', () => {
    const edit = (was) =>
      editSheets(SagaFile.read(whaleRoad), [{ path: ['family', 'customs', 'First Cut', 'text'], value: 'Mine.', was }]);
    assert.match(edit('Older.').refused, /now says: “The first cut/);
    assert.equal(edit('The first cut of every catch goes back to the sea.').refused, undefined);
  });

  it("gains a step's notes, whatever the step writes", () => {
    const { games, characters } = parse(
      step(whaleRoad, { character: 'Ash', card: 'QH', age: 2, notes: 'Shy.' }, { game: 'Two', 'x-snacks': 'Figs' }),
    );
    assert.deepEqual([characters.Ash.notes, games[1]['x-snacks']], ['Shy.', 'Figs']);
  });

  it('loses every word of a struck move when that is erased', () => {
    for (const move of [
      'introduce: Reed\n        question: BAD?',
      'name: 3S\n        as: BAD',
      'move: 5C\n        bring: [BAD]',
      'say: BAD\n        by: Nobody',
    ]) {
      const text = `${diving}      - ${move}\n      - veto: last\n`;
      const { index, scene, entry } = SagaFile.read(text).retell(0, { tell: true }).steps.at(-2);
      const erased = written(text, (file) => erase(file, { game: 0, index, scene, verb: entry.verb }));
      assert.deepEqual([erased.includes('BAD'), findings(erased)], [false, []]);
    }
  });
});
