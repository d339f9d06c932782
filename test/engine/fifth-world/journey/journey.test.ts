import assert from 'node:assert/strict';
import { play, refuses, verbsOffered } from '../../../play';
import { endGame, faults, gameAt, heard, labels, newGame, state, unlocked, won } from '../bundle-play';
import { travelCards } from '../../../../src/engine/fifth-world/book/travel';
import { colourOf } from '../../../../src/engine/kernel/cards';

const start = (more = {}) => play(unlocked(['journey', 'endeavors'], more), gameAt('7D'));
const plan = (more = {}) => ({ journey: 'Three Myland', party: ['Reed', 'Narluga'], ...more });
const onRoad = (more = {}) => play(start(), [plan({ days: 4, ...more }), 'encounter: Reed']);
const trip = (memorySaga) => state(memorySaga).journeys.open['Three Myland'];
const drain = ['{adjust: Reed, awareness: 0}', '{adjust: Narluga, awareness: 0}'];
const arrived = () => play(onRoad({ days: 1 }), ['travel: 2C', 'travel: AH']);
const nextTurn = ['close', 'stay'];

describe('setting out', () => {
  it('is refused while locked', () => refuses(unlocked([]), [...gameAt('7D'), plan({ days: 3 })], /Wanderlust/));

  for (const [length, days] of [
    [{ miles: 230 }, 10],
    [{ miles: 100 }, 4],
    [{ miles: 101 }, 5],
    [{ kilometers: 160 }, 4],
    [{ hours: 17 }, 3],
    [{ miles: 21, 'climb-feet': 2000 }, 1],
    [{ miles: 21, 'climb-feet': 2001 }, 2],
    [{ kilometers: 70, 'climb-meters': 1200 }, 2],
  ] as const) {
    it(`counts ${JSON.stringify(length)} as ${days} days`, () =>
      assert.equal(trip(play(start(), [plan(length)])).days, days));
  }

  it('builds a deck of three cards and one a day, with one more or fewer for each full four', () => {
    assert.deepEqual(
      ['steady', 'easy', 'hard'].map((pace) => trip(play(start(), [plan({ days: 11, pace })])).cards),
      [14, 16, 12],
    );
  });

  it('warns past a month', () => {
    assert.equal(heard(play(start(), [plan({ miles: 750 })]), 'warning'), undefined);
    assert.match(heard(play(start(), [plan({ days: 31 })]), 'warning').message, /stages/);
  });

  it('takes the party out of the row', () => {
    const gone = play(start(), [plan({ days: 2 })]);
    assert.deepEqual(
      ['Reed', 'Narluga', 'Heron'].map((name) => gone.sheet(name).at),
      ['the road to Three Myland', 'the road to Three Myland', '7D'],
    );
    assert.deepEqual(labels(gone, 'encounter'), ['Reed: “It happened on the road to Three Myland.”']);
    assert.deepEqual(heard(gone, 'journey-started').party, ['Reed', 'Narluga']);
  });

  it('needs one length, a far destination and a party at the table, between turns', () => {
    refuses(start(), [plan()], /how long/);
    refuses(start(), [plan({ days: 2, miles: 50 })], /only one of days and miles/);
    refuses(start(), [plan({ days: 2, 'climb-feet': 50 })], /added to a distance/);
    refuses(start(), [plan({ days: 2, journey: 'Far-Spout' })], /own land/);
    refuses(start(), [plan({ days: 2, journey: 'Home' })], /party that is away/);
    refuses(start(), ['leave: Narluga', plan({ days: 2 })], /Narluga is not at the table/);
    refuses(start(), ['encounter: Reed', plan({ days: 2 })], /between turns/);
    refuses(start(), [plan({ days: 2 }), plan({ days: 2, journey: 'Elsewhere' })], /has not reached/);
  });
});

