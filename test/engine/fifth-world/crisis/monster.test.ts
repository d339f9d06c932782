import assert from 'node:assert/strict';
import { play, refuses } from '../../../play';
import { known, state } from '../bundle-play';
import {
  allAt,
  endGame,
  endTurn,
  finish,
  go,
  huntDown,
  onTheBrink,
  outcome,
  reach,
  refusesAfter,
  setUp,
  sheet,
  solve,
  tasks,
  track,
  trackDown,
} from './facing';

describe('the Monster (pp. 61-62)', () => {
  const whatSort = 'What sort of monster stalks our territory?';
  const stalkedBy = (more) => go(onTheBrink('spades', more), [setUp('spades'), 'crisis: The Monster', allAt('5C')]);
  const stalked = stalkedBy({});
  const takes = (name) => ['pass', 'pass', 'pass', 'stalking: spades', `vanish: ${name}`];
  const learn = (path) => [solve(whatSort), solve('How can we defeat it?', `path: ${path}`)];
  const armed = [learn('weapon'), finish('Make the weapon', 'medium', 'diamonds: 5')];
  const clues = (memorySaga) => state(memorySaga).mysteries.open[whatSort]?.clues.map(({ holds }) => holds);

  it('takes someone on spades after a round, who can then be met only through a hunt', () => {
    const memorySaga = go(stalked, takes('Elm'));
    assert.deepEqual([track(memorySaga, 'missing'), track(memorySaga, 'taken')], [['Elm'], 1]);
    refuses(memorySaga, ['encounter: Reed', 'other: Elm'], /Declare a hunt for her/);
    refusesAfter(memorySaga, takes('Elm'), /already missing/);
    refuses(stalked, ['pass', 'pass', 'pass', 'stalking: clubs', 'vanish: Elm'], /when the rules call for it/);
  });

  it('leaves her dead on a black card, and on a red one alive with a true clue', () => {
    const found = go(stalkedBy({ family: { mysteries: {} } }), [takes('Elm'), takes('Oak'), trackDown('Elm')]);
    refuses(found, ['close'], /"rescue" must be played first/);
    refuses(found, ['rescue: Oak'], /It is Elm who has been found/);
    const dead = play(found, ['{rescue: Elm, drew: clubs}']);
    assert.deepEqual([track(dead, 'slain'), clues(dead)], [['Elm'], undefined]);
    const alive = play(found, ['{rescue: Elm, drew: diamonds}']);
    assert.deepEqual([track(alive, 'missing'), clues(alive), state(alive).hunts.open], [['Oak'], [true], {}]);
  });

  it('gives no clue once the mystery is solved', () => {
    assert.equal(
      clues(go(stalked, [solve(whatSort), takes('Elm'), trackDown('Elm'), '{rescue: Elm, drew: hearts}'])),
      undefined,
    );
  });

  it("keeps a player's character out of play until she is found, alive with four scars or dead", () => {
    const gone = go(stalked, takes('Heron'));
    assert.equal(sheet(gone, 'Heron').at, undefined);
    refuses(gone, ['arrive: Heron'], /Heron is missing/);
    play(gone, ['{adjust: Heron, withdrawn: false}', 'arrive: Heron']);
    refusesAfter(gone, [endGame, setUp('hearts')[0]], /Heron is missing/);
    const found = go(gone, trackDown('Heron', ['Reed', 'Narluga']));
    assert.equal(sheet(play(found, ['{rescue: Heron, drew: spades}']), 'Heron').alive, false);
    assert.equal(
      sheet(go(found, ['{rescue: Heron, drew: hearts}', 'close', 'stay', 'arrive: Heron']), 'Heron').scars,
      4,
    );
  });

  it('leaves with its fifth victim, and then the cards tell what became of the missing', () => {
    const four = go(stalked, ['A', 'B', 'C', 'D'].map(takes));
    assert.equal(outcome(four), undefined);
    const five = go(four, takes('Heron'));
    assert.equal(outcome(five), 'failed');
    const told = go(five, [
      ['A', 'B', 'C', 'D'].map((name) => `{rescue: ${name}, drew: hearts}`),
      '{rescue: Heron, drew: clubs}',
      'pass',
    ]);
    assert.deepEqual([sheet(told, 'Heron').alive, clues(told).length], [false, 3]);
  });

  it('takes two mysteries, then a journey of four days and back or a medium endeavor', () => {
    const questing = go(stalked, learn('quest'));
    const back = (days) => [reach('Farland', days), endTurn, reach('home'), 'task: fetching'];
    refusesAfter(questing, back('3'), /Nothing has just happened/);
    assert.deepEqual(tasks(go(questing, back('4')), 'open'), ['slaying']);
    assert.deepEqual(tasks(go(stalked, [learn('weapon'), finish('Make the weapon', 'small', 'clubs: 3')]), 'open'), [
      'forging',
    ]);
    assert.deepEqual(tasks(go(stalked, armed), 'open'), ['slaying']);
    refusesAfter(questing, [endGame, setUp('hearts'), '{hunt: The Monster, card: QS}'], /comes later in The Monster/);
  });

  it('can be killed only by someone who knows it well', () => {
    assert.equal(outcome(go(stalked, [armed, huntDown('the monster')])), 'overcome');
    const lessKnown = go(stalkedBy({ Reed: { knowledge: { 'the monster': known, Gnasher: known } } }), armed);
    refusesAfter(lessKnown, [trackDown('the monster'), 'resolve-hunt: the monster'], /does not know the monster well/);
    assert.throws(() => go(lessKnown, huntDown('Gnasher', 'task: slaying')), /Nothing has just happened/);
  });
});
