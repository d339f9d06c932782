import assert from 'node:assert/strict';
import { stats } from '../../../src/engine/drifter/table';
import { play, refuses } from '../../play';
import { sheets } from './wilds';

const empty = { fifth: 1, seed: 's', rules: 'drifter' };
const statsOf = (sheet) => stats.map((stat) => sheet[stat]);

describe('creating a drifter', () => {
  it('rolls six stats and writes them down, anew for each drifter', () => {
    const { A, B } = play(empty, ['character: A', 'character: B']).saga.characters;
    assert.ok([A, B].flatMap(statsOf).every((value) => value >= 3 && value <= 18));
    assert.notDeepEqual(statsOf(A), statsOf(B));
  });

  it('takes totals from real dice, if 3d6 can give them', () => {
    assert.equal(play(empty, ['{character: A, might: 18}']).sheet('A').might, 18);
    for (const might of [2, 19]) refuses(empty, [{ character: 'A', might }], /3d6 cannot come to/);
  });

  it('takes 20 less a card for each, and draws again for a Joker', () => {
    const drew = ['2C', 'red joker', 'ah', 'JD', '10S', '7C', 'KC'];
    assert.deepEqual(statsOf(play(empty, [{ character: 'A', drew }]).sheet('A')), [18, 6, 9, 10, 13, 7]);
    refuses(empty, [{ character: 'A', drew: drew.slice(0, 6) }], /six cards, not 5/);
    refuses(empty, [{ character: 'A', drew: drew.with(6, '2C') }], /only one two of clubs/);
    refuses(empty, [{ character: 'A', drew, might: 3 }], /The cards give Might 18/);
    const drawn = play(empty, ['{character: A, method: cards}']).saga.characters.A;
    assert.deepEqual(statsOf(play(empty, [{ character: 'A', drew: drawn.drew }]).sheet('A')), statsOf(drawn));
  });

  it('states HP, from Stamina unless it is given', () => {
    assert.equal(play(empty, ['{character: A, stamina: 6}']).saga.characters.A.hp, 14);
    assert.equal(play(empty, ['{character: A, stamina: 6, hp: 5}']).sheet('A').maxHp, 5);
  });

  it('warns of a sheet without a stat', () => {
    assert.match(play(sheets({ wits: '' })).problems[0].message, /gives no Wits, so 10 is used/);
  });
});