describe('the road', () => {
  it('has 36 entries, of which the red ones bring an Other', () => {
    assert.equal(new Set([...travelCards.values()].map(({ instruction }) => instruction)).size, 36);
    for (const [card, { other }] of travelCards) assert.equal(other !== undefined, colourOf(card) === 'red', card);
    assert.deepEqual(
      ['10C', '2H', '10H', '2D', '10D', '2S'].map((card) => travelCards.get(card)?.instruction.split(' ').at(-1)),
      ['joke.', 'territory.', 'wanderer.', 'path.', 'beast.', 'encounter.'],
    );
  });

  it('starts each encounter with a draw, and draws again after a black card', () => {
    refuses(onRoad(), ['other: a gull'], /draws from the journey deck/);
    refuses(onRoad(), ['travel: 10C', 'close'], /Pose a riddle.*draw again/);
    refuses(onRoad(), ['travel: 10C', 'rest'], /pushed on/);
    assert.equal(labels(play(onRoad(), ['travel: 10C', 'travel: 5D']), 'other')[0], 'Meet A storm');
    refuses(onRoad(), ['travel: 5D', 'travel'], /next turn/);
    refuses(start(), ['encounter: Reed', 'travel'], /not on the road/);
  });

  it('hides the destination among the last three cards', () => {
    refuses(onRoad(), ['travel: AH'], /at least 4 more cards/);
    refuses(onRoad({ days: 1 }), ['travel: 2C', 'travel: 3C', 'travel: 4C', 'travel: 6C'], /last card/);
    const arrivals = new Set();
    for (let seed = 0; seed < 20; seed++) {
      const memorySaga = play({ ...unlocked(['journey']), seed: `${seed}` }, [
        ...gameAt('7D'),
        plan({ days: 2, party: ['Reed', 'Narluga', 'Heron'] }),
      ]);
      for (let step = 0; step < 9 && trip(memorySaga).stage === 'outward'; step++) {
        for (const move of ['close', 'stay']) memorySaga.play(move);
        memorySaga.play({ encounter: state(memorySaga).turn });
        memorySaga.play('travel');
      }
      arrivals.add(trip(memorySaga).traveled);
    }
    assert.deepEqual([...arrivals].sort(), [3, 4, 5]);
  });

  it('refuses a card in the discard pile, until the travel deck has run out', () => {
    refuses(onRoad(), ['travel: 2C', 'travel: 2C'], /discard pile/);
    refuses(onRoad({ days: 32 }), ['rest: 2C', 'rest: 2C'], /discard pile/);
    assert.deepEqual(trip(play(onRoad({ days: 32 }), ['rest: 2C', 'rest: 3C', 'rest: 2C'])).discards, ['2C']);
  });

  it('restores one awareness for each card at an easy pace', () => {
    const eased = play(onRoad({ pace: 'easy' }), [...drain, 'travel: 2C', '{travel: 3C, traveler: Reed}']);
    assert.equal(eased.sheet('Reed').awareness, 2);
    refuses(onRoad(), ['{travel: 2C, traveler: Reed}'], /steady pace/);
  });

  it('costs one for each card at a hard pace, and forces a rest when nobody has any', () => {
    const hard = onRoad({ pace: 'hard' });
    assert.equal(play(hard, ['{travel: 2C, traveler: Narluga}']).sheet('Narluga').awareness, 4);
    refuses(hard, ['{travel: 2C, traveler: Heron}'], /Heron is at/);
    refuses(hard, ['travel: 2C', ...drain, 'travel: 3C'], /hard pace costs/);
    assert.ok(play(hard, ['travel: 2C', ...drain, 'rest']));
  });

  it("gives a black rest card's value to divide, and leaves the journey deck alone", () => {
    const rested = play(onRoad(), [...drain, 'rest: 4S']);
    const divided = play(rested, ['divide: {Reed: 3, Narluga: 1}']);
    assert.deepEqual([divided.sheet('Reed').awareness, trip(divided).cards], [3, 7]);
    assert.deepEqual(
      verbsOffered(divided).filter((verb) => ['travel', 'rest', 'divide', 'close'].includes(verb)),
      ['travel', 'rest'],
    );
    refuses(rested, ['divide: {Reed: 3, Narluga: 2}'], /only 4 moments/);
    refuses(rested, ['divide: {Heron: 1}'], /Heron is at/);
    refuses(rested, ['travel: 2C', 'divide: {Reed: 1}'], /No rest has brought/);
  });

  it("gives a red rest card's value only after a successful appeal", () => {
    const met = play(onRoad(), [...drain, 'rest: 8H', 'other: a merchant']);
    refuses(met, ['divide: {Reed: 1}'], /No rest has brought/);
    assert.equal(play(met, [won, 'divide: {Reed: 5, Narluga: 3}']).sheet('Narluga').awareness, 3);
    refuses(onRoad(), [...drain, 'travel: 8H', 'other: a merchant', won, 'divide: {Reed: 1}'], /No rest has brought/);
  });

  it('lets a card that matches a place in the row gather from it', () => {
    const reminded = play(onRoad(), [...drain, 'travel: 5C', 'gather: Reed']);
    assert.deepEqual([reminded.sheet('Reed').awareness, state(reminded).table['5C'].awareness], [1, 0]);
    refuses(onRoad(), [...drain, 'travel: 5C', 'travel: 6C', 'gather: Reed'], /Away from home/);
  });

  it('allows no labor and no moving, and costs a day for getting lost', () => {
    refuses(onRoad(), ['{endeavor: A, scale: small}', 'work: A'], /No labor can be done on the road/);
    refuses(onRoad(), ['travel: 5D', 'close', 'move: home'], /can only "stay"/);
    assert.equal(
      trip(
        play(onRoad(), ['travel: 5D', 'other: a storm', '{appeal: mind, drew: hearts}', 'setback: lost', ...nextTurn]),
      ).cards,
      7,
    );
  });

  it('goes on in the next game, even with the whole cast away', () => {
    const next = play(onRoad(), ['travel: 5D', ...nextTurn, ...endGame, newGame('Reed'), 'draw: 5C', 'need: clubs']);
    assert.deepEqual(
      [state(next).phase, next.sheet('Reed').at, trip(next).cards],
      ['between', 'the road to Three Myland', 6],
    );
    assert.equal(play(next, ['arrive: Narluga']).sheet('Narluga').at, 'the road to Three Myland');
  });

  it('ends when its last traveler dies, or when it is abandoned', () => {
    assert.deepEqual(
      state(play(onRoad(), ['{adjust: Narluga, scars: 5}', '{adjust: Reed, scars: 5}', ...nextTurn])).journeys,
      { open: {}, returned: 0 },
    );
    assert.equal(play(onRoad(), ['travel: 5D', ...nextTurn, 'abandon-journey: three myland']).sheet('Reed').at, 'home');
  });

  it('carries on from the opening sheet, and can be adjusted', () => {
    const paper = (party) => ({ family: { journeys: { 'Three Myland': { party, days: 10, cards: 4 } } } });
    const memorySaga = play(unlocked(['journey'], paper(['reed'])), [
      newGame(),
      '{adjust: Three Myland, cards: 2, pace: hard}',
    ]);
    assert.deepEqual(
      [trip(memorySaga).traveled, trip(memorySaga).cards, trip(memorySaga).pace, memorySaga.sheet('Reed').at],
      [9, 2, 'hard', 'the road to Three Myland'],
    );
    assert.match(faults(play(unlocked(['journey'], paper(['Read'])))), /party: .*Did you mean "Reed"/);
  });
});

