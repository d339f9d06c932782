import assert from 'node:assert/strict';
import { othersNeed } from '../../../../src/engine/fifth-world/core/other';
import { whoseTurn } from '../../../../src/engine/fifth-world/core/turns';
import { play, refuses, saltmarsh, setup, verbsOffered } from '../../../play';

const ready = play(saltmarsh(), setup);
const atHome = play(ready, ['encounter: Reed']);
const atMystery = play(ready, ['pass', 'encounter: Narluga']);
const inGarden = play(atHome, ['close', '{move: 7D, with: [Heron]}', 'pass', 'encounter: Heron']);
const held = ({ table }) => Object.fromEntries(table.row.map(({ place, awareness }) => [place, awareness]));

describe('starting an encounter', () => {
  it('goes by turns', () => {
    refuses(ready, ['encounter: Heron'], /It is Reed's turn/);
    refuses(atHome, ['encounter: Narluga'], /still open/);
  });

  it("asks a place's question at its first encounter only, and none at home", () => {
    assert.ok(verbsOffered(atMystery).includes('describe'));
    refuses(atHome, ['describe: Smoke.'], /no opening question/);
    refuses(atMystery, ['close', 'stay', 'pass', 'pass', 'encounter: Narluga', 'describe'], /no opening question/);
  });

  it('turns up the face-down person, who stays, and deals another afterwards', () => {
    const met = play(atMystery, ['{other: A whale, card: random}']);
    const { card } = met.table.encounter.other;
    assert.deepEqual([met.table.row[2].faceDown, met.table.persons[0].card], [false, card]);
    const again = play(met, ['close', 'stay', 'pass', 'pass', 'encounter: Narluga', 'other: a whale']);
    assert.deepEqual([again.table.row[2].faceDown, again.table.encounter.other.card], [true, card]);
    refuses(atMystery, ['{other: A twin, card: JH}'], /already out/);
  });

  it('meets another character only where she is, played by her own player', () => {
    assert.equal(play(atHome, ['other: heron']).table.encounter.other.playedBy, 'South');
    refuses(atHome, ['other: Narluga'], /is at the Ancient Mystery/);
    refuses(atHome, ['other: Reed'], /a part of Reed/);
    refuses(atHome, ['{other: Heron, played-by: East}'], /own player/);
    refuses(atHome, ['{other: A gull, played-by: North}'], /any other player/);
  });
});

describe('gathering', () => {
  const spent = play(inGarden, ['difficult', 'pay: Reed', 'difficult', 'pay: Reed']);

  it('takes no more than she can hold, or than the place has', () => {
    assert.equal(play(spent, ['gather: Reed']).sheet('Reed').awareness, 5);
    assert.equal(held(play(spent, ['{gather: Reed, take: 1}']))['7D'], 2);
    refuses(spent, ['{gather: Reed, take: 3}'], /room for only 2/);
    refuses(
      spent,
      ['{adjust: 7D, awareness: 1}', '{gather: Reed, take: 2}'],
      /Only 1 moment of awareness can be gathered/,
    );
    refuses(spent, ['gather: Narluga'], /Only Reed or Heron/);
  });

  it("pays an ancestor's offering first", () => {
    const offered = play(spent, ['{gather: Reed, offering: true, take: 3}']);
    assert.deepEqual([offered.sheet('Reed').awareness, held(offered)['7D']], [5, 0]);
    refuses(atMystery, ['{gather: Narluga, offering: true}'], /no ancestor/);
  });

  it('is only a meal at home', () => {
    const hungry = play(atHome, ['difficult', 'pay: Heron']);
    assert.equal(play(hungry, ['meal: {Heron: 1}']).sheet('Heron').awareness, 5);
    refuses(hungry, ['gather: Heron'], /meal/);
    refuses(hungry, ['meal: {Reed: 1}'], /full/);
    refuses(spent, ['meal: {Reed: 1}'], /only be done at home/);
  });
});

describe('questions', () => {
  it('costs one for the question of the example on p. 42', () => {
    const asked = play(atMystery, [
      'other: Mandrake',
      '{ask: What do you wish I would do?, answer: Become my apprentice.}',
    ]);
    assert.equal(asked.sheet('Narluga').awareness, 4);
    assert.equal(asked.table.encounter.appeal, undefined);
  });

  it('adds her value, and a true name while she is there', () => {
    play(atHome, ['ask: Where do your loyalties lie?', '{ask: what pains you, by: Heron}']);
    play(inGarden, ['ask: What must you protect?']);
    refuses(atHome, ['ask: What must you protect?'], /not on Reed's list/);
    refuses(atMystery, ['ask: What do you wish you knew about the past?'], /not on Narluga's list/);
    refuses(atHome, ['ask: What pains you?'], /The Open Fire or Reed Planting/);
  });

  it('marks a custom until an offering at home renews it', () => {
    const borrow = '{ask: What pains you?, custom: The Open Fire}';
    refuses(atHome, [borrow, borrow], /is marked/);
    refuses(atHome, ['{ask: What pains you?, custom: Tide Court}'], /What do you deserve/);
    assert.equal(play(atHome, [borrow, 'offer: The Open Fire', borrow]).sheet('Reed').awareness, 2);
    refuses(atHome, ['offer: Tide Court'], /not marked/);
    const free = { ...saltmarsh(), 'house-rules': { 'free-custom-questions': true } };
    assert.equal(play(free, [...setup, 'encounter: Reed', borrow]).sheet('Reed').awareness, 5);
  });
});

describe('ritual phrases', () => {
  it('plays the dive of the example on p. 39', () => {
    const dive = play(atMystery, [
      '{adjust: Narluga, awareness: 2}',
      'dangerous',
      'pay: Narluga',
      'very: dangerous',
      '{gamble: black, drew: hearts}',
      'pay: Narluga',
    ]);
    refuses(dive, ['pay: Narluga'], /no awareness to spend\. Narluga can take a scar/);
    const { sheet, table } = play(dive, ['scar: Narluga']);
    assert.deepEqual([sheet('Narluga').awareness, sheet('Narluga').scars, table.encounter.challenges], [0, 1, []]);
  });

  it('lets a companion pay each part of something very difficult', () => {
    const { sheet, table } = play(atHome, ['difficult', 'very: difficult', 'pay: Heron', 'pay: Reed']);
    assert.deepEqual([sheet('Heron').awareness, sheet('Reed').awareness, table.encounter.helpers], [4, 4, ['Heron']]);
    refuses(atHome, ['difficult', 'pay: Narluga'], /not at home/);
  });

  it('frees a won gamble, and repeats the choice after a lost one', () => {
    const staked = play(atHome, ['dangerous', 'pay: Reed', 'very: dangerous']);
    assert.equal(play(staked, ['{gamble: red, drew: diamonds}', 'close']).sheet('Reed').awareness, 4);
    refuses(staked, ['{gamble: red, drew: clubs}', 'gamble: red'], /risk comes first/);
    refuses(staked, ['{gamble: red, drew: clubs}', 'pay: Reed', 'close'], /danger is still open/);
    refuses(atHome, ['dangerous', 'gamble: red'], /only answers/);
  });

  it('gives up a whole difficult action, and never a danger', () => {
    assert.equal(play(atHome, ['difficult', 'very: difficult', 'relent', 'close']).sheet('Reed').awareness, 5);
    refuses(atHome, ['dangerous', 'relent'], /Only a difficult/);
    refuses(atHome, ['difficult', 'scar: Reed'], /only answers a danger/);
    refuses(atHome, ['dangerous', 'scar: Heron'], /Reed's/);
    refuses(atHome, ['difficult', 'very: difficult', 'very: difficult'], /only once/);
  });

  it('checks who speaks, as far as there are speakers', () => {
    refuses(atHome, ['{difficult: , by: North}'], /any other player/);
    refuses(atHome, ['{difficult: , by: Heron}', '{very: difficult, by: South}'], /third player/);
    play(ready, ['leave: Narluga', 'encounter: Reed', '{difficult: , by: Heron}', '{very: difficult, by: Heron}']);
    play(ready, ['leave: Narluga', 'leave: Heron', 'encounter: Reed', '{difficult: , by: Reed}']);
  });

  it('cuts awareness with a scar, and takes her out of play at five', () => {
    assert.equal(play(atHome, ['dangerous', 'scar: Reed']).sheet('Reed').awareness, 4);
    const gone = play(atHome, [
      '{adjust: Reed, scars: 4}',
      'dangerous',
      'very: dangerous',
      'scar: Reed',
      'close',
      'stay',
      'pass',
      'pass',
    ]);
    assert.deepEqual([gone.table.round, whoseTurn(gone.table)], [2, 'Narluga']);
  });
});

describe('the appeal', () => {
  const met = play(atHome, ['other: A gull']);
  const missed = play(met, ['{appeal: mind, drew: hearts}']);

  it('turns up the need that her player peeked at, once', () => {
    assert.equal(play(met, ['appeal: body']).table.encounter.appeal.need, othersNeed(met.table));
    refuses(met, ['{appeal: body, drew: diamonds}', 'appeal: body'], /has had its appeal/);
    refuses(atHome, ['appeal: body'], /no Other/);
  });

  it('succeeds on the suit, or on the colour if someone pays', () => {
    const outcome = (moves) => play(met, moves).table.encounter.appeal.outcome;
    assert.equal(outcome(['{appeal: spirit, drew: clubs}']), 'succeeded');
    assert.equal(outcome(['{appeal: body, drew: hearts}', 'pay: Heron']), 'succeeded');
    assert.equal(outcome(['{appeal: body, drew: hearts}', 'setback: tasked']), 'failed');
    refuses(missed, ['pay: Reed'], /nothing to pay for/);
    refuses(missed, ['close'], /chooses a setback/);
  });

  it('has five setbacks', () => {
    for (const setback of ['offended', 'tasked'])
      assert.equal(play(missed, [{ setback }, 'close']).sheet('Reed').awareness, 5);
    assert.equal(play(missed, ['setback: strained']).sheet('Reed').awareness, 4);
    assert.equal(play(missed, ['setback: imperiled', 'very: dangerous']).table.encounter.challenges.length, 2);
    const lost = play(missed, ['setback: lost', 'close']);
    refuses(lost, ['stay'], /is lost/);
    refuses(lost, ['move: 5C'], /is lost/);
    refuses(lost, ['move: Far-Spout'], /cannot call/);
    const found = play(lost, ['{move: , with: [Heron]}']);
    assert.equal(found.sheet('Heron').at, found.table.row[4].place);
  });
});

describe('ending an encounter', () => {
  it('adds one awareness to each place, two with an ancestor, and a new place arrives empty', () => {
    assert.deepEqual(held(play(atHome, ['close', 'move: 2H'])), { home: 2, '5C': 2, '3S': 2, '7D': 3, '2H': 1 });
  });

  it('takes companions from her place, and one secondary character each', () => {
    const closed = play(atHome, ['{other: A gull, card: QS}', 'close']);
    assert.equal(play(closed, ['{move: 5C, bring: A gull}']).table.persons[0].at, '5C');
    refuses(closed, ['{move: 5C, with: [Narluga]}'], /not at home/);
    refuses(closed, ['{move: 5C, bring: [A gull, A dog]}'], /one person at most/);
    refuses(closed, ['move: home'], /"stay"/);
  });

  it('deals face-down persons from home onward, while they last', () => {
    const turn = (card, index) => [`encounter: ${['Reed', 'Narluga', 'Heron'][index % 3]}`, 'close', `move: ${card}`];
    const cards = ['2C', '3C', '4C', '6C', '7C', '8C', '9C', '10C'];
    const { table } = play(ready, ['extend', ...cards.flatMap(turn)]);
    assert.deepEqual(
      table.row.map(({ faceDown }) => faceDown),
      [...Array(11).fill(true), false],
    );
  });
});
