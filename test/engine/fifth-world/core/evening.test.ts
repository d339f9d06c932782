import assert from 'node:assert/strict';
import { whoseTurn } from '../../../../src/engine/fifth-world/core/turns';
import { play, refuses, saltmarsh, setup } from '../../../play';

const ready = play(saltmarsh(), setup);
const endgame = play(ready, ['adjourn']);

describe('a real evening', () => {
  it('reaches the endgame after the last round, and can go one more', () => {
    const done = play(ready, Array(6).fill('pass'));
    assert.equal(done.table.phase, 'endgame');
    assert.equal(done.table.row[0].awareness, 1);
    const { table } = play(done, ['extend']);
    assert.deepEqual([table.round, table.rounds, whoseTurn(table)], [3, 3, 'Reed']);
    refuses(done, ['met: diamonds', 'extend'], /between turns/);
  });

  it('seats a late arrival in this round', () => {
    const { table, sheet } = play(ready, [
      '{character: Otter, player: West, card: QH, age: 5}',
      'pass',
      '{arrive: Otter, at: 5C}',
      'pass',
      'pass',
    ]);
    assert.deepEqual(
      [whoseTurn(table), table.round, sheet('Otter').at, sheet('Otter').awareness],
      ['Otter', 1, '5C', 5],
    );
    refuses(ready, ['{character: Otter, card: JH, age: 5}', 'arrive: Otter'], /both hold/);
  });

  it('skips someone who left, and does not refill her when she returns', () => {
    const away = play(ready, ['{adjust: Reed, awareness: 1}', 'leave: Reed']);
    assert.equal(whoseTurn(away.table), 'Narluga');
    assert.equal(play(away, ['arrive: Reed']).sheet('Reed').awareness, 1);
    assert.equal(play(away, ['leave: Narluga', 'leave: Heron']).table.phase, 'endgame');
  });

  it('strikes the last move with its cost, and then the one before', () => {
    const paid = play(ready, ['encounter: Reed', 'difficult', 'pay: Reed', 'veto', 'veto: last']);
    assert.deepEqual([paid.sheet('Reed').awareness, paid.table.encounter.challenges.length], [5, 1]);
    assert.equal(play(paid, ['veto: last']).table.encounter.challenges.length, 0);
    refuses(saltmarsh(), [setup[0], 'veto: last'], /no move here/);
  });

  it('adjusts any number, within what can be', () => {
    const { table, sheet } = play(ready, [
      '{adjust: reed, scars: 2, age: 4, reason: Miscounted.}',
      '{adjust: the Garden, awareness: 9}',
      '{adjust: Tide Court, marked: yes}',
      '{adjust: game, rounds: 4}',
    ]);
    assert.deepEqual(
      [
        sheet('Reed').awareness,
        sheet('Reed').age,
        table.row[3].awareness,
        table.family.customs.get('Tide Court').marked,
        table.rounds,
      ],
      [3, 4, 9, true, 4],
    );
    refuses(ready, ['{adjust: Reed, awareness: 6}'], /5 at most/);
    refuses(ready, ['{adjust: home, scars: 1}'], /no "scars"/);
    refuses(ready, ['adjust: Reed'], /adjusts nothing/);
  });
});

describe('the endgame', () => {
  it('meets a need by its words', () => {
    assert.deepEqual(play(endgame, ['met: the herring never came']).table.family.needs, []);
    refuses(endgame, ['met: The herring never come.'], /Did you mean "The herring never came\."/);
  });

  it('keeps what the others wonder', () => {
    assert.equal(play(endgame, ['{wonder: Why?, about: Reed, by: East}']).sheet('Reed').wonders[0].text, 'Why?');
    refuses(endgame, ['{wonder: Why?, about: Reed, by: North}'], /other players/);
  });

  it('names one nameless place on the table, with no ancestor', () => {
    assert.deepEqual(play(endgame, ['{name: 3S, as: The Whale Road}']).table.family.places.get('3S'), {
      name: 'The Whale Road',
    });
    refuses(endgame, ['{name: 3S, as: One}', '{name: 5C, as: Two}'], /One name/);
    refuses(endgame, ['{name: 2C, as: One}'], /The row does not have/);
    refuses(endgame, ['{name: 7D, as: One}'], /already knows the Garden as/);
    refuses(endgame, ['{name: 3S, as: Far-Spout}'], /already the name of the Overlook/);
  });

  it('takes a native name at any time', () => {
    assert.equal(play(saltmarsh(), ['{native: 2C, as: Ohiyo}', setup[0], 'call: Ohiyo']).table.row[1].place, '2C');
  });
});
