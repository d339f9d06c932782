import assert from 'node:assert/strict';
import { play, refuses } from '../../../play';
import { labels, lastMove, won } from '../bundle-play';
import {
  allAt,
  appealTo,
  endGame,
  finish,
  go,
  huntDown,
  onTheBrink,
  outcome,
  refusesAfter,
  setUp,
  sheet,
  solve,
  tasks,
  told,
  track,
  turn,
  walkTo,
} from './facing';

describe('the Curse (pp. 57-58)', () => {
  const needs = [{ suit: 'hearts' }, { suit: 'spades' }];
  const cursed = go(onTheBrink('clubs', { family: { needs } }), [setUp('clubs'), 'crisis: The Curse', allAt('8C')]);
  const truth = solve('What curse lies upon our family?');
  const bothSolved = (path) => go(cursed, [truth, solve('How can we break this curse?', `path: ${path}`)]);

  it('starts with as much power as the family has unmet needs', () => assert.equal(track(cursed, 'power'), 3));

  it('draws after each encounter, and gains power on clubs with a sign to describe', () => {
    const closed = play(cursed, ['encounter: Reed', 'close']);
    refuses(closed, ['stay'], /"omen" must be played first/);
    assert.match(lastMove(play(closed, ['omen'])).omen, /^(clubs|hearts|diamonds|spades)$/);
    assert.equal(track(play(closed, ['omen: spades']), 'power'), 3);
    const signed = play(closed, ['omen: clubs']);
    assert.equal(track(signed, 'power'), 4);
    assert.match(told(signed), /What ominous sign is found/);
  });

  it('loses power to a ceremony at a sacred place, one for one', () => {
    const memorySaga = go(cursed, ['encounter: Reed', '{ceremony: 2, by: Heron}']);
    assert.deepEqual([track(memorySaga, 'power'), sheet(memorySaga, 'Heron').awareness], [1, 3]);
    refuses(memorySaga, ['ceremony: 2'], /only 1 power/);
    refusesAfter(cursed, [walkTo('5C'), 'encounter: Reed', 'ceremony: 1'], /takes a sacred place/);
    refusesAfter(cursed, ['{adjust: Reed, awareness: 1}', 'encounter: Reed', 'ceremony: 2'], /Reed has only 1 moment/);
  });

  it('ends in tribute at 15 power, which scars the whole cast', () => {
    const at14 = go(cursed, ['{crisis/adjust: power, to: 13}', 'encounter: Reed', 'close', 'omen: clubs', 'stay']);
    assert.equal(outcome(at14), undefined);
    const memorySaga = go(at14, ['encounter: Narluga', 'close', 'omen: clubs']);
    assert.equal(outcome(memorySaga), 'failed');
    assert.match(told(memorySaga), /offers tribute/);
    assert.deepEqual(
      ['Reed', 'Narluga', 'Heron'].map((name) => sheet(memorySaga, name).scars),
      [1, 1, 1],
    );
  });

  it('takes its two mysteries in order, and then a choice of path', () => {
    assert.deepEqual(tasks(cursed, 'open'), ['truth']);
    refuses(
      cursed,
      ['abandon-mystery: How can we break this curse?', 'mystery: how can we break this curse'],
      /comes later in The Curse/,
    );
    assert.deepEqual(tasks(go(cursed, truth), 'open'), ['remedy']);
    const second = 'How can we break this curse?';
    const atFork = go(cursed, [truth, 'encounter: Reed', `other: ${second}`, won, `solve: ${second}`]);
    refuses(atFork, ['close'], /Choose where the answer leads: The cleansing ritual or Hunting the sorcerer/);
    refuses(atFork, ['path: medicine'], /no such path/);
    assert.deepEqual(tasks(play(atFork, ['path: Hunting the sorcerer']), 'open'), ['culprit']);
  });

  describe('the cleansing ritual', () => {
    const cleansing = bothSolved('cleansing');
    const pleas = ['understanding', 'mercy', 'forgiveness'].map((what) => appealTo('The spirits', `task: ${what}`));

    it('asks what each appeal at a sacred place was for, and counts it once', () => {
      const appealed = go(cleansing, ['encounter: Reed', 'other: The spirits', won]);
      assert.deepEqual(
        labels(appealed, 'task').filter((label) => label.endsWith('Yes')),
        ['understanding', 'mercy', 'forgiveness'].map((what) => `Was that an appeal for ${what}? Yes`),
      );
      refuses(appealed, ['task: mercy', 'task: forgiveness'], /Nothing has just happened/);
      refusesAfter(
        cleansing,
        [pleas[1], 'encounter: Reed', 'other: The spirits', won, 'task: mercy'],
        /Nothing has just happened/,
      );
      refusesAfter(
        cleansing,
        [walkTo('5C'), 'encounter: Reed', 'other: The spirits', won, 'task: mercy'],
        /Nothing has just happened/,
      );
      refusesAfter(appealed, ['close', 'stay', 'encounter: Narluga', 'task: mercy'], /Nothing has just happened/);
    });

    it('takes nine appeals, and a large endeavor with four spiritual labor', () => {
      const pleaded = go(cleansing, [pleas, walkTo('9C'), pleas, walkTo('10C'), pleas]);
      assert.deepEqual(tasks(pleaded, 'open'), ['amends']);
      assert.equal(outcome(go(pleaded, finish('Make amends', 'large', 'clubs: 3, hearts: 4'))), undefined);
      assert.equal(outcome(go(pleaded, finish('Make amends', 'medium', 'clubs: 5'))), undefined);
      assert.equal(outcome(go(pleaded, finish('Make amends', 'large', 'clubs: 4, hearts: 3'))), 'overcome');
      const otherwiseNamed = go(pleaded, finish('A cairn', 'large', 'clubs: 7'));
      assert.equal(outcome(otherwiseNamed), undefined);
      assert.equal(outcome(go(otherwiseNamed, ['task: amends'])), 'overcome');
      refusesAfter(otherwiseNamed, [endGame, setUp('hearts'), 'task: amends'], /Nothing has just happened/);
    });
  });

  it('hunts the sorcerer: a mystery, an appeal to a place of clubs, a hunt and a confrontation', () => {
    const named = go(bothSolved('sorcerer'), solve('Who cursed us?'));
    refusesAfter(
      named,
      [endGame, setUp('hearts'), '{hunt: the sorcerer, card: QS}'],
      /First do "Prepare for the hunt"/,
    );
    refusesAfter(
      named,
      [walkTo('7D'), 'encounter: Reed', 'other: This place', won, 'task: preparation'],
      /Nothing has just happened/,
    );
    refuses(named, ['{task: amends, reason: We did}'], /lies on a path not taken/);
    const hunted = go(named, [appealTo('This place', 'task: preparation'), huntDown('the sorcerer')]);
    assert.deepEqual(tasks(hunted, 'open'), ['confrontation']);
    assert.equal(outcome(go(hunted, appealTo('The curse'))), 'overcome');
    assert.equal(outcome(go(hunted, appealTo('Our dread', 'task: confrontation'))), 'overcome');
    assert.equal(
      outcome(go(hunted, turn(['other: The curse', '{appeal: heart, drew: clubs}', 'setback: tasked']))),
      undefined,
    );
  });
});
