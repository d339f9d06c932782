import assert from 'node:assert/strict';
import { offers } from '../../../src/engine/kernel/offers';
import { play, refuses } from '../../play';
import { check, sheets as drifters, wilds, wolves } from '../drifter/wilds';
import { act, road, sheets as wanderers, suffer } from '../wanderer/road';
import { offersFor } from '../seats';

const verbsNaming = ({ position }, name) =>
  offers(position).flatMap(({ verb, move }) => (Object.values(move).flat().includes(name) ? verb : []));

for (const [rules, scene, name, deed] of [
  ['Wanderer', road, 'Ilse', act(4)],
  ['Drifter', wolves, 'Korrin', check([15])],
]) {
  describe(`the dead and the absent in ${rules}`, () => {
    const theirMoves = offers(scene.position).filter(({ verb, move }) => verb !== 'adjust' && move[verb] === name);

    it('refuses the dead every move that they had, and offers only a correction', () => {
      const dead = play(scene, [{ adjust: name, alive: false }]);
      assert.deepEqual(verbsNaming(dead, name), ['adjust']);
      for (const { move } of theirMoves) refuses(dead, [move], /is dead/);
      refuses(dead, [{ arrive: name }], /is dead/);
    });

    it('refuses the absent every move that they had, until they are back', () => {
      const away = play(scene, [{ leave: name }]);
      assert.deepEqual(verbsNaming(away, name), ['arrive', 'adjust']);
      for (const { move } of theirMoves) refuses(away, [move], /is not at the table/);
      assert.equal(play(away, [{ arrive: name }, deed]).table.throws.at(-1).who, name);
    });
  });
}

describe('comings and goings in Wanderer', () => {
  const alone = play(wanderers(), ['{game: One, world-player: Noor, cast: [Ilse]}', 'scene: A ford']);

  it('waits for a late arrival, and not for the dead', () => {
    refuses(alone, ['pass: Ilse', 'arrive: Oren', 'world'], /Oren can still act/);
    assert.equal(play(road, ['pass: Ilse', '{adjust: Oren, alive: false}', 'world']).table.turn, 2);
  });

  it('gives no second turn to someone who leaves and comes back', () => {
    refuses(road, ['pass: Ilse', 'leave: Ilse', 'arrive: Ilse', act(4)], /has had this turn/);
  });

  it('lets nobody slip away from a scar roll', () => {
    refuses(road, [suffer('fatal'), 'retire: Ilse'], /roll for a scar first/);
    refuses(road, [suffer('fatal'), 'leave: Ilse', 'scene', 'arrive: Ilse', act(4)], /roll for a scar first/);
  });

  it('is played by one person, through a death and on with a new wanderer', () => {
    const { position } = play(alone, ['pass: Ilse']);
    assert.ok(offersFor(position, 'Noor').some(({ verb }) => verb === 'world'));
    const death = [suffer('fatal'), '{scar: Ilse, rolled: [6]}', suffer('fatal')];
    const wyn = '{character: Wyn, player: Noor, strength: 3, poise: 3, insight: 3}';
    const { table, sheet } = play(alone, [...death, wyn, 'arrive: Wyn', 'pass: Wyn', 'world']);
    assert.deepEqual([sheet('Ilse').gone, table.turn], ['dead', 2]);
  });
});

describe('comings and goings in Drifter', () => {
  const death = ['{harm: Korrin, hp: 10}', 'perish: Korrin'];

  it('has no dice rolled by the dead or the absent', () => {
    refuses(wilds, [...death, '{roll: d6, by: Korrin}'], /Korrin is dead/);
    refuses(wilds, ['leave: Pell', '{roll: d6, by: Pell}'], /Pell is not at the table/);
  });

  it('is played by one person, through a death and on with a new drifter', () => {
    const alone = play(drifters(), ['{game: One, fateweaver: Ada, cast: [Korrin]}', 'scene: A pit']);
    const next = ['{character: Wyn, player: Ada}', 'arrive: Wyn', '{check: Wyn, stat: wits, by: Ada}'];
    assert.equal(play(alone, [...death, ...next]).table.throws.at(-1).who, 'Wyn');
  });
});

describe('two of a kind at creation', () => {
  const wyn = { character: 'Wyn', strength: 3, poise: 3, insight: 3 };

  it('are both kept, if they are things', () => {
    const { possessions } = play(wanderers(), [{ ...wyn, possessions: ['Torch', 'Rope', 'Torch'] }]).sheet('Wyn');
    const { gear } = play(drifters(), [{ character: 'Wyn', supplies: ['Torch', 'torch'] }]).sheet('Wyn');
    assert.deepEqual([...possessions.keys(), ...gear.keys()], ['Torch', 'Rope', 'Torch 2', 'Torch', 'torch 2']);
  });

  it('are refused, if they are skills', () => {
    refuses(wanderers(), [{ ...wyn, skills: ['Knots', 'Knots'] }], /Knots is named twice/);
  });
});
