import assert from 'node:assert/strict';
import { play, refuses } from '../../play';
import {
  beginAt,
  draws,
  endGame,
  fiveBundles,
  gameAt,
  known,
  labels,
  lastMove,
  newGame,
  state,
  unlocked,
  won,
} from './bundle-play';

const sheets = (more = {}) =>
  unlocked(fiveBundles, { Reed: { knowledge: { Ash: known, Heron: known }, unwritten: 8 }, ...more });
const alone = (...setup) =>
  play(sheets(), [newGame('Reed'), ...setup, 'draw: 7D', 'need: clubs', '{begin: Reed, at: 7D}']);
const dies = (name) => `{adjust: ${name}, scars: 5}`;
const spent = (name) => ({ [name]: { scars: 4, knowledge: { Ash: known } } });
const nextTurn = ['close', 'stay'];
const huntAsh = '{hunt: Ash, card: KD}';

/** A new step is refused, but the same line in a file plays with a warning. */
function forbids(start, moves, move, reason) {
  refuses(start, [...moves, move], reason);
  const saga = structuredClone(play(start, moves).saga) as { games: { play: unknown[] }[] };
  saga.games.at(-1)?.play.push(move);
  const { problems } = play(saga);
  assert.deepEqual(
    problems.map(({ severity }) => severity),
    ['warning'],
  );
  assert.match(problems[0].message, reason);
}

describe('a hunt and knowledge', () => {
  const recall = { recall: 'She limps.', about: 'Old Tusk', suit: 'clubs', by: 'Reed' };
  const declare = '{hunt: Old Tusk, card: KD}';

  it('allow starting knowledge of the prey only until the hunt is under way', () => {
    assert.equal(state(alone(declare, recall)).knowledge.Reed.unwritten, 7);
    forbids(alone(declare), [], recall, /hunt for Old Tusk is under way/);
    const rested = play(alone(declare), [
      'encounter: Reed',
      '{seek: Old Tusk, drew: diamonds}',
      ...nextTurn,
      ...endGame,
    ]);
    refuses(rested, [recall], /under way/);
    refuses(rested, [newGame(), recall], /under way/);
    assert.equal(
      state(play(rested, [newGame(), { ...recall, by: 'Heron' }])).knowledge.Heron.people['Old Tusk'].clubs.length,
      1,
    );
    assert.equal(state(play(alone(declare), ['abandon-hunt: Old Tusk', recall])).knowledge.Reed.unwritten, 7);
  });

  it('let no prey help or come along before she is found', () => {
    forbids(alone(huntAsh), ['{adjust: Reed, awareness: 1}', 'encounter: Reed'], { aid: 'Ash' }, /found by her trail/);
    forbids(alone(huntAsh), ['encounter: Reed', 'close'], { move: 'home', bring: ['Ash'] }, /found by her trail/);
    refuses(alone(huntAsh), ['{journey: Far Bog, days: 2, bring: [Ash]}'], /Ash is hunted/);
  });
});

describe("a player's character who sits a game out", () => {
  const setup = () => play(sheets({ Heron: { played: true } }), [newGame('Reed')]);

  it('may be named after prey of a game before her first, who keeps another card', () => {
    const { saga } = play(sheets(), [newGame('Reed'), '{hunt: Ash, card: KD}']);
    const named = structuredClone(saga);
    named.characters.Ash = { card: 'QH' };
    assert.deepEqual(play(named).problems, []);
  });

  it('is hunted on her own card', () => {
    assert.equal(lastMove(play(setup(), ['hunt: Heron'])).card, 'KC');
    forbids(setup(), [], { hunt: 'Heron', card: 'KD' }, /card of her own/);
    const paper = sheets({ family: { hunts: { Heron: { card: 'KD', trail: '4S' } } } });
    assert.equal(state(play(paper, [newGame('Reed'), 'resume-hunt: Heron'])).hunts.open.Heron.card, 'KC');
  });

  it('cannot arrive while she is hunted', () => {
    forbids(alone('hunt: Heron'), [], { arrive: 'Heron' }, /Call off the hunt/);
    assert.equal(play(alone('hunt: Heron'), ['abandon-hunt: Heron', 'arrive: Heron']).sheet('Heron').at, 'home');
  });

  it('is not hunted once dead', () => forbids(setup(), [dies('Heron')], { hunt: 'Heron', card: 'KC' }, /passed out/));

  it('is brought in on her own card, and is on the table once when she arrives', () => {
    assert.ok(labels(setup(), 'invite').includes('Reed brings in Heron'));
    forbids(setup(), [], { invite: 'Heron', by: 'Reed', card: 'KD' }, /card of her own/);
    assert.deepEqual(play(alone('{invite: Heron, by: Reed, card: KC}'), ['arrive: Heron']).table.persons, []);
  });

  it('is neither met, brought in nor hunted while on a journey', () => {
    const away = play(sheets({ family: { journeys: { 'Far Bog': { party: ['Heron'], days: 3 } } } }), [
      newGame('Reed'),
    ]);
    const met = ['draw: 7D', 'need: clubs', '{begin: Reed, at: 7D}', 'encounter: Reed'];
    forbids(away, [], { invite: 'Heron', by: 'Reed', card: 'KC' }, /on the road to Far Bog/);
    forbids(away, [], { hunt: 'Heron', card: 'KC' }, /on the road to Far Bog/);
    forbids(away, met, { other: 'Heron' }, /on the road to Far Bog/);
    forbids(away, [...met, 'close'], { move: 'home', bring: ['Heron'] }, /on the road to Far Bog/);
  });
});

