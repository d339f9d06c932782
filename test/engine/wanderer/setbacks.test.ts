import assert from 'node:assert/strict';
import { baseFocus, maxFatigue } from '../../../src/engine/wanderer/table';
import { play, refuses } from '../../play';
import { act, onTheRoad, road, suffer, told } from './road';

const scar = (face, more) => ({ scar: 'Ilse', rolled: [face], ...more });
const setbacks = (memorySaga) => Object.fromEntries(memorySaga.sheet('Ilse').setbacks);

describe('setbacks', () => {
  it('lower base focus by 1, 3 and 5, to no less than 1', () => {
    const sturdy = onTheRoad({ poise: 9 });
    const focusAfter = (...levels) =>
      play(
        sturdy,
        levels.map((level) => suffer(level)),
      ).sheet('Ilse');
    assert.deepEqual(
      ['minor', 'severe', 'fatal'].map((level) => baseFocus(focusAfter(level))),
      [8, 6, 4],
    );
    assert.equal(focusAfter('severe', 'severe', 'fatal').focus, 1);
  });

  it('overflow from 3 minor slots into 2 severe and 1 fatal, and then kill', () => {
    const full = play(road, Array(6).fill(suffer('minor')));
    assert.deepEqual(Object.values(setbacks(full)), ['minor', 'minor', 'minor', 'severe', 'severe', 'fatal']);
    const dead = play(full, [scar(6), suffer('minor')]);
    assert.match(told(dead), /Ilse dies/);
    refuses(dead, [act(4)], /Ilse is dead/);
    refuses(dead, ['end', '{game: Two, cast: [Ilse]}'], /Ilse is dead/);
  });

  it('take their slots from the sheet', () => {
    assert.deepEqual(setbacks(play(onTheRoad({ slots: { minor: 0 } }), [suffer('minor')])), { Hurt: 'severe' });
  });

  it('can be the disadvantage of an action', () => {
    const { table } = play(road, [suffer('severe'), act(4, { disadvantage: 'Hurt' })]);
    assert.match(table.throws[0].outcome, /limited/);
  });
});

describe('scars', () => {
  const dying = play(road, [suffer('fatal')]);

  it('come from a d6 after a fatal setback, which play waits for', () => {
    const scars = [1, 2, 3, 4, 5, 6].map((face) => play(dying, [scar(face)]).sheet('Ilse').scars[0]);
    assert.deepEqual(scars, ['hardened', 'haunted', 'strange', 'touched', 'indebted', undefined]);
    assert.equal(play(dying, [scar(5, { god: 'the Heron' })]).sheet('Ilse').god, 'the Heron');
    for (const move of [act(4), 'end', 'scene: On']) refuses(dying, [move], /scar (roll|first)/);
    refuses(dying, [scar(7)], /A d6 cannot show 7/);
    refuses(road, [scar(1)], /no new fatal setback/);
  });

  it('kill when the same one comes twice, but luck does not', () => {
    const haunted = play(onTheRoad({ scars: ['haunted'], slots: { fatal: 2 } }), [suffer('fatal')]);
    assert.equal(play(haunted, [scar(2)]).sheet('Ilse').gone, 'dead');
    assert.equal(play(haunted, [scar(6), suffer('fatal'), scar(6)]).sheet('Ilse').gone, undefined);
  });

  it('do not heal on the road, which a wanderer may give up', () => {
    assert.deepEqual(play(dying, [scar(1), 'elapse: 3650']).sheet('Ilse').scars, ['hardened']);
    refuses(road, ['retire: Ilse', act(4)], /Ilse is retired/);
  });
});

