import assert from 'node:assert/strict';
import { replaySaga } from '../../../../src/engine/kernel/replay-saga';
import { play, refuses, saltmarsh } from '../../../play';
import { lastMove, state, unlocked } from '../bundle-play';
import { allAt, endGame, go, onTheBrink, outcome, refusesAfter, setUp, sheet, solve, tasks, told } from './facing';

const tribute = [setUp('clubs'), 'crisis: The Curse', allAt('home'), '{crisis/adjust: power, to: 15}'];

describe('the suit marks (p. 56)', () => {
  const evening = (suit) => [setUp(suit), allAt('home'), 'adjourn', `met: ${suit}`, 'end'];

  it('stay although the need is met, and the first suit with three brings its crisis', () => {
    const memorySaga = go(unlocked(['crisis']), [['spades', 'hearts', 'spades'].map(evening), setUp('spades')]);
    assert.deepEqual(state(memorySaga).crisis.marks, { clubs: 0, hearts: 1, diamonds: 0, spades: 3 });
    refuses(memorySaga, ['{begin: Reed, at: home}'], /Reveal The Monster/);
    refuses(memorySaga, ['crisis: The Curse'], /The marks do not bring The Curse/);
    refuses(memorySaga, ['crisis: The Monstre'], /Did you mean "The Monster"/);
    assert.equal(state(play(memorySaga, ['crisis: the monster'])).crisis.facing, 'The Monster');
  });

  it('bring no crisis early, and no second one in a generation', () => {
    refusesAfter(onTheBrink('clubs'), [setUp('hearts'), 'crisis: The Curse'], /third mark/);
    const marks = { clubs: 2, hearts: 2 };
    refusesAfter(
      onTheBrink('clubs', { family: { marks } }),
      [tribute.slice(0, 3), endGame, setUp('hearts'), 'crisis: The Revolution'],
      /once in a generation/,
    );
  });

  it('are not kept while the bundle is locked, whose moves name their milestone', () => {
    assert.equal(state(go(saltmarsh(), setUp('clubs'))).crisis, undefined);
    refusesAfter(saltmarsh(), [setUp('clubs'), 'crisis: The Curse'], /Reach the milestone "Turning the Wheel"/);
  });
});

describe('a task', () => {
  const cursed = go(onTheBrink('clubs'), tribute.slice(0, 3));

  it('is done by another mystery only if the table says that it answers this one', () => {
    const memorySaga = go(cursed, solve('What caused this sickness?'));
    assert.deepEqual(tasks(memorySaga, 'done'), []);
    assert.deepEqual(tasks(play(memorySaga, ['task: truth']), 'done'), ['truth']);
  });

  it("is done on the table's word with a reason, in its turn", () => {
    assert.deepEqual(tasks(play(cursed, ['{task: truth, reason: We solved it on paper}']), 'done'), ['truth']);
    refuses(
      cursed,
      ['{task: remedy, reason: We solved it on paper}'],
      /must wait for the tasks before it. Open now: truth/,
    );
  });
});

describe('being overwhelmed (p. 56)', () => {
  const withNeeds = (count) =>
    go(onTheBrink('clubs', { family: { needs: Array(count).fill({ suit: 'hearts' }) } }), tribute.slice(0, 3));

  it('fails the crisis at five unmet needs of one suit', () => {
    assert.equal(outcome(go(withNeeds(3), [endGame, setUp('hearts')])), undefined);
    assert.equal(outcome(go(withNeeds(4), [endGame, setUp('hearts')])), 'overwhelmed');
  });

  it('holds the generation back until a game ends with fewer', () => {
    const held = go(withNeeds(5), endGame);
    assert.match(told(held), /cannot pass until a game ends with fewer than five emotional needs/);
    refuses(held, ['years: Reed'], /only after the game in which a crisis has ended/);
    go(held, [setUp('spades'), allAt('home'), 'adjourn', 'met: hearts', 'end', 'years: Reed']);
  });
});

