import assert from 'node:assert/strict';
import { parse } from 'yaml';
import { botPlay, botSaga } from '../../../../src/engine/kernel/bot';
import { debtsOf } from '../../../../src/engine/kernel/debts';
import { offers } from '../../../../src/engine/kernel/offers';
import { replaySaga } from '../../../../src/engine/kernel/replay-saga';
import { summaryOf } from '../../../../src/engine/kernel/saga';
import { builtIn } from '../../../../src/engine/library';
import { play, refuses, saltmarsh, setup, verbsOffered } from '../../../play';
import { known, labels, state, won } from '../bundle-play';
import {
  allAt,
  endGame,
  endTurn,
  go,
  onTheBrink,
  outcome,
  reach,
  setUp,
  sheet,
  solve,
  tasks,
  told,
  track,
  turn,
} from './facing';

/** Writes moves at the end of a saga by hand, and replays it. */
function written(start, moves, change = (saga) => saga) {
  const saga = structuredClone(start.saga);
  saga.games.at(-1).play.push(...moves.flat(9).map((move) => parse(move, { schema: 'failsafe' })));
  change(saga);
  const { position, problems } = replaySaga(saga, builtIn);
  return { state: summaryOf(position), problems: problems.map(({ severity, message }) => `${severity}: ${message}`) };
}

/** The last move is refused at the table, and plays in a file with the same words as its one warning. */
function isForbidden(start, moves, reason) {
  const all = moves.flat(9);
  const before = go(start, all.slice(0, -1));
  refuses(before, all.slice(-1), reason);
  const { problems, state } = written(before, all.slice(-1));
  assert.equal(problems.length, 1, problems.join('\n'));
  assert.match(problems[0], new RegExp(`^warning: .*${reason.source}`));
  return state;
}

const counted = (task) => `{task: ${task}, reason: Told}`;
const cursed = go(onTheBrink('clubs'), [setUp('clubs'), 'crisis: The Curse', allAt('home')]);
const ill = go(onTheBrink('diamonds'), [
  setUp('diamonds'),
  'crisis: The Sickness',
  'sicken: Elm',
  'sicken: Ash',
  allAt('7D'),
]);
const stalked = go(onTheBrink('spades'), [setUp('spades'), 'crisis: The Monster', allAt('home')]);
const reformedWith = (more) =>
  go(onTheBrink('hearts', more), [
    setUp('hearts'),
    'crisis: revolution',
    allAt('home'),
    counted('change'),
    '{reform: Tide Court, as: Moots, value: honor}',
  ]);
const round = ['pass', 'pass', 'pass'];

describe("the order of a crisis's tasks", () => {
  const cure = (path) => solve('How can we cure this sickness?', `path: ${path}`);
  const start = (name) => `{endeavor: ${name}, scale: large, labor: {diamonds: 7}}`;
  const complete = (name) => `{adjust: ${name}, done: {diamonds: 7}}`;
  const labor = turn(['work: Tea', 'other: A thrush']);

  it('keeps an endeavor from starting before its turn', () => {
    isForbidden(ill, [start('Collect and brew the medicine')], /That comes later in The Sickness/);
    go(ill, [cure('medicine'), start('Collect and brew the medicine')]);
  });

  it('does not count one that was worked on early under another name, unless the table gives a reason', () => {
    const early = go(ill, [start('Tea'), labor, cure('medicine'), complete('Tea')]);
    assert.ok(!labels(early, 'task').some((label) => /Was that endeavor/.test(label)));
    assert.equal(isForbidden(early, ['task: brewing'], /under way before the turn/).crisis.tasks.brewing, 'done');
    go(early, [counted('brewing')]);
    go(ill, [start('Tea'), cure('medicine'), labor, complete('Tea'), 'task: brewing']);
  });

  it("does not take a day's walk home for a week's journey", () => {
    const there = go(ill, [cure('plant'), reach('Farland', '7'), 'other: The rare plant', won, endTurn]);
    isForbidden(there, [reach('home', '1'), 'task: homecoming'], /takes 7 days each way, and the way home took 1 day/);
  });

  it('does not count a journey that began before anyone knew what to fetch', () => {
    const path = [counted('nature'), counted('weakness'), 'path: quest'];
    const out = [reach('Farland', '4'), endTurn];
    isForbidden(stalked, [out, path, reach('home'), 'task: fetching'], /That journey was under way before/);
    go(stalked, [path, out, reach('home'), 'task: fetching']);
  });
});