describe('fatigue and possessions', () => {
  it('gives half of Strength, rounded down, plus 10, less the burden', () => {
    assert.deepEqual([maxFatigue(road.sheet('Ilse')), maxFatigue(road.sheet('Oren'))], [7, 12]);
    const carrying = (more) => maxFatigue(play(road, [{ carry: 'Oren', item: 'Thing', ...more }]).sheet('Oren'));
    assert.deepEqual([{}, { burden: 0 }, { burden: 3 }].map(carrying), [11, 12, 9]);
    refuses(road, ['{carry: Ilse, item: Anvil, burden: 8}'], /no room for 8 more/);
  });

  it('frees the slots of what is put down or handed over', () => {
    const { sheet } = play(road, ['{drop: Ilse, item: crate, to: Oren}', '{drop: Ilse, item: Lantern}']);
    assert.deepEqual([maxFatigue(sheet('Ilse')), maxFatigue(sheet('Oren'))], [11, 9]);
    refuses(road, ['{drop: Ilse, item: Crat}'], /Did you mean "Crate"/);
  });

  it('erases the marks and makes her tired when a mark finds no slot', () => {
    const full = play(road, ['{tire: Ilse, marks: 7}']);
    assert.deepEqual([full.sheet('Ilse').fatigue, setbacks(full)], [7, {}]);
    for (const move of ['tire: Ilse', '{carry: Ilse, item: Straw}']) {
      const over = play(full, [move]);
      assert.deepEqual([over.sheet('Ilse').fatigue, setbacks(over)], [0, { tired: 'minor' }]);
      assert.ok(over.sheet('Ilse').possessions.has('Crate'));
    }
    const beyond = play(full, ['{tire: Ilse, marks: 3, setback: footsore}']);
    assert.deepEqual([beyond.sheet('Ilse').fatigue, setbacks(beyond)], [2, { footsore: 'minor' }]);
  });
});

describe('rest and recovery', () => {
  const sore = play(road, [suffer('minor', 'Cold'), suffer('minor', 'Cross'), suffer('severe'), 'tire: Ilse']);
  const mend = (more) => ({ progress: 'Ilse', project: 'Hurt', approach: 'study', rolled: [4], ...more });

  it('takes off one minor setback for each night of sleep', () => {
    assert.deepEqual(Object.keys(setbacks(play(sore, ['sleep: Ilse']))), ['Cross', 'Hurt']);
    assert.deepEqual(Object.keys(setbacks(play(sore, ['{sleep: Ilse, easing: cross}']))), ['Cold', 'Hurt']);
    assert.deepEqual(Object.keys(setbacks(play(sore, ['elapse: 5']))), ['Hurt']);
    for (const night of ['sleep: Oren', '{elapse: 5, sleepless: true}']) {
      assert.deepEqual(setbacks(play(sore, [night])), setbacks(sore));
    }
    refuses(sore, ['{sleep: Ilse, easing: Hurt}'], /worse ones heal as projects/);
  });

  it('leaves fatigue, unless a house rule says otherwise', () => {
    assert.equal(play(sore, ['sleep: Ilse']).sheet('Ilse').fatigue, 1);
    const gentle = onTheRoad({}, { 'house-rules': { 'sleep-clears-fatigue': true } });
    assert.equal(play(gentle, ['tire: Ilse', 'sleep: Ilse']).sheet('Ilse').fatigue, 0);
  });

  it('heals a severe setback as a project, once a day whoever rolls', () => {
    refuses(sore, [mend(), mend({ progress: 'Oren', for: 'Ilse' })], /in 1 day/);
    const healed = play(sore, [mend({ impact: 'critical' }), 'sleep: Oren', mend({ impact: 'decisive' })]);
    assert.deepEqual(Object.keys(setbacks(healed)), ['Cold', 'Cross']);
  });

  it('heals a fatal one once a week', () => {
    const begun = play(road, [suffer('fatal'), scar(6), mend()]);
    refuses(begun, ['elapse: 6', mend()], /in 1 day/);
    assert.equal(play(begun, ['elapse: 7', mend()]).sheet('Ilse').projects.get('Hurt').sections, 4);
  });
});