describe('a clue', () => {
  const appealed = (other) => play(alone(), ['mystery: Why?', 'encounter: Reed', { other }, won]);

  it('from the family has either colour, away from home too', () => {
    assert.deepEqual(labels(appealed('the family'), 'clue'), [
      'Gather a red clue: Why?',
      'Gather a black clue, if the Other is of your home: Why?',
    ]);
    assert.equal(
      state(play(appealed('the family'), ['{clue: x, color: black}'])).mysteries.open['Why?'].clues[0].color,
      'black',
    );
  });

  it("from the place has the place's colour", () =>
    refuses(appealed('Beans-Climb-the-Mast'), ['{clue: x, color: black}'], /card is red/));

  it('is not gathered by the dead', () => forbids(appealed('a moth'), [dies('Reed')], { clue: 'x' }, /passed out/));
});

describe('a companion', () => {
  const held = (memorySaga) => ['Reed', 'Narluga'].map((name) => memorySaga.sheet(name).awareness);
  const cover = '{cover: Narluga, for: Reed}';
  const sound = { text: 'x', color: 'red', holds: true };
  const start = () =>
    play(sheets({ family: { mysteries: { 'Why?': { clues: [sound, sound, sound, { text: 'y', color: 'red' }] } } } }), [
      ...gameAt('7D'),
      '{adjust: Reed, awareness: 0}',
    ]);

  for (const [what, before, move] of [
    ['a lesson', ['encounter: Reed', 'other: Narluga', won], '{teach: Ash, suit: clubs}'],
    ['listening', ['encounter: Reed', '{learn: x, about: Elm, suit: clubs, by: Heron}'], '{listen: Elm, by: Reed}'],
    ['a test of a clue', [], '{verify: 4, by: Reed}'],
    ["a mystery's answer", ['encounter: Reed', 'other: Why?', won], 'solve: Why?'],
    [
      'a hard pace',
      ['{journey: Far Bog, days: 4, pace: hard, party: [Reed, Narluga]}', 'encounter: Reed'],
      '{travel: 2C, traveler: Reed}',
    ],
  ] as const) {
    it(`pays for ${what}`, () => {
      refuses(start(), [...before, move], /no awareness/);
      assert.deepEqual(held(play(start(), [...before, cover, move])), [0, 4]);
    });
  }
});

describe('a death', () => {
  it('leaves no Other to choose', () =>
    forbids(alone(), ['encounter: Reed', dies('Reed')], { other: 'a moth' }, /Close the encounter/));

  it('ends the teaching of a pupil', () => {
    const taught = [...gameAt('7D'), 'encounter: Reed', 'other: Narluga', won, dies('Narluga')];
    forbids(sheets(), taught, { teach: 'Ash', suit: 'clubs' }, /Narluga has passed out/);
  });

  it('leaves the labor done that cost the fifth scar', () => {
    const working = [
      ...gameAt('7D'),
      '{endeavor: A, scale: small}',
      'encounter: Reed',
      'work: A',
      'dangerous',
      'scar: Reed',
      'close',
    ];
    assert.equal(state(play(sheets(spent('Reed')), working)).endeavors.open.A.done.diamonds, 1);
  });

  it('leaves a trail where it was, for someone else to follow', () => {
    const read = [
      newGame(),
      '{hunt: Elk, card: KD}',
      ...draws,
      ...beginAt('7D'),
      'encounter: Reed',
      '{seek: Elk, drew: diamonds}',
      'other: Elk',
      won,
    ];
    assert.equal(state(play(sheets(), [...read, dies('Reed'), ...nextTurn])).hunts.open.Elk.at, '7D');
  });

  it('on the road leaves the others to go on', () => {
    const walking = [
      ...gameAt('7D'),
      '{journey: Far Bog, days: 4, party: [Reed, Narluga]}',
      'encounter: Reed',
      'travel: 2C',
    ];
    const after = play(sheets(), [...walking, dies('Reed'), ...nextTurn, 'encounter: Narluga', 'travel: 5D']);
    assert.deepEqual(state(after).journeys.open['Far Bog'].party, ['Narluga']);
  });
});

describe('a passed turn', () => {
  it('draws no card on the road', () =>
    assert.equal(
      state(play(alone(), ['{journey: Far Bog, days: 4}', 'pass', 'pass'])).journeys.open['Far Bog'].cards,
      7,
    ));
});

describe('one player', () => {
  it('can see a mystery through', () => {
    const clue = ['encounter: Reed', 'other: a moth', won, 'clue: x', ...nextTurn];
    const tested = [1, 2, 3].flatMap((nth) => [...clue, `{verify: ${nth}, by: Reed, drew: hearts}`]);
    const solved = play(alone(), ['mystery: Why?', ...tested, 'encounter: Reed', 'other: Why?', won, 'solve: Why?']);
    assert.equal(state(solved).mysteries.solved, 1);
  });
});
