import assert from 'node:assert/strict';
import { play, refuses } from '../../play';
import { act, nextTurn, onTheRoad, outcome, react, road } from './road';

const threatened = (position = 'risky') => play(road, [{ threat: 'Wolves', against: ['Ilse', 'Oren'], position }]);

describe('a wanderer acting', () => {
  it('has nine approaches, each a d4 unless the sheet says more', () => {
    const { approaches } = onTheRoad({ approaches: { battle: 'D12', hunt: '10' } }).sheet('Ilse');
    const usual = { kindle: 4, scramble: 4, charm: 4, pass: 4, cobble: 4, connect: 4, study: 4 };
    assert.deepEqual(approaches, { battle: 12, hunt: 10, ...usual });
  });

  it('hits on a 4 and misses on a 3', () => {
    assert.equal(outcome(play(road, [act(4)])), 'An effective hit');
    assert.match(outcome(play(road, [act(3)])), /^A miss by 1/);
  });

  it("rolls a skill's die too, and keeps the higher", () => {
    assert.match(outcome(play(road, [act(1, { skill: 'glass', rolled: [1, 5] })])), /hit/);
    assert.match(outcome(play(road, [act(1, { skill: 'Glass', rolled: [2, 1] })])), /miss by 2/);
    refuses(road, [act(1, { skill: 'Knots', rolled: [1, 4] })], /Ilse has no skill called "Knots"/);
  });

  it('cannot roll what the dice could not give', () => {
    refuses(road, [act(7)], /A d6 cannot show 7/);
    refuses(road, [act(0)], /goes from 1/);
    refuses(road, [act(1, { rolled: [4, 4] })], /takes 1 die \(d6\), not 2/);
    refuses(road, [act(4, { skill: 'Glass' })], /takes 2 dice \(d6 and d6\), not 1/);
  });

  it('may be tried again after a deep breath, but not after a passed turn', () => {
    const missed = play(road, [act(1), ...nextTurn]);
    assert.match(outcome(play(missed, ['breathe: Ilse', ...nextTurn, act(4)])), /effective hit/);
    refuses(missed, ['pass: Ilse', ...nextTurn, act(4)], /has just tried that/);
  });

  it('cannot try the same action twice in a row', () => {
    const missed = play(road, [act(1, { to: 'read the sign' }), ...nextTurn]);
    refuses(missed, [act(4, { to: 'to Read the sign.' })], /has just tried that/);
    refuses(road, [act(1), ...nextTurn, act(4)], /has just tried that/);
    play(missed, [act(4, { to: 'read the map' })]);
    play(missed, [act(4, { to: 'read the sign', approach: 'hunt' })]);
  });

  it('can try it again once things have changed', () => {
    const missed = play(road, [act(1), 'pass: Oren']);
    play(missed, ['world', act(4, { changed: true })]);
    play(missed, ['{world: Night falls, changed: true}', act(4)]);
    play(missed, ['{world: Wolves, against: [Ilse]}', act(4)]);
    play(missed, ['scene: Later', act(4)]);
  });

  it('may lose the difference in focus for a miss, once', () => {
    assert.equal(play(road, [act(1), 'falter: Ilse']).sheet('Ilse').focus, 3);
    refuses(road, [act(1), 'falter: Ilse', 'falter: Ilse'], /no miss left/);
    refuses(road, [act(4), 'falter: Ilse'], /no miss left/);
  });

  it('may have a possession wear instead', () => {
    const worn = play(road, [act(1), '{wear: Ilse, item: lantern}']);
    assert.equal(worn.sheet('Ilse').possessions.get('Lantern').wear, 1);
    refuses(worn, ['falter: Ilse'], /no miss left/);
    refuses(worn, ['{wear: Ilse, item: Lantern}', '{wear: Ilse, item: Lantern}'], /already broken/);
    assert.equal(play(worn, ['{mend: Ilse, item: Lantern}']).sheet('Ilse').possessions.get('Lantern').wear, 0);
  });

  it('gives a threat its move by missing', () => {
    const missed = play(threatened(), [act(1)]);
    assert.equal(missed.events[0].type, 'threat-moves');
    refuses(missed, ['falter: Ilse'], /the threat moves instead/);
  });
});

