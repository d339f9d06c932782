import assert from 'node:assert/strict';
import { replaySaga } from '../../../../src/engine/kernel/replay-saga';
import { builtIn } from '../../../../src/engine/library';
import { play, refuses, saltmarsh } from '../../../play';
import {
  backToReed,
  beginAt,
  draws,
  endGame,
  faults,
  gameAt,
  heard,
  known,
  lastMove,
  newGame,
  unlocked,
  won,
} from '../bundle-play';
import { endTurn, finish, go, huntDown, reach, solve } from '../crisis/facing';

const welcome = 'Welcome to the Fifth World';
const withFamily = (family) => unlocked([], { family });
const reachedBy = (moves, start = withFamily({ milestones: [welcome] })) =>
  lastMove(play(start, [...gameAt('5C'), ...moves, ...endGame])).reached;
const scene = (...moves) => ['encounter: Reed', ...moves, ...backToReed];
const feat = [
  'difficult',
  'very: difficult',
  'pay: Reed',
  'pay: Reed',
  'dangerous',
  'very: dangerous',
  'pay: Reed',
  'scar: Reed',
];

describe('the milestones (pp. 44-45)', () => {
  it('welcomes the family at the end of its first game, and unlocks Knowledge from then on', () => {
    const memorySaga = play(saltmarsh(), [...gameAt('home'), ...endGame]);
    assert.deepEqual(lastMove(memorySaga), { end: '', reached: [welcome] });
    assert.deepEqual(heard(memorySaga, 'milestone-reached'), { title: welcome, unlocks: ['knowledge'] });
    assert.deepEqual([memorySaga.table.milestones, memorySaga.table.unlocked], [[welcome], ['knowledge']]);
    assert.equal(reachedBy([]), undefined);
  });

  it('gets things done when every other character helps in one encounter', () => {
    const helps = (name) => ['difficult', `pay: ${name}`];
    assert.deepEqual(reachedBy(scene(...helps('Heron'), ...helps('Narluga'))), ['Getting Things Done']);
    assert.equal(reachedBy([...scene(...helps('Heron'), ...helps('Heron')), ...scene(...helps('Narluga'))]), undefined);
    const alone = [
      newGame('Reed'),
      'draw: 5C',
      'need: clubs',
      beginAt('5C')[0],
      'encounter: Reed',
      ...helps('Reed'),
      'close',
      'stay',
    ];
    assert.ok(!play(saltmarsh(), [...alone, ...endGame]).table.milestones.includes('Getting Things Done'));
  });

  it('begins the hunt with something very difficult and very dangerous before an animal', () => {
    const bear = '{other: A bear, form: animal}';
    assert.deepEqual(reachedBy(scene(bear, ...feat)), ['The Hunt Begins']);
    assert.deepEqual(reachedBy(scene('other: A bear', ...feat, 'beast')), ['The Hunt Begins']);
    assert.equal(reachedBy(scene('other: A bear', ...feat)), undefined);
    assert.equal(reachedBy(scene(bear, ...feat.slice(0, 4))), undefined);
    assert.equal(
      reachedBy(scene(bear, 'difficult', 'very: difficult', 'pay: Reed', 'relent', ...feat.slice(4))),
      undefined,
    );
    refuses(saltmarsh(), [...gameAt('5C'), 'encounter: Reed', 'other: Heron', ...feat, 'beast'], /The Other is human/);
  });

  it('takes one action for the hunt, with its phrases in either order, and done', () => {
    const bear = '{other: A bear, form: animal}';
    const [hard, risky] = [feat.slice(0, 4), feat.slice(4)];
    assert.deepEqual(reachedBy(scene(bear, ...risky, ...hard)), ['The Hunt Begins']);
    assert.equal(reachedBy(scene(bear, ...hard, 'say: Later she rides it.', ...risky)), undefined);
    assert.equal(reachedBy(scene(bear, ...risky, 'difficult', 'very: difficult', 'relent')), undefined);
    assert.equal(reachedBy(scene(bear, ...hard, 'difficult', 'dangerous', 'very: dangerous', 'relent')), undefined);
  });

  it('lets a milestone fall in the same game as its requirement', () => {
    assert.deepEqual(reachedBy(scene('{other: A bear, form: animal}', ...feat), saltmarsh()), [
      welcome,
      'The Hunt Begins',
    ]);
  });

  it('thickens the plot with a confession, declared on a successful appeal or after it', () => {
    const asking = (drew) => `{appeal: heart, drew: ${drew}, confession: true}`;
    assert.deepEqual(reachedBy(scene('other: Ash', won, 'confess')), ['The Plot Thickens']);
    assert.deepEqual(reachedBy(scene('other: Ash', asking('diamonds'), 'pay: Reed')), ['The Plot Thickens']);
    assert.equal(
      reachedBy([...scene('other: Ash', asking('clubs'), 'setback: tasked'), ...scene('other: Ash', won)]),
      undefined,
    );
    refuses(
      saltmarsh(),
      [...gameAt('5C'), 'encounter: Reed', 'other: Ash', 'confess'],
      /after an appeal that succeeded/,
    );
  });

  it('counts home toward twice as many places as players', () => {
    const walk = (to) => ['encounter: Reed', 'close', `move: ${to}`, 'pass', 'pass'];
    assert.equal(reachedBy(walk('2H')), undefined);
    assert.deepEqual(reachedBy([...walk('2H'), ...walk('3H')]), ['Wanderlust']);
  });

  it('turns the wheel after an endeavor, a hunt, a mystery and a journey, in any games', () => {
    const four = ['Getting Things Done', 'The Hunt Begins', 'The Plot Thickens', 'Wanderlust'];
    const mysteries = { 'Why?': { clues: Array(3).fill({ color: 'red', holds: true }) } };
    const deeds = [
      finish('A raft', 'small', 'clubs: 3'),
      solve('Why?'),
      huntDown('Tusk'),
      [reach('Farland', '2'), endTurn, reach('home'), endTurn],
    ];
    const turns = (milestones, done) => {
      const start = unlocked(['endeavors'], {
        family: { milestones, mysteries },
        Reed: { knowledge: { Tusk: known } },
      });
      return go(start, [gameAt('5C'), done, endGame]).table.unlocked.includes('crisis');
    };
    assert.equal(turns(four, deeds), true);
    assert.deepEqual(
      deeds.map((left) =>
        turns(
          four,
          deeds.filter((deed) => deed !== left),
        ),
      ),
      [false, false, false, false],
    );
    assert.equal(turns(four.slice(1), deeds), false);
  });

  it('brings no crisis on a file that left "reached" out and counted places by characters', () => {
    const family = {
      milestones: ['Getting Things Done', 'The Hunt Begins', 'The Plot Thickens'],
      mysteries: { 'Why?': { clues: Array(3).fill({ color: 'red', holds: true }) } },
    };
    const alone = { player: 'Ana' };
    const cast = { Reed: { ...alone, knowledge: { Tusk: known } }, Narluga: alone, Heron: alone };
    const { saga } = go(unlocked(['knowledge', 'endeavors', 'journey'], { family, ...cast }), [
      [gameAt('5C'), endGame, gameAt('5C')],
      [finish('A raft', 'small', 'clubs: 3'), solve('Why?'), huntDown('Tusk')],
      [reach('Farland', '2'), endTurn, reach('home'), endTurn, endGame],
    ]);
    assert.deepEqual(saga.games.at(-1).play.at(-1).reached, ['Turning the Wheel']);
    for (const game of saga.games) game.play.splice(-1, 1, 'end');
    assert.deepEqual(lastMove(go(saga, [gameAt('5C'), endGame])).reached, ['Turning the Wheel']);
    for (const id of ['c', 'd', 'e', 'f']) saga.games.push({ ...saga.games[0], id });
    const { position, problems } = replaySaga(saga, builtIn);
    assert.deepEqual(
      problems.filter(({ severity }) => severity === 'error'),
      [],
    );
    assert.equal(position.table.unlocked.includes('crisis'), false);
  });

  it('names the milestone when it refuses a locked move, even in the game that earns it', () => {
    refuses(
      saltmarsh(),
      [...gameAt('5C'), 'encounter: Reed', 'other: Ash', won, 'confess', 'mystery: Why?'],
      /Reach the milestone "The Plot Thickens"/,
    );
    refuses(saltmarsh(), [newGame(), ...draws, '{hunt: Tusk, card: QS}'], /"The Hunt Begins"/);
  });
});

