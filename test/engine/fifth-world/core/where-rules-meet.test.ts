import assert from 'node:assert/strict';
import { parse } from 'yaml';
import { offers } from '../../../../src/engine/kernel/offers';
import { play, refuses, saltmarsh, setup, verbsOffered } from '../../../play';

const ready = play(saltmarsh(), setup);
const atHome = play(ready, ['encounter: Reed', 'other: A gull']);
const read = (yaml) => parse(yaml, { schema: 'failsafe' });
const offered = ({ position }, verb) => offers(position).flatMap(({ move }) => (verb in move ? move[verb] : []));
const faults = ({ problems }) => problems.map(({ severity, message }) => `${severity}: ${message}`).join('\n');

/** The saga with these moves written into its last game by hand. */
function written(start, moves) {
  const saga = JSON.parse(JSON.stringify(start.saga));
  saga.games.at(-1).play.push(...moves.map(read));
  return play(saga);
}

describe('an action that is both difficult and dangerous', () => {
  it('is given up whole, whichever phrase came first', () => {
    for (const phrases of [
      ['difficult', 'dangerous', 'very: dangerous'],
      ['dangerous', 'very: dangerous', 'difficult'],
      ['difficult', 'pay: Heron', 'dangerous', 'difficult'],
    ]) {
      assert.ok(verbsOffered(play(atHome, phrases)).includes('relent'));
      const relented = play(atHome, [...phrases, 'relent']);
      assert.deepEqual(
        verbsOffered(relented).filter((verb) => ['pay', 'scar', 'gamble', 'very'].includes(verb)),
        [],
      );
      assert.equal(play(relented, ['close']).sheet('Reed').awareness, 5);
    }
  });

  it('leaves nothing in the way of the next action', () => {
    const { sheet } = play(atHome, ['difficult', 'dangerous', 'relent', 'difficult', 'pay: Reed', 'close']);
    assert.equal(sheet('Reed').awareness, 4);
    refuses(atHome, ['difficult', 'dangerous', 'relent', 'scar: Reed'], /danger ended/);
  });

  it("cannot be given up once its difficulty is paid, or to escape a setback's danger", () => {
    refuses(atHome, ['difficult', 'dangerous', 'pay: Reed', 'relent'], /Only a difficult/);
    refuses(atHome, ['{appeal: heart, drew: clubs}', 'setback: imperiled', 'difficult', 'relent'], /Only a difficult/);
  });

  it('still plays in a file that went on to answer the danger', () => {
    for (const [moves, awareness, scars] of [
      [['scar: Reed'], 4, 1],
      [['very: dangerous', 'pay: Reed', '{gamble: red, drew: clubs}', 'scar: Reed', 'pay: Reed'], 3, 1],
      [['difficult', 'pay: Reed', 'relent'], 4, 0],
      [['difficult', 'scar: Reed', 'pay: Reed'], 3, 1],
    ] as const) {
      const saga = written(atHome, ['difficult', 'dangerous', 'relent', ...moves, 'close']);
      assert.deepEqual([saga.sheet('Reed').awareness, saga.sheet('Reed').scars], [awareness, scars]);
      assert.match(faults(saga), /^warning/);
      assert.doesNotMatch(faults(saga), /^error/m);
    }
  });

  it('lets a file hunt that counted two deeds and recorded nothing', () => {
    const deed = (kind) => [kind, `very: ${kind}`, 'pay: Reed', 'pay: Reed', 'say: Time passes.'];
    const bear = play(ready, ['encounter: Reed', '{other: A bear, form: animal}']);
    const ended = written(bear, [...deed('difficult'), ...deed('dangerous'), 'close', 'stay', 'adjourn', 'end']);
    const next = play(ended, setup.slice(0, 4));
    refuses(next, ['{hunt: Tusk, card: QS}'], /still locked/);
    assert.match(faults(written(next, ['{hunt: Tusk, card: QS}'])), /^warning: .*game 1 had two separate ones[^\n]*$/);
  });
});

describe('paying for someone else', () => {
  const empty = play(atHome, ['{adjust: Reed, awareness: 0}']);
  const question = 'ask: Where do your loyalties lie?';

  it("pays for a question from the asker's own list, once", () => {
    refuses(empty, [question], /offer to pay/);
    assert.deepEqual(offered(empty, 'cover'), ['Heron']);
    for (const offer of ['cover: Heron', 'pay: Heron']) {
      assert.ok(offered(play(empty, [offer]), 'ask').includes('Where do your loyalties lie?'));
      const { sheet, table } = play(empty, [offer, question]);
      assert.deepEqual([sheet('Heron').awareness, table.encounter.helpers], [4, ['Heron']]);
      refuses(empty, [offer, question, question], /no awareness/);
    }
  });

  it('lets the main character pay for a companion', () => {
    const { sheet } = play(atHome, ['{cover: Reed, for: Heron}', '{ask: What pains you?, by: Heron}']);
    assert.deepEqual([sheet('Reed').awareness, sheet('Heron').awareness], [4, 5]);
  });

  it('takes the same place, and awareness that is still there', () => {
    refuses(empty, ['{cover: Narluga, for: Reed}'], /same place/);
    refuses(empty, ['{cover: Reed, for: Heron}'], /no awareness to spare/);
    refuses(empty, ['cover: Heron', '{adjust: Heron, awareness: 0}', question], /no awareness/);
  });

  it('covers no loss, and lapses with the turn', () => {
    const strained = play(atHome, ['cover: Heron', '{appeal: heart, drew: clubs}', 'setback: strained']);
    const later = play(strained, [
      'close',
      'stay',
      'pass',
      'encounter: Heron',
      '{ask: What have I overlooked?, by: Reed}',
    ]);
    assert.deepEqual([later.sheet('Reed').awareness, later.sheet('Heron').awareness], [3, 5]);
  });

  it("makes no room when it pays for an ancestor's offering", () => {
    const inGarden = play(atHome, ['close', '{move: 7D, with: [Heron]}', 'pass', 'encounter: Heron']);
    const moves = ['{adjust: Reed, awareness: 4}', '{cover: Heron, for: Reed}'];
    refuses(inGarden, [...moves, '{gather: Reed, offering: true, take: 2}'], /room for only 1/);
    const { sheet } = play(inGarden, [...moves, '{gather: Reed, offering: true}']);
    assert.deepEqual([sheet('Reed').awareness, sheet('Heron').awareness], [5, 4]);
  });
});