describe('the passing of a generation (pp. 56-57)', () => {
  const over = (more = {}) => go(onTheBrink('clubs', more), [tribute, endGame]);
  const ended = over();
  const lives = (name, drew, fate = drew.split(',')[0]) => [`{years: ${name}, drew: [${drew}]}`, `fate: ${fate}`];
  const reed = (fate) =>
    lives('Reed', [fate, ...['clubs', 'hearts', 'spades'].filter((suit) => suit !== fate)].slice(0, 3).join());
  const others = [lives('Narluga', 'hearts,clubs,spades'), lives('Heron', 'hearts')];
  const embodies = '{relate: Reed, custom: Knotted Names, stance: embody}';
  const passed = go(ended, [reed('hearts'), others]);

  it('waits for the end of the game, and comes before the next', () => {
    refusesAfter(onTheBrink('clubs'), [tribute, 'years: Reed'], /only after the game/);
    refuses(ended, ['game'], /Twelve years pass. Draw for Reed, Narluga and Heron/);
    assert.deepEqual(state(passed).crisis, { generation: 2, marks: { clubs: 0, hearts: 0, diamonds: 0, spades: 0 } });
    play(passed, [embodies, 'game']);
  });

  it('draws four cards for a child, three for a young adult, two for a mature one and one for an elder', () => {
    const counts = [0, 1, 2, 3, 4, 6, 7, 10].map(
      (age) => lastMove(play(ended, [`{adjust: Reed, age: ${age}}`, 'years: Reed'])).drew.length,
    );
    assert.deepEqual(counts, [4, 4, 3, 3, 2, 2, 1, 1]);
    refuses(ended, ['{years: Heron, drew: [clubs, hearts]}'], /draws 1 card/);
    refuses(ended, ['{years: Reed, drew: [clubs, clubs, hearts]}'], /3 different suits/);
    refuses(ended, lives('Heron', 'spades', 'hearts'), /Heron did not draw hearts/);
    refusesAfter(ended, [reed('hearts'), 'years: Reed'], /Reed has no cards to draw/);
  });

  it("leaves each character's draw and choice to her own player", () => {
    refuses(ended, ['{years: Heron, by: Reed}'], /Only Heron's player/);
    refuses(ended, ['{years: Heron, drew: [spades]}', '{fate: spades, by: Reed}'], /Only Heron's player/);
    play(ended, ['{years: Heron, drew: [spades], by: Heron}', '{fate: spades, by: Heron}']);
  });

  it('erases four items on clubs, scars on diamonds, kills on spades and does nothing on hearts', () => {
    const after = (fate) => {
      const memorySaga = go(ended, reed(fate));
      return [
        state(memorySaga).knowledge.Reed.toForget,
        sheet(memorySaga, 'Reed').scars,
        sheet(memorySaga, 'Reed').alive,
      ];
    };
    assert.deepEqual(['clubs', 'hearts', 'diamonds', 'spades'].map(after), [
      [4, 1, true],
      [0, 1, true],
      [0, 2, true],
      [0, 1, false],
    ]);
  });

  it('ages each survivor by a dot and gives her four items, and ends the oldest', () => {
    assert.deepEqual(
      ['Reed', 'Narluga', 'Heron'].map((name) => sheet(passed, name).age),
      [3, 4, 8],
    );
    assert.equal(state(passed).knowledge.Heron.unwritten, 7 * 4 + 4);
    const oldest = go(over({ Heron: { age: 10 } }), lives('Heron', 'hearts'));
    assert.deepEqual([sheet(oldest, 'Heron').alive, told(oldest)], [false, 'Heron dies of old age.']);
  });

  it('waits for a character who has not been cast yet', () => {
    refusesAfter(over({ Wren: { age: 1, card: 'JD' } }), [reed('hearts'), others, 'game'], /Draw for Wren/);
  });

  it('lets each stance become only what the book lists', () => {
    const open = (stance, custom) => {
      const value = ['embody', 'aspire'].includes(stance) ? 'loyalty' : 'honor';
      const start = go(over({ Reed: { stance, value } }), [reed('hearts'), others]);
      return ['embody', 'aspire', 'rebel', 'subvert'].filter(
        (next) => !play(start).play({ relate: 'Reed', custom, stance: next }).refused,
      );
    };
    const stances = ['embody', 'aspire', 'rebel', 'subvert'];
    assert.deepEqual(
      stances.map((stance) => open(stance, 'Knotted Names').join()),
      ['embody', 'embody', 'aspire,rebel,subvert', 'aspire,rebel,subvert'],
    );
    assert.deepEqual(
      stances.map((stance) => open(stance, 'Tide Court').join()),
      Array(4).fill('aspire,rebel'),
    );
  });

  it('changes her value with her custom, once', () => {
    const changed = play(passed, ['{relate: Reed, custom: Tide Court, stance: aspire}']);
    assert.equal(sheet(changed, 'Reed').value, 'fairness');
    refuses(changed, ['{relate: Reed, custom: First Cut, stance: transgress}'], /no change of custom to make/);
    refuses(
      passed,
      ['{relate: Reed, custom: Tide Court, stance: rebel, value: fairness}'],
      /holds another value highest/,
    );
    refusesAfter(
      passed,
      [
        embodies,
        setUp('clubs'),
        allAt('home'),
        'encounter: Reed',
        '{relate: Heron, custom: Tide Court, stance: aspire}',
      ],
      /has just passed/,
    );
  });

  it('fixes her custom on hearts by the house rule, until the next crisis ends', () => {
    const frozen = go(over({ houseRules: { 'hearts-freeze-custom': true } }), [
      reed('hearts'),
      lives('Narluga', 'clubs,hearts,spades'),
      others[1],
    ]);
    refuses(frozen, ['{relate: Reed, custom: Tide Court, stance: aspire}'], /keeps the same custom/);
    const revolution = [
      setUp('spades').slice(0, 4),
      '{crisis/adjust: hearts-marks, to: 2}',
      'need: hearts',
      'crisis: The Revolution',
    ];
    const reform = ['{task: change, reason: Known}', '{reform: Tide Court, as: Moots, value: honor}'];
    refusesAfter(frozen, [revolution, reform, 'aspire: Narluga', 'aspire: Reed'], /keeps the same custom/);
  });

  it('warns when a hand-written file goes on without it, and takes it up after the next game', () => {
    const { saga, library } = play(ended);
    saga.games.push({
      cast: ['Reed'],
      play: [{ draw: '5C' }, { need: 'hearts' }, { begin: 'Reed', at: 'home' }, 'adjourn', 'end'],
    });
    assert.deepEqual(
      replaySaga(saga, library).problems.map(({ severity, message }) => [severity, /waited for "years"/.test(message)]),
      [['warning', true]],
    );
    play(saga, ['years: Heron']);
  });
});
