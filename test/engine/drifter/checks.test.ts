import assert from 'node:assert/strict';
import { play, refuses } from '../../play';
import { check, inTheWilds, outcome, wilds } from './wilds';

describe('a stat check', () => {
  const resultOf = (...made) => outcome(play(wilds, [check(...made)]));

  it('succeeds above the stat, and fails at it or below', () => {
    assert.deepEqual(
      [13, 12, 11].map((face) => resultOf([face])),
      ['Success', 'Failure', 'Failure'],
    );
    assert.equal(resultOf([9], { stat: 'AGI' }), 'Success');
  });

  it('is harder with a plus and easier with a minus, with no automatic result', () => {
    assert.equal(resultOf([14], { modifier: '+2' }), 'Failure');
    assert.equal(resultOf([11], { modifier: -2 }), 'Success');
    assert.deepEqual([resultOf([20], { modifier: 8 }), resultOf([1], { modifier: -12 })], ['Failure', 'Success']);
  });

  it('keeps the lower of two d20 with Disadvantage', () => {
    assert.equal(resultOf([20, 12], { disadvantage: true }), 'Failure');
    assert.equal(resultOf([13, 19], { disadvantage: true }), 'Success');
  });

  it('refuses what the dice could not give', () => {
    refuses(wilds, [check([21])], /goes from 1 to 20/);
    refuses(wilds, [check([3, 4])], /takes 1 die/);
    refuses(wilds, [check([3], { disadvantage: true })], /takes 2 dice/);
  });
});

describe('any other roll', () => {
  it('uses the six sizes of die', () => {
    for (const sides of [4, 6, 8, 10, 12, 20]) {
      assert.equal(outcome(play(wilds, [{ roll: `2d${sides}`, rolled: [sides, 1] }])), `Total ${sides + 1}`);
    }
    for (const roll of ['d7', '0d6', '21d6', 'six']) refuses(wilds, [{ roll }], /as in "2d6"/);
    refuses(wilds, ['{roll: d6, rolled: 7}'], /A d6 cannot show 7/);
  });
});

describe('a usage die', () => {
  const use = (face) => ({ use: 'Korrin', item: 'torches', rolled: [face] });
  const torches = (...faces) => play(wilds, faces.map(use)).sheet('Korrin').gear.get('Torches');

  it('holds on a 3, and steps down on a 1 or 2 until it is used up', () => {
    assert.equal(torches(3), 20);
    const sizes = [1, 2, 3, 4, 5, 6].map((casts) => torches(...[1, 2, 1, 2, 1, 2].slice(0, casts)));
    assert.deepEqual(sizes, [12, 10, 8, 6, 4, undefined]);
    refuses(wilds, [use(1), use(13)], /A d12 cannot show 13/);
    refuses(wilds, ['{use: Korrin, item: Sword}'], /has no usage die/);
  });

  it('is written ud12, restocked, and handed over as it stands', () => {
    const { sheet, saga } = play(wilds, [
      '{carry: Korrin, item: torches, die: d12}',
      use(1),
      '{drop: Korrin, item: Torches, to: Pell}',
    ]);
    assert.equal(saga.games[0].play[1].die, 'ud12');
    assert.deepEqual([[...sheet('Pell').gear], [...sheet('Korrin').gear.keys()]], [[['Torches', 10]], ['Sword']]);
  });
});

describe('Grit', () => {
  const gambit = (face) => ({ gambit: 'Korrin', rolled: [face] });
  const rest = (hours) => ({ rest: ['Korrin'], hours });
  const spent = play(wilds, [gambit(1), gambit(2), gambit(1)]);

  it('starts as a d8, and is cast for an ability or a gambit', () => {
    const gritAfter = (move) => play(wilds, [move]).sheet('Korrin').grit;
    assert.deepEqual(
      [gambit(3), gambit(2), '{invoke: Korrin, ability: shield wall, rolled: 1}'].map(gritAfter),
      [8, 6, 6],
    );
    refuses(wilds, ['{invoke: Korrin, ability: Fly}'], /no ability called "Fly"/);
    refuses(wilds, [gambit(9)], /A d8 cannot show 9/);
    refuses(spent, [gambit(1)], /no Grit Die left/);
  });

  it('grows one size for each hour of rest, up to a d8', () => {
    assert.deepEqual(
      [1, 2, 3, 9].map((hours) => play(spent, [rest(hours)]).sheet('Korrin').grit),
      [4, 6, 8, 8],
    );
  });

  it('gives Disadvantage once used up, until six hours of rest in one stretch', () => {
    for (const rests of [[], [rest(5)], [rest(3), rest(3)], ['end', '{game: Two, cast: [Korrin]}']]) {
      refuses(spent, [...rests, check([15])], /takes 2 dice/);
    }
    assert.equal(outcome(play(spent, [check([15, 3], { disadvantage: true })])), 'Failure');
    assert.equal(outcome(play(spent, [rest(6), check([15])])), 'Success');
    refuses(inTheWilds({ grit: 'spent' }), [check([15])], /takes 2 dice/);
  });
});

describe('HP', () => {
  const hpAfter = (...moves) => play(wilds, moves).sheet('Korrin').hp;

  it('is lost down to 0 and regained up to the full number', () => {
    assert.equal(hpAfter('{harm: Korrin, hp: 4}', '{regain: Korrin, hp: 1}'), 7);
    assert.equal(hpAfter('{harm: Korrin, hp: 40}'), 0);
    assert.equal(hpAfter('{harm: Korrin, hp: 4}', '{regain: Korrin, hp: 40}'), 10);
  });

  it('leaves a drifter down at 0, and death to the Fateweaver', () => {
    refuses(wilds, ['{harm: Korrin, hp: 10}', 'gambit: Korrin'], /down at 0 HP/);
    refuses(wilds, ['perish: Korrin'], /still standing/);
    refuses(wilds, ['{harm: Korrin, hp: 10}', 'perish: Korrin', check([9])], /Korrin is dead/);
  });

  it("and any other number is the Fateweaver's to adjust", () => {
    const { hp, maxHp, might, grit } = play(wilds, ['{adjust: Korrin, max-hp: 6, might: 5, grit: ud4, by: Wen}']).sheet(
      'Korrin',
    );
    assert.deepEqual([hp, maxHp, might, grit], [6, 6, 5, 4]);
    refuses(wilds, ['{adjust: Korrin, hp: 11}'], /10 HP at most/);
  });
});
