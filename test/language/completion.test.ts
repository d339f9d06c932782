import assert from 'node:assert/strict';
import { applyEdits } from '../../src/document/edits';
import { SagaFile } from '../../src/document/saga-file';
import { completionsAt } from '../../src/language';
import { whaleRoad } from '../play';
import { after, at, changed, unmarked } from './marked';

const labels = (marked) => completionsAt(...at(marked)).map(({ label }) => label);
const among = (marked, wanted, unwanted) => {
  const all = labels(marked);
  assert.deepEqual(
    [wanted.filter((label) => !all.includes(label)), unwanted.filter((label) => all.includes(label))],
    [[], []],
  );
};

/** Accepts a completion, with the first choice or the default at each tab stop, or else `fill`. */
function accept(marked, label, fill = {}) {
  const found = completionsAt(...at(marked)).find((each) => each.label === label);
  assert.ok(found, `${label} is not offered`);
  const text = found.snippet
    .replace(
      /\$\{(\d+)(?:\|([^,|]*).*?\||:(.*?))\}|\$(\d+)/g,
      (_, stop, choice, given, bare) => fill[stop ?? bare] ?? choice ?? given ?? '',
    )
    .replace(/\$CURRENT_YEAR\S+/, '2026-04-01')
    .replace(/\\(.)/g, '$1');
  return applyEdits(unmarked(marked).text, [{ ...found, text }, ...found.also]);
}

describe('completion', () => {
  it('offers the moves that are possible at that line', () => {
    among(after('- draw: 5C', '- |'), ['draw', 'call', 'say'], ['need', 'encounter', 'close', 'game', 'character']);
    among(
      after('- other: Heron', '- c|'),
      ['close', 'ask', 'appeal'],
      ['other', 'meal', 'gather', 'pay', 'stay', 'hunt'],
    );
    among(after('- dangerous', '- |'), ['pay', 'scar'], ['close', 'relent', 'gamble']);
    among(after('- close', '- |'), ['stay', 'move'], ['close', 'encounter']);
  });

  it('offers those who are present, and only her whose turn it is', () => {
    assert.deepEqual(labels(changed('- pay: Narluga', '- pay: |')), ['Narluga']);
    assert.deepEqual(labels(after('- difficult', '- pay: |')), ['Reed', 'Heron']);
    assert.deepEqual(labels(changed('- encounter: Nar|luga')), ['Narluga']);
    assert.deepEqual(labels(changed('- other: He|ron')), ['Heron']);
    assert.deepEqual(labels(changed('with: [Heron]', 'with: [|')), ['Heron']);
    assert.deepEqual(labels(changed('with: [Heron]', 'with: [Heron, |]')), []);
    assert.deepEqual(labels(changed('{Heron: 2, Narluga: 1}', '{Heron: 2, |}')), ['Narluga']);
  });

  it('offers the questions that she may ask, with the custom that one needs', () => {
    const asking = changed('- ask: What have I overlooked?', '- ask: Wh|');
    among(asking, ['What do they think of you?', 'What pains you?'], ['What haunts this place?']);
    assert.match(accept(asking, 'What do they think of you?'), /- ask: What do they think of you\?\n {8}answer/);
    assert.match(
      accept(asking, 'What do you deserve?'),
      /- ask: What do you deserve\?\n {8}custom: Tide Court\n {8}answer/,
    );
    assert.deepEqual(labels(changed('custom: The Open Fire\n        answer', 'custom: |\n  answer')), [
      'The Open Fire',
      'Reed Planting',
    ]);
  });

  it('offers the cards that are still in the deck, by what they are', () => {
    among(changed('- draw: 7D', '- draw: |'), ['7D', '2C'], ['5C', '3S', 'home', 'KC']);
    among(changed('card: JC', 'card: |'), ['JC', 'QH'], ['QS', 'JH', 'KC', 'red joker', '7D']);
    const garden = completionsAt(...at(changed('- draw: 7D', '- draw: Bea|'))).find(({ label }) => label === '7D');
    assert.equal(garden.filter, '7D Beans-Climb-the-Mast');
  });

  it('offers the fields that a move lacks, and gives a lone verb its colon', () => {
    among(after('- other: A bowhead whale', '  t|'), ['text', 'by'], ['card', 'form', 'close']);
    assert.match(accept(after('- close', '  |'), 'text'), /- close:\n {8}text: \n/);
    among(after('- gather: Narluga', '  |'), ['by'], ['offering', 'take']);
  });

  it('writes the dash, and the fields that a move needs', () => {
    assert.match(
      accept(after('- other: Heron', '|'), 'appeal', { 1: 'mind', 2: 'clubs' }),
      /Heron\n {6}- appeal: mind\n {8}drew: clubs\n/,
    );
  });

  it('offers what the sheets may hold', () => {
    assert.deepEqual(labels(changed('stance: as|pire')), ['embody', 'aspire', 'rebel', 'subvert']);
    among(changed('custom: Knotted| Names'), ['Tide Court'], ['Reed']);
    assert.deepEqual(labels(changed('[Reed, Narluga, Heron]', '[Reed, |]')), ['Narluga', 'Heron']);
    among(whaleRoad.replace('seed:', 'ru|\nseed:'), ['rules', 'uses'], ['title', 'games']);
    among(whaleRoad.replace('seed:', 'rules: |\nseed:'), ['fifth-world'], []);
    among(whaleRoad.replace('    7D:', '    |\n    7D:'), ['2C'], ['7D', 'KC']);
    among('|', ['fifth', 'title', 'games'], []);
  });

  it('offers nothing in prose or a comment', () => {
    for (const line of ['- say: She |', '- veto # a |', '- say: >-\n    - c|'])
      assert.deepEqual(labels(after('- dangerous', line)), []);
  });

  it('works in CRLF, in flow style, with anchors, and while another line is broken', () => {
    const marked = after('- difficult', '- pay: |');
    for (const form of [
      marked.replaceAll('\n', '\r\n'),
      after('- difficult', '- {pay: |}'),
      marked.replace('- close', '- &c close'),
      marked.replace('- say: Nar', '- say: a: Nar'),
    ]) {
      assert.deepEqual(labels(form), ['Reed', 'Heron']);
    }
  });

  it('quotes a name that needs it, and keeps it from being read as a snippet', () => {
    const odd = changed('- pay: Narluga', '- pay: |').replace(/Narluga(?=[:,\]\n])/g, () => '"No: $1"');
    assert.match(accept(odd, 'No: $1'), /- pay: "No: \$1"\n/);
  });

  it('has snippets for a game, an encounter, a character and a custom, which all play', () => {
    const clean = (text) => assert.deepEqual(SagaFile.read(text).findings, []) ?? SagaFile.read(text).position.table;
    const upTo = (line) => whaleRoad.slice(0, whaleRoad.indexOf(line));
    assert.deepEqual(clean(accept(`${whaleRoad}  - |`, 'new game', { 1: 'Two' })).cast, ['Reed', 'Narluga', 'Heron']);
    assert.deepEqual(clean(accept(`${upTo('- encounter: Reed')}|`, 'new encounter')).acted, ['Reed']);
    assert.equal(
      clean(accept(whaleRoad.replace('  Reed:', '  |\n  Reed:'), 'new character', { 1: 'Tern' })).characters.get('Tern')
        .custom,
      'The Open Fire',
    );
    assert.ok(
      clean(
        accept(whaleRoad.replace('    Tide Court:', '    |\n    Tide Court:'), 'new custom', { 1: 'Songs' }),
      ).family.customs.has('Songs'),
    );
  });
});