describe('the destination', () => {
  const homeAgain = ['encounter: Narluga', 'travel: 2C', 'travel: AH'];

  it('is reached on the ace of hearts, and needs no more draws', () => {
    assert.equal(heard(arrived(), 'journey-arrived').destination, 'Three Myland');
    assert.equal(
      play(arrived(), ['other: the king', ...nextTurn, 'encounter: Narluga', 'other: his cook']).table.encounter.place,
      'Three Myland',
    );
  });

  it('is as far from home as it was on the way out, stages included', () => {
    const onward = play(arrived(), [
      ...nextTurn,
      '{journey: The Sea, days: 2}',
      'encounter: Narluga',
      'travel: 2C',
      'travel: 3C',
      'travel: AH',
    ]);
    assert.equal(state(play(onward, [...nextTurn, 'pass', 'journey: home'])).journeys.open['The Sea'].days, 3);
  });

  it('is returned from by a second journey', () => {
    const back = play(arrived(), [...nextTurn, 'journey: home', ...homeAgain]);
    const { destination, days, party } = heard(back, 'journey-returned');
    assert.deepEqual(
      { destination, days, party },
      { destination: 'Three Myland', days: 1, party: ['Reed', 'Narluga'] },
    );
    assert.deepEqual(
      [state(back).journeys, back.sheet('Reed').at, back.table.encounter.place],
      [{ open: {}, returned: 1 }, 'home', 'home'],
    );
  });

  it('is not returned from by turning back', () => {
    const back = play(onRoad(), ['travel: 5D', ...nextTurn, 'journey: home', ...homeAgain]);
    assert.deepEqual([state(back).journeys.returned, back.sheet('Reed').at], [0, 'home']);
  });
});