describe('a task at the table', () => {
  it('can be counted with a reason, which is asked for and told', () => {
    const [offer, ...others] = offers(cursed.position).filter(({ verb }) => verb === 'task');
    assert.deepEqual(
      [offer.label, offer.group, others],
      ['Count something toward “Learn what the curse is”', 'Corrections', []],
    );
    assert.deepEqual(
      offer.questions.filter(({ asked }) => asked).map(({ key, value }) => [key, value]),
      [['reason', undefined]],
    );
    assert.deepEqual(tasks(play(cursed, [{ ...offer.move, reason: 'A dream' }]), 'done'), ['truth']);
  });

  it('is shown in words in the state', () => {
    assert.deepEqual(state(cursed).crisisTasks.truth, {
      title: 'Learn what the curse is',
      takes: 'Solve the mystery “What curse lies upon our family?”',
      status: 'open',
    });
  });
});

describe('a supporter', () => {
  const reformed = reformedWith({ Wren: { age: 1, card: 'JD' } });
  const meeting = (other, name) => ['encounter: Reed', other, won, `{enlist: ${name}, card: red joker}`];

  it('must be the one who was met', () => {
    for (const other of ['{other: A bear, form: animal}', 'other: Elm']) {
      assert.deepEqual(isForbidden(reformed, meeting(other, 'Ash'), /meet Ash first/)['crisis/support'], ['Ash']);
    }
    const two = '{crisis/adjust: support, to: "A, B, C, D"}';
    isForbidden(
      reformed,
      [two, 'encounter: Reed', 'other: A cousin', won, '{enlist: Heron, card: KC}'],
      /meet Heron first/,
    );
    isForbidden(
      reformed,
      [two, 'encounter: Reed', '{other: Ash, form: human}', won, '{enlist: Reed, card: JH}'],
      /meet Reed first/,
    );
    for (const other of ['other: Ash', 'other: Aunt Ash', 'other: A cousin']) go(reformed, meeting(other, 'Ash'));
  });

  it('is offered by her name', () => {
    const met = go(reformed, meeting('other: Elm', '').slice(0, -1));
    assert.equal(offers(met.position).find(({ verb }) => verb === 'enlist').move.enlist, 'Elm');
  });

  it('adds one opposition when she refuses, if she has a sheet that no game has cast', () => {
    const rebuffed = (...then) => turn(['other: Wren', '{appeal: heart, drew: clubs}', 'setback: offended', then]);
    assert.deepEqual(
      [rebuffed(), rebuffed('oppose')].map((moves) => track(go(reformed, moves), 'opposition')),
      [1, 1],
    );
  });
});

describe('what the years leave owing', () => {
  const after = (fate, more = {}) =>
    go(onTheBrink('clubs', more), [
      setUp('clubs', 'Reed'),
      'crisis: The Curse',
      allAt('home', ['Reed']),
      '{crisis/adjust: power, to: 15}',
      endGame,
      '{years: Reed, drew: [clubs, hearts, spades]}',
      `fate: ${fate}`,
      ['{years: Narluga, drew: [clubs, hearts, spades]}', 'fate: spades'],
      ['{years: Heron, drew: [spades]}', 'fate: spades'],
    ]);
  const owed = ({ position: { table, book } }) =>
    debtsOf(table, book.bundles).map(({ who, settledBy }) => `${who} ${settledBy}`);
  const nextGame = (saga) =>
    saga.games.push({
      cast: ['Reed'],
      play: [{ draw: '5C' }, { need: 'hearts' }, { begin: 'Reed', at: 'home' }, { encounter: 'Reed' }],
    });
  const embodying = { stance: 'embody', value: 'loyalty' };

  it('is four items after clubs, before the next game', () => {
    const forgetful = after('clubs', { Reed: { ...embodying, knowledge: { Ash: known, Elm: known } } });
    assert.deepEqual(owed(forgetful), ['Reed forget']);
    refuses(forgetful, ['{forget: Ash, by: Reed, suit: clubs}', 'game'], /must still forget 3 items/);
    play(forgetful, ['{forget: Ash, by: Reed}', 'game']);
    assert.match(written(forgetful, [], nextGame).problems.join('\n'), /^warning: .*must still forget 4 items.*$/);
  });

  it('is a change of custom from an aspirant', () => {
    const aspiring = after('hearts', { Reed: { stance: 'aspire', value: 'loyalty' } });
    assert.deepEqual(owed(aspiring), ['Reed relate']);
    refuses(aspiring, ['game'], /Reed has aspired for twelve years/);
    isForbidden(aspiring, ['{relate: Reed, custom: Knotted Names, stance: aspire}'], /cannot go on aspiring/);
    play(aspiring, ['{relate: Reed, custom: Knotted Names, stance: embody}', 'game']);
    assert.match(written(aspiring, [], nextGame).problems.join('\n'), /^warning: Reed has aspired.*$/);
  });

  it('is told truly at ten dots', () => {
    const oldest = go(cursed, [
      '{adjust: Heron, age: 10}',
      '{crisis/adjust: power, to: 15}',
      endGame,
      '{years: Heron, drew: [hearts]}',
    ]);
    assert.deepEqual(labels(oldest, 'fate'), ['Heron dies of old age (hearts)']);
  });
});

