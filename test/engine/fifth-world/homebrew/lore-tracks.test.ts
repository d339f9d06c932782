import assert from 'node:assert/strict';
import { stringify } from 'yaml';
import { applyEdits } from '../../../../src/document/edits';
import { summaryOf } from '../../../../src/engine/kernel/saga';
import { renameEdits } from '../../../../src/language/rename';
import { loreOf } from '../../../../src/lore/lore';
import { keyOf } from '../../../../src/lore/passages';
import { rename, rewordEntity } from '../../../../src/room/reword';
import { recapOf } from '../../../../src/lore/recap';
import { tracksPanels } from '../../../../src/views/fifth-world/tracks';
import { flawsOf, sagaOf } from '../../../document/bundles/loading';
import { play, setup } from '../../../play';
import { using } from './brewing';

const owing = `
id: owing
name: Owing
tracks:
  debt: { for: other, max: 5 }
  wear: { for: custom }
  heat: { for: thread }
  leaks: { for: entity, kind: boat }
moves:
  borrow:
    when: encounter
    conditions: [{ if: other.debt < 2, else: '{other} lends no more' }]
    effects: [{ add: debt }, { add: wear }, { open-thread: '{who} owes {other}' }]
  repay:
    fields: { repay: { kind: other } }
    effects: [{ set: debt, for: repay }, { close-thread: '{who} owes {repay}' }]
  stoke:
    fields: { stoke: { kind: thread } }
    effects: [{ add: heat, for: stoke }]
  drop:
    fields: { drop: { kind: thread } }
    effects: [{ close-thread: '{drop}' }]
  scrape:
    fields: { scrape: { kind: entity, of: boat } }
    effects: [{ add: leaks, for: scrape }]
scenarios:
  - name: A loan
    given: { tracks: { Old Tusk.debt: 1 } }
    play: [{ encounter: Ash }, { other: Old Tusk }, owing/borrow]
    expect: [Old-Tusk.debt is 2, other.debt is 2, Wren.debt is 0]
`;

const meet = (other) => ['encounter: Reed', `other: ${other}`];
const nextGame = ['close', 'stay', 'adjourn', 'end', ...setup];
const read = (text, bundle = owing) => sagaOf(text, { 'owing.fifth-bundle.yaml': bundle });
const stateOf = (file) => JSON.parse(JSON.stringify(summaryOf(file.position)));
const factsOf = (file, name) => loreOf(file).called(name)[0].facts;
const threadsOf = (file) => loreOf(file).threads.flatMap(({ kind, name }) => (kind === 'thread' ? name : []));

function after(moves, bundle = owing) {
  const { saga } = play(using(bundle), [...setup, ...moves]);
  const file = read(stringify({ ...saga, uses: ['owing.fifth-bundle.yaml'] }), bundle);
  assert.deepEqual(file.problems, []);
  return file;
}