describe('who is alive, present and able', () => {
  const inCrisis = (suit, moves) =>
    play(
      read(`{fifth: 1, seed: s, family: {bundles: [crisis], marks: {${suit}: 2}}, characters: {
        Wren: {player: Ann, card: JH, age: 2, scars: 4, knowledge: {Ash: {clubs: [a], hearts: [b], diamonds: [c], spades: [d]}}}}}`),
      ['{game: One, rounds: 1, cast: [Wren]}', 'draw: 7D', `need: ${suit}`, ...moves],
    );

  it('does not meet a person where she is not, except in a file', () => {
    const moves = ['encounter: Reed', '{other: Ash, card: QD}', 'close', 'stay', 'encounter: Narluga'];
    refuses(ready, [...moves, 'other: ash'], /is at home, not at the Ancient Mystery/);
    const saga = written(play(ready, moves), ['other: Ash']);
    assert.match(faults(saga), /^warning: Ash is at home/);
    assert.equal(saga.table.encounter.other.name, 'Ash');
  });

  it('does not invite, meet or take help from the missing', () => {
    const turn = ['{begin: Wren, at: 7D}', 'encounter: Wren'];
    const lost = inCrisis('spades', [
      'crisis: The Monster',
      ...turn,
      'close',
      'stay',
      'stalking: spades',
      'vanish: Ash',
    ]);
    const next = play(lost, ['end', '{game: Two, cast: [Wren]}', 'draw: 7D']);
    assert.deepEqual(offered(next, 'invite'), []);
    refuses(next, ['{invite: Ash, by: Wren, card: KC}'], /Ash is missing/);
    refuses(next, ['need: hearts', ...turn, 'other: Ash'], /Ash is missing/);
    refuses(next, ['need: hearts', ...turn, 'ask: What have I overlooked?', 'aid: Ash'], /Ash is missing/);
  });

  it('does not meet the dead', () => {
    const bereaved = play(ready, ['{adjust: Narluga, scars: 5}', 'adjourn', 'end', '{game: Two, cast: [Reed]}']);
    const met = ['draw: 7D', 'need: hearts', '{begin: Reed, at: 7D}', 'encounter: Reed'];
    refuses(bereaved, [...met, 'other: Narluga'], /passed out of the story/);
    play(bereaved, [...met, "other: Narluga's ghost"]);
  });

  it('passes the turn of someone who can hold no awareness', () => {
    const sick = inCrisis('diamonds', ['crisis: The Sickness', 'sicken: Wren', 'sicken: Ash', '{begin: Wren, at: 7D}']);
    assert.deepEqual([offered(sick, 'encounter'), offered(sick, 'pass')], [[], ['']]);
    refuses(sick, ['encounter: Wren'], /cannot affect the world for now\. Pass the turn/);
    const playedOn = written(sick, ['encounter: Wren', 'other: A thrush']);
    assert.match(faults(playedOn), /^warning/);
    refuses(playedOn, ['appeal: heart'], /cannot affect the world/);
  });

  it('counts a player once toward milestones when her character is replaced', () => {
    const sheets = read(`{fifth: 1, seed: s, characters: {
      Wren: {player: Ann, card: JH, age: 2, scars: 4}, Fern: {player: Ann, card: JS, age: 2}, Alder: {player: Bo, card: KD, age: 5}}}`);
    const { table } = play(sheets, [
      ...['{game: One, rounds: 1, cast: [Wren, Alder]}', 'draw: 7D', 'draw: 3S', 'need: hearts'],
      ...['{begin: Wren, at: 7D}', '{begin: Alder, at: 7D}', 'encounter: Wren', 'dangerous', 'scar: Wren', 'close'],
      ...['stay', '{arrive: Fern, at: 7D}', 'encounter: Alder', 'difficult', 'pay: Fern', 'close', 'move: 2H'],
      ...['pass', 'end'],
    ]);
    assert.deepEqual(table.milestones, ['Welcome to the Fifth World', 'Getting Things Done', 'Wanderlust']);
  });
});

describe("a native name that is written before the family's history", () => {
  const drawn = play(read('{fifth: 1, seed: s}'), [
    ...['{native: 7D, as: Onondaga}', '{settle: rural, players: [Ann]}', 'push: right'],
    ...['{adopt: One, value: honor}', '{adopt: Two, value: honor}', 'explore: 7D'],
  ]);

  it('stays, and the place gains its ancestor', () => {
    assert.deepEqual(offered(drawn, 'discover'), ['Onondaga']);
    const reread = play(play(drawn, ['{discover: Onondaga, ancestor: Jay}']).saga);
    assert.deepEqual(
      [faults(reread), reread.table.family.places.get('7D')],
      ['', { name: 'Onondaga', ancestor: 'Jay' }],
    );
    refuses(drawn, ['discover: Elsewhere'], /native name, Onondaga/);
  });
});