describe('a crisis, where it meets the rest of the game', () => {
  it('tells whom the tribute scars: a late arrival, and not the dead', () => {
    const late = go(onTheBrink('clubs'), [
      setUp('clubs', 'Reed, Narluga'),
      'crisis: The Curse',
      allAt('home', ['Reed', 'Narluga']),
    ]);
    const paid = go(late, ['arrive: Heron', '{adjust: Narluga, scars: 5}', '{crisis/adjust: power, to: 15}']);
    assert.match(told(paid), /The tribute leaves a scar on Reed and Heron\./);
  });

  it('draws for a round of passed turns, and not for their encounters', () => {
    play(cursed, [...round, 'pass']);
    refuses(ill, [...round, 'pass'], /"toll" must be played first/);
    refuses(stalked, [...round, 'pass'], /"stalking" must be played first/);
  });

  it('seats a sick late arrival with one awareness less', () => {
    const late = go(onTheBrink('diamonds'), [
      setUp('diamonds', 'Narluga'),
      'crisis: The Sickness',
      'sicken: Reed',
      'sicken: Ash',
      allAt('home', ['Narluga']),
      'arrive: Reed',
    ]);
    assert.equal(sheet(late, 'Reed').awareness, 4);
  });

  it('lets the Monster take nobody who is on a journey', () => {
    isForbidden(
      stalked,
      ['{journey: Farland, days: 4, party: [Heron]}', round, 'stalking: spades', 'vanish: Heron'],
      /away on a journey/,
    );
  });

  it('plays on when the only character goes missing or dies', () => {
    const taken = go(onTheBrink('spades'), [
      setUp('spades', 'Reed'),
      'crisis: The Monster',
      allAt('home', ['Reed']),
      'pass',
      'stalking: spades',
      'vanish: Reed',
    ]);
    const dead = go(onTheBrink('diamonds'), [
      setUp('diamonds', 'Reed'),
      'crisis: The Sickness',
      'sicken: Reed',
      'sicken: Ash',
      allAt('home', ['Reed']),
      'pass',
      'toll: diamonds',
      'succumb: Reed',
    ]);
    for (const memorySaga of [taken, dead])
      assert.equal(outcome(go(memorySaga, ['end', setUp('clubs', 'Heron')])), undefined);
  });
});

describe('playing alone', () => {
  const met = ['encounter: Reed', 'other: A flood'];

  it('reaches Getting Things Done when her kin help', () => {
    const alone = go(saltmarsh(), [setUp('clubs', 'Reed'), allAt('home', ['Reed']), met]);
    const reached = (...moves) =>
      state(go(alone, [moves, 'close', 'stay', endGame])).milestones.includes('Getting Things Done');
    assert.deepEqual([reached(), reached('kin-help')], [false, true]);
    assert.ok(!verbsOffered(play(saltmarsh(), [...setup, ...met])).includes('kin-help'));
  });

  it('leads a bot from an empty family to a crisis', () => {
    const memorySaga = botSaga({ seed: 'alone', games: 60, players: 1 }, builtIn);
    for (const { verb } of botPlay(memorySaga, 60, 'alone')) if (verb === 'crisis') break;
    assert.ok(state(memorySaga).crisis?.facing);
  });
});
