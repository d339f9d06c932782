import assert from 'node:assert/strict';
import { bookCrises } from '../../../../src/engine/fifth-world/crisis/book';
import { bookMilestones } from '../../../../src/engine/fifth-world/milestones/book';
import { readBundle } from '../../../../src/engine/fifth-world/homebrew/bundle';
import { formulaOf } from '../../../../src/engine/fifth-world/homebrew/formula';
import { replaySaga } from '../../../../src/engine/kernel/replay-saga';
import { play, refuses, setup } from '../../../play';
import { seasons, stateOf, using } from './brewing';

const opening = setup.slice(0, 4);
const warnings = ({ events }) => events.flatMap(({ type, facts }) => (type === 'warning' ? facts.message : []));

describe("the book's own milestones and crises", () => {
  it('are bundles in the format that anyone may write', () => {
    const formulasIn = (value) =>
      typeof value === 'object'
        ? Object.entries(value).flatMap(([key, inner]) => (['if', 'amount'].includes(key) ? inner : formulasIn(inner)))
        : [];
    for (const file of [bookMilestones, bookCrises]) {
      const read = readBundle(file);
      assert.deepEqual([JSON.parse(JSON.stringify(read.file)), read.problems], [file, []]);
      assert.deepEqual(
        formulasIn(file).filter((text) => formulaOf(text).kind === 'invalid'),
        [],
      );
    }
  });
});

describe('a homebrew crisis', () => {
  const flood = `
id: flood
name: The Flood
depends: seasons
tracks:
  water: { crisis: flood, start: 1 }
reactions:
  - { on: encounter-ended, crisis: flood, effects: [{ add: water }] }
crises:
  flood:
    title: The Flood
    suit: diamonds
    tasks:
      provision: { title: Lay in stores, if: seasons/stores >= 3 }
      retreat: { title: Move uphill, after: provision, ask: Has the family left the shore? }
    fails:
      - { if: water >= 3, text: The village drowns, effects: [{ set: seasons/stores, to: 0 }] }
`;
  const looming = play(using([seasons, flood], { bundles: ['crisis'], marks: { diamonds: 2 } }), setup.slice(0, 5));
  const rising = play(looming, ['crisis: The Flood', ...setup.slice(5)]);

  it("is offered beside the book's crisis of its suit", () => {
    assert.match(stateOf(looming).next, /Reveal The Sickness or The Flood/);
  });

  it('is overcome by its tasks, and passes a generation', () => {
    refuses(rising, ['task: retreat'], /must wait/);
    const over = play(rising, ['{seasons/adjust: stores, to: 3}', 'task: retreat', 'adjourn', 'end', 'years: Reed']);
    assert.equal(stateOf(over).crisis.resolved.outcome, 'overcome');
  });

  it('fails in its own way', () => {
    const state = stateOf(
      play(
        rising,
        ['Reed', 'Narluga'].flatMap((name) => [`encounter: ${name}`, 'close', 'stay']),
      ),
    );
    assert.deepEqual([state.crisis.resolved.outcome, state['seasons/stores']], ['failed', 0]);
  });

  it('is dropped, with a warning, when its bundle is', () => {
    const { saga, library } = play(rising, ['adjourn', 'end']);
    saga.games.push({ uses: [], cast: ['Reed'] });
    assert.deepEqual(
      replaySaga(saga, library).problems.map(({ message }) => message),
      ['No bundle in use has The Flood any more, so that crisis is dropped.'],
    );
  });
});

describe('a locked bundle', () => {
  const feuds = using(`
id: feuds
name: Feuds
locked: true
milestones:
  grudge:
    title: An Old Grudge
    conditions: [{ text: Play two games., times: 2, within: saga }]
    unlocks: feuds
moves:
  curse: { effects: [{ need: hearts, text: "{players} are cursed" }, { mark: Tide Court }, { gain: home, amount: 2 }, { announce: cursed }] }
reactions:
  - { on: cursed, effects: [{ lose: cast }] }
`);
  const evening = [...setup, 'adjourn', 'end'];

  it('is unlocked by its own milestone, over several games', () => {
    refuses(feuds, [...evening, ...opening, 'feuds/curse'], /Reach the milestone "An Old Grudge"/);
    const state = stateOf(play(feuds, [...evening, ...evening, ...opening, 'feuds/curse']));
    assert.deepEqual(
      [
        state.needs.at(-1).text,
        state.customs['Tide Court'].marked,
        state.table.home.awareness,
        state.characters.Heron.awareness,
      ],
      ['3 are cursed', true, 3, 4],
    );
  });
});

describe('a bundle that would run away', () => {
  it('is stopped when its reactions answer each other', () => {
    const echo = using(
      '{id: echo, name: Echo, reactions: [{on: pass, effects: [{announce: a}]}, {on: a, effects: [{announce: a}, {announce: a}]}]}',
    );
    assert.match(warnings(play(echo, [...setup, 'pass'])).join(), /stopped after 500 steps/);
  });

  it('is stopped when its draws call for each other', () => {
    const loop = using(
      '{id: loop, name: Loop, tables: {again: {rows: [{cards: else, effects: [{draw: again}]}]}}, reactions: [{on: pass, effects: [{draw: again}]}]}',
    );
    const memorySaga = play(loop, [...setup, 'pass', ...Array(10).fill('loop/again')]);
    assert.match(warnings(memorySaga).join(), /limit of 10 in a row/);
    play(memorySaga, ['encounter: Narluga']);
  });

  it('does not wait for a choice among nobody', () => {
    const idle = using(
      '{id: idle, name: Idle, moves: {pick: {when: called, fields: {pick: {kind: name, from: departed}}}}, reactions: [{on: pass, effects: [{call: pick}]}]}',
    );
    play(idle, [...setup, 'pass', 'encounter: Narluga']);
  });
});