describe('tracks on the lore', () => {
  const borrowed = [...meet('Old Tusk'), 'owing/borrow'];

  it('passes its checks and its scenario', () => assert.deepEqual(flawsOf(owing), []));

  it('keeps one on an Other from game to game, in the state, the panel and her page', () => {
    const file = after([...borrowed, ...nextGame, ...meet('old tusk'), 'owing/borrow']);
    assert.deepEqual(stateOf(file)['owing/debt'], { 'Old Tusk': 2 });
    assert.deepEqual(tracksPanels(file.position)[0].tracks[0].rows, [{ owner: 'Old Tusk', held: 2 }]);
    assert.deepEqual(factsOf(file, 'Old Tusk'), ['Debt: 2.']);
  });

  it('does not take two nameless Others for one', () => {
    const file = after([...meet('""'), 'owing/borrow', ...nextGame, ...meet('""'), 'owing/borrow']);
    assert.deepEqual(Object.values(stateOf(file)['owing/debt']), [1, 1]);
  });

  it("keeps one on a custom, a thread and a kind of the bundle's own", () => {
    const file = after([...borrowed, 'owing/stoke: reed owes old tusk', 'owing/scrape: Puffling']);
    const [custom] = Object.keys(stateOf(file)['owing/wear']);
    assert.equal(factsOf(file, custom).at(-1), 'Wear: 1.');
    assert.deepEqual(factsOf(file, 'Reed owes Old Tusk'), ['Heat: 1.']);
    assert.deepEqual([loreOf(file).called('Puffling')[0].kind, factsOf(file, 'Puffling')], ['boat', ['Leaks: 1.']]);
  });

  it('is corrected by "adjust", and follows a rename', () => {
    const moves = [
      'owing/scrape: Puffling',
      '{owing/adjust: debt, for: Old Tusk, to: 4}',
      '{owing/adjust: leaks, for: Puffling, to: 3}',
    ];
    let file = after([...borrowed, ...moves]);
    for (const [kind, name, to] of [
      ['person', 'Old Tusk', 'Bristle'],
      ['boat', 'Puffling', 'Tern'],
    ])
      file = read(applyEdits(file.source.text, renameEdits(file, { kind, name }, to).edits));
    assert.deepEqual([stateOf(file)['owing/debt'], stateOf(file)['owing/leaks']], [{ Bristle: 4 }, { Tern: 3 }]);
    assert.deepEqual(threadsOf(file), ['Reed owes Bristle']);
  });

  it('keeps a thread with its track and its ending when a name in it changes', () => {
    const words = 'Reed owes Old Tusk';
    for (const ending of ['tick-off', 'owing/drop']) {
      const before = after([...borrowed, `owing/stoke: ${words}`, `${ending}: ${words}`]);
      const { file } = rename(before, 'person', 'Old Tusk', 'Bristle');
      assert.deepEqual([threadsOf(file), factsOf(file, 'Reed owes Bristle')], [[], ['Heat: 1.']]);
    }
  });

  it('keeps a track on a thread whose words change', () => {
    const before = after([
      'thread: Who rang?',
      'owing/stoke: Who rang?',
      '{owing/adjust: heat, for: Who rang?, to: 3}',
    ]);
    const { file } = rewordEntity(before, keyOf(loreOf(before).called('Who rang?')[0]), 'Who rang?', 'Who knocked?');
    assert.deepEqual(stateOf(file)['owing/heat'], { 'Who knocked?': 3 });
  });

  it('shows both tracks on the page of two who turn out to be one', () => {
    const { source } = after([...borrowed, ...nextGame, ...meet('Bristle'), 'owing/borrow']);
    const file = read(`${source.text}lore: { Bristle: { same-as: Old Tusk } }\n`);
    assert.deepEqual(factsOf(file, 'Bristle'), ['Debt, as Old Tusk: 1.', 'Debt, as Bristle: 1.']);
  });

  it('opens a thread once, for the lore and the recap', () => {
    const file = after([...borrowed, 'owing/borrow']);
    assert.deepEqual(threadsOf(file), ['Reed owes Old Tusk']);
    assert.ok(recapOf(loreOf(file)).threads.some(({ name }) => name === 'Reed owes Old Tusk.'));
  });

  it('settles a thread by an effect or by hand, whoever opened it', () => {
    assert.deepEqual(threadsOf(after([...borrowed, ...nextGame, 'owing/repay: Old Tusk'])), []);
    assert.deepEqual(threadsOf(after(['thread: Who rang?', 'owing/drop: Who rang?'])), []);
    const ticked = [...borrowed, 'tick-off: Reed owes Old Tusk'];
    assert.deepEqual(threadsOf(after(ticked)), []);
    assert.deepEqual(threadsOf(after([...ticked, 'owing/borrow'])), ['Reed owes Old Tusk']);
  });

  it('opens a thread as a game starts', () => {
    const bundle = `${owing}reactions: [{ on: game-started, effects: [{ open-thread: 'The toll of game {game}' }] }]`;
    assert.deepEqual(threadsOf(after([], bundle)), ['The toll of game 1']);
  });
});
