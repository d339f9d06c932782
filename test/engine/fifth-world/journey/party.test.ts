import assert from 'node:assert/strict';
import { offers } from '../../../../src/engine/kernel/offers';
import { play, refuses, verbsOffered } from '../../../play';
import { beginAt, draws, endGame, known, newGame, state, unlocked, won } from '../bundle-play';

const road = 'the road to Far Bog';
const nextTurn = ['close', 'stay'];
const start = () =>
  play(unlocked(['journey', 'knowledge'], { Reed: { knowledge: { Ash: known } } }), [
    ...[newGame(), '{invite: Ash, by: Reed, card: KD}', ...draws, ...beginAt('7D', 'home')],
  ]);
const plan = (more = {}) => ({ journey: 'Far Bog', days: 1, party: ['Reed', 'Narluga'], ...more });
const arriving = (more = {}) => play(start(), [plan(more), 'encounter: Reed', 'travel: 2C', 'travel: AH']);
const there = (more = {}) => play(arriving(more), nextTurn);
const whereIs = ({ table }, who) => table.persons.flatMap(({ name, at }) => (name === who ? at : []));
const asked = (memorySaga, key, to) =>
  offers(memorySaga.position)
    .find(({ move }) => move.journey === to)
    ?.questions.find((question) => question.key === key)
    ?.options?.map(({ value }) => value);

describe('a rest at the destination', () => {
  const staying = () => play(there(), ['{adjust: Narluga, awareness: 0}', 'encounter: Narluga']);

  it('is offered, but not owed', () => {
    assert.deepEqual(
      verbsOffered(staying()).filter((verb) => ['other', 'travel', 'rest'].includes(verb)),
      ['other', 'rest'],
    );
    assert.equal(
      play(staying(), ['rest: 4S', 'divide: {Narluga: 4}', 'rest: 3C', 'close']).sheet('Narluga').awareness,
      4,
    );
  });

  it('brings an Other on a red card, and awareness after the appeal', () => {
    refuses(staying(), ['rest: 8H', 'rest'], /brought its encounter/);
    assert.equal(
      play(staying(), ['rest: 8H', 'other: a merchant', won, 'divide: {Narluga: 5}']).sheet('Narluga').awareness,
      5,
    );
  });

  it('comes before the Other, and not on the day of arrival', () => {
    refuses(staying(), ['other: the king', 'rest'], /before the Other/);
    refuses(arriving(), ['rest'], /next one starts/);
  });

  it('never runs out of cards', () => {
    const memorySaga = staying();
    for (let turn = 0; turn < 40; turn++) {
      assert.equal(memorySaga.play('rest').refused, undefined);
      for (const move of [...nextTurn, 'extend']) memorySaga.play(move);
      if (state(memorySaga).turn === 'Heron') memorySaga.play('pass');
      memorySaga.play({ encounter: state(memorySaga).turn });
    }
  });
});

describe('a secondary character on a journey', () => {
  for (const how of [{ bring: ['ash'] }, { party: ['Reed', 'Ash'] }]) {
    it(`comes along with ${JSON.stringify(how)}, and helps on the road`, () => {
      const helped = play(start(), [plan(how), 'encounter: Reed', 'travel: 5D', 'other: a storm', 'aid: Ash']);
      assert.deepEqual([whereIs(helped, 'Ash'), helped.sheet('Reed').awareness], [[road], 5]);
    });
  }

  it('is offered, and cannot help if she is left behind', () => {
    assert.deepEqual(asked(start(), 'bring', 'A distant land'), ['Ash']);
    refuses(start(), [plan(), 'encounter: Reed', 'travel: 5D', 'aid: Ash'], /not here/);
  });

  it('must be with a traveler, one for each', () => {
    refuses(start(), [plan({ party: ['Heron'], bring: ['Ash'] })], /Bring someone who is with the party/);
    refuses(start(), [plan({ bring: ['Ash', 'Elm', 'Oak'] })], /one person at most/);
    refuses(start(), [plan({ bring: ['Heron'] })], /goes under "party"/);
    refuses(start(), [plan({ party: ['Ash'] })], /needs a player's character/);
    refuses(start(), [plan({ party: ['Reed', 'Narlgua'] })], /Did you mean "Narluga"/);
  });

  it('is still along in the next game, and comes home with the party', () => {
    const next = play(there({ bring: ['Ash'] }), [...endGame, newGame('Reed'), 'draw: 5C', 'need: clubs']);
    assert.deepEqual(whereIs(next, 'Ash'), ['Far Bog']);
    assert.deepEqual(whereIs(play(next, ['journey: home', 'encounter: Reed', 'travel: 2C', 'travel: AH']), 'Ash'), [
      'home',
    ]);
  });

  it('joins the party when her own player arrives', () => {
    const alone = [newGame('Reed'), 'draw: 5C', 'need: clubs', '{begin: Reed, at: 5C}'];
    const late = play(unlocked(['journey']), [...alone, plan({ party: ['Reed'], bring: ['Heron'] }), 'arrive: Heron']);
    assert.deepEqual([late.sheet('Heron').at, late.table.persons], [road, []]);
  });
});

describe('a party that splits', () => {
  const goHome = { journey: 'home', party: ['Narluga'] };
  const parties = (memorySaga) =>
    Object.entries<Record<string, unknown>>(state(memorySaga).journeys.open).map(([to, { stage, party }]) => [
      to,
      stage,
      party,
    ]);

  it('is offered the choice of who goes', () => assert.deepEqual(asked(there(), 'party', 'home'), ['Reed', 'Narluga']));

  it('sends some home while the others stay', () => {
    const split = play(there({ bring: ['Ash'] }), [goHome]);
    assert.deepEqual(parties(split), [
      ['Far Bog', 'arrived', ['Reed']],
      ["Far Bog (Narluga's party)", 'homeward', ['Narluga']],
    ]);
    const back = play(split, ['encounter: Narluga', 'travel: 2C', 'travel: AH']);
    assert.deepEqual(
      [back.sheet('Narluga').at, back.sheet('Reed').at, whereIs(back, 'Ash'), state(back).journeys.returned],
      ['home', 'Far Bog', ['Far Bog'], 1],
    );
  });

  it('sends some onward, with whom they bring', () => {
    const split = play(there({ bring: ['Ash'] }), [{ journey: 'The Sea', days: 2, party: ['Reed'], bring: ['Ash'] }]);
    assert.deepEqual(
      [whereIs(split, 'Ash'), state(split).journeys.open['Far Bog'].companions],
      [['the road to The Sea'], []],
    );
  });

  it('may turn one traveler back on the road, and leaves the deck of the rest alone', () => {
    const split = play(start(), [plan({ days: 4 }), 'encounter: Reed', 'travel: 5D', ...nextTurn, goHome]);
    assert.deepEqual([state(split).journeys.open['Far Bog'].cards, split.sheet('Reed').at], [6, road]);
  });
});