describe('the record of milestones', () => {
  const endingWith = (end) => {
    const { saga } = play(saltmarsh(), [...gameAt('home'), 'adjourn']);
    saga.games[0].play.push(end);
    return play(saga);
  };

  it('is what replay detects, where "end" has none', () => {
    assert.deepEqual([endingWith('end').table.milestones, faults(endingWith('end'))], [[welcome], '']);
  });

  it('stands where replay disagrees, with a warning for each difference', () => {
    const memorySaga = endingWith({ end: '', reached: ['wanderlust'] });
    assert.deepEqual([memorySaga.table.milestones, memorySaga.table.unlocked], [['Wanderlust'], ['journey']]);
    assert.deepEqual(
      memorySaga.problems.map(({ severity }) => severity),
      ['warning', 'warning'],
    );
    assert.match(
      faults(memorySaga),
      /"Wanderlust" is recorded here, but the moves do not reach it[^]*The moves reach "Welcome/,
    );
    assert.match(faults(endingWith({ end: '', reached: [welcome, 'Wonderlust'] })), /Did you mean "Wanderlust"/);
  });

  it('is taken back with a veto of the end', () => {
    const { table } = play(saltmarsh(), [...gameAt('home'), ...endGame, 'veto: last']);
    assert.deepEqual([table.milestones, table.unlocked], [[], []]);
  });
});

describe('the opening sheet', () => {
  it('unlocks the bundle of a milestone that it lists, and whatever a bundle requires', () => {
    const { table, problems } = play(withFamily({ milestones: ['wanderlust'] }));
    assert.deepEqual([table.milestones, table.unlocked, problems], [['Wanderlust'], ['journey'], []]);
    assert.deepEqual(play(unlocked(['The Crisis bundle'])).table.unlocked.sort(), [
      'crisis',
      'endeavors',
      'hunt',
      'journey',
      'knowledge',
      'mystery',
    ]);
  });

  it('warns of a name that nothing has, and suggests one', () => {
    const { problems } = play(unlocked(['core', 'jurney'], { family: { milestones: ['Wonderlust'] } }));
    assert.deepEqual(
      problems.map(({ path, suggestion }) => [path.join('.'), suggestion]),
      [
        ['family.milestones.0', 'Wanderlust'],
        ['family.bundles.1', 'journey'],
      ],
    );
  });
});