describe('a wanderer reacting', () => {
  it('starts with focus equal to Poise, in every game', () => {
    assert.equal(road.sheet('Ilse').focus, 6);
    assert.equal(play(road, [react(1), 'end', '{game: Two, cast: [Ilse]}']).sheet('Ilse').focus, 6);
  });

  it('stops the threat with a hit, and may act at once', () => {
    const clear = play(threatened(), [react(4)]);
    assert.deepEqual([clear.sheet('Ilse').now.threat, clear.sheet('Ilse').focus], [undefined, 6]);
    refuses(clear, [act(4), act(4, { to: 'more' })], /has had this turn/);
    refuses(clear, [react(4)], /may now act/);
    play(clear, nextTurn);
  });

  it('pays the shortfall for a miss, down to the last focus, and still stops it', () => {
    const { focus, now } = play(threatened(), [react(2, 'Oren')]).sheet('Oren');
    assert.deepEqual([focus, now.threat, now.struck, now.turn], [0, undefined, undefined, 'done']);
  });

  it('breaks without the focus to pay, and the threat comes to pass', () => {
    const { focus, now } = play(threatened('desperate'), [react(1, 'Oren')]).sheet('Oren');
    assert.deepEqual([focus, now.struck], [0, 'desperate']);
  });

  it('can react but not act at zero focus, until a deep breath that takes the turn', () => {
    const spent = play(road, [react(2, 'Oren'), 'pass: Ilse', 'world']);
    const push = '{act: Oren, approach: battle, rolled: 4}';
    refuses(spent, [push], /has no focus/);
    play(spent, [react(4, 'Oren')]);
    assert.equal(play(spent, ['breathe: Oren']).sheet('Oren').focus, 2);
    refuses(spent, ['breathe: Oren', push], /has had this turn/);
    play(spent, ['breathe: Oren', 'pass: Ilse', 'world', push]);
  });
});

describe('a turn of Wanderer', () => {
  it('lets everyone go in any order, then the world', () => {
    refuses(road, ['pass: Oren', 'world'], /Ilse can still act/);
    assert.equal(play(road, ['pass: Oren', act(4), 'world']).table.turn, 2);
    assert.equal(play(road, [act(4), ...nextTurn]).sheet('Ilse').now.turn, 'waiting');
  });

  it('does not wait for someone who has left', () => {
    play(road, ['leave: Oren', act(4), 'world']);
    refuses(road, ['leave: Oren', 'pass: Oren'], /not at the table/);
  });

  it('lands a threat that had its turn to be answered, and no other', () => {
    const late = play(road, [act(4), '{threat: Wolves, against: [Ilse, Oren]}', ...nextTurn]);
    assert.equal(late.sheet('Oren').now.struck, 'risky');
    assert.deepEqual([late.sheet('Ilse').now.struck, late.sheet('Ilse').now.threat.text], [undefined, 'Wolves']);
  });
});

describe('impact and position', () => {
  const struck = (position, more) => play(threatened(position), [react(1, 'Oren', more)]);
  const lands = (as) => ({ consequence: 'Oren', as });

  it('moves impact one step for each edge and disadvantage, within the scale', () => {
    const impactWith = (more) => outcome(play(road, [act(4, more)]));
    assert.match(impactWith({ edge: 'scale' }), /decisive hit, with something extra/);
    assert.match(impactWith({ edge: ['scale', 'potency', 'Glass'] }), /critical/);
    assert.match(impactWith({ disadvantage: 'scale' }), /limited/);
    assert.match(impactWith({ edge: 'potency', disadvantage: 'scale' }), /effective/);
    assert.match(impactWith({ impact: 'limited', disadvantage: ['a', 'b'] }), /futile/);
  });

  it('moves position instead, or too, when the world player says so', () => {
    assert.match(outcome(play(road, [act(1)])), /risky/);
    assert.match(outcome(play(road, [act(1, { edge: 'scale', shifts: 'both' })])), /careful/);
    assert.match(outcome(play(road, [act(4, { edge: 'scale', shifts: 'position' })])), /effective/);
    assert.equal(struck('risky', { disadvantage: 'scale' }).sheet('Oren').now.struck, 'desperate');
  });

  it('lets the next action finish what a limited one began', () => {
    const limited = act(4, { impact: 'limited' });
    assert.match(outcome(play(road, [limited, ...nextTurn, limited])), /effective/);
  });

  it('bounds the consequence by the position', () => {
    const careful = ['minor setback', 'risky position', 'lost opportunity'];
    const risky = ['severe setback', 'desperate position', 'disadvantage', 'complication'];
    const desperate = ['fatal setback', 'serious complication'];
    for (const as of careful) play(struck('careful'), [lands(as)]);
    for (const as of risky) refuses(struck('careful'), [lands(as)], /too much for a careful position/);
    for (const as of risky) play(struck('risky'), [lands(as)]);
    for (const as of desperate) refuses(struck('risky'), [lands(as)], /too much for a risky position/);
    for (const as of desperate) play(struck('desperate'), [lands(as)]);
    refuses(road, [lands('complication')], /No threat has come to pass/);
  });

  it('keeps a setback, a worse position or a disadvantage', () => {
    const after = (as) => play(struck('risky'), [lands(as), 'pass: Ilse', 'world']);
    assert.deepEqual([...after('severe setback').sheet('Oren').setbacks], [['wounded', 'severe']]);
    assert.equal(play(after('desperate position'), [react(1, 'Oren')]).sheet('Oren').now.struck, 'desperate');
    const push = ['breathe: Oren', 'pass: Ilse', 'world', '{act: Oren, approach: battle, rolled: 4}'];
    assert.match(outcome(play(after('disadvantage'), push)), /limited/);
  });
});
