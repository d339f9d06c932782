import assert from 'node:assert/strict';
import { play, refuses } from '../../../play';
import {
  beginAt,
  draws,
  endGame,
  faults,
  gameAt,
  heard,
  known,
  knownWell,
  labels,
  lastMove,
  newGame,
  state,
  unlocked,
  won,
} from '../bundle-play';
import { unseenPersons } from '../../../../src/engine/fifth-world/core/row';
import { huntOf } from '../../../../src/engine/fifth-world/hunt/sheet';

const declare = '{hunt: Old Tusk, card: KD}';
const sheets = (prey?, more = {}) =>
  unlocked(['hunt'], { Reed: { knowledge: prey ? { 'Old Tusk': prey } : {} }, ...more });
const declared = (prey?, at = '7D') =>
  play(sheets(prey), [newGame(), declare, ...draws, ...beginAt(at, 'home'), 'encounter: Reed']);
const tracked = (prey?) => play(declared(prey), ['{seek: Old Tusk, drew: diamonds}']);
const ruledOut = (prey) => (prey ? { 'ruled-out': prey === known ? ['clubs'] : ['clubs', 'spades'] } : {});
const read = (prey?) => play(tracked(prey), [{ other: 'Old Tusk', ...ruledOut(prey) }, won, 'close']);
const found = (prey?) => play(read(prey), ['{follow: 2H, drew: hearts}']);
const faced = (prey?) => play(found(prey), ['pass', 'pass', 'encounter: Reed', 'other: Old Tusk']);
const hunt = (memorySaga) => state(memorySaga).hunts.open['Old Tusk'];

describe('a hunt', () => {
  it('is refused while locked, and brings Knowledge with it', () => {
    refuses(unlocked(['knowledge']), [newGame(), declare], /The Hunt Begins/);
    assert.ok(state(declared()).bundles.includes('knowledge'));
  });

  it("is declared at setup, any number of times, and sets the prey's card aside", () => {
    const two = play(sheets(), [newGame(), declare, '{hunt: Grey Fin, card: QS}']);
    assert.equal(heard(two, 'hunt-declared').prey, 'Grey Fin');
    assert.deepEqual(
      unseenPersons(two.table).filter((card) => ['KD', 'QS'].includes(card)),
      [],
    );
    refuses(two, ['{hunt: Third, card: KD}'], /already on the table/);
    refuses(two, ['{hunt: old tusk, card: JC}'], /already hunted/);
    refuses(two, ['{hunt: Heron, card: JC}'], /need not be tracked/);
    refuses(sheets(known), [newGame(), declare, '{invite: Old Tusk, by: Reed, card: JC}'], /found by her trail/);
    refuses(sheets(), [...gameAt('7D'), declare], /belongs to the setup/);
  });

  it("picks up the trail on the place's suit", () => {
    assert.deepEqual(hunt(tracked()), { card: 'KD', stage: 'tracked', at: '7D' });
    assert.equal(hunt(play(declared(), ['{seek: Old Tusk, drew: hearts}'])).stage, 'sought');
  });

  it('looks once in an encounter, before the Other, away from home, while the marker is on the prey', () => {
    refuses(declared(), ['{seek: Old Tusk, drew: hearts}', 'seek: Old Tusk'], /looked for in this encounter/);
    refuses(declared(), ['other: a gull', 'seek: Old Tusk'], /before the Other/);
    refuses(declared(undefined, 'home'), ['seek: Old Tusk'], /No trail is found at home/);
    refuses(tracked(), ['close', 'stay', 'encounter: Narluga', 'seek: Old Tusk'], /found already/);
  });

  it('meets her tracks only at the marker', () => {
    assert.ok(labels(tracked(), 'other').includes('Read the tracks of Old Tusk'));
    refuses(declared(), ['other: Old Tusk'], /Nobody has found the trail/);
    refuses(
      tracked(),
      ['close', 'stay', 'pass', 'encounter: Heron', 'other: Old Tusk'],
      /only at Beans-Climb-the-Mast/,
    );
  });

  it('must follow a successful appeal to a place drawn at random', () => {
    refuses(read(), ['stay'], /follows the trail of Old Tusk/);
    refuses(read(), ['move: 9H'], /follows the trail/);
    refuses(read(), ['follow: 5C'], /not in the row/);
    refuses(tracked(), ['other: Old Tusk', 'close', 'follow'], /after a successful appeal/);
    assert.deepEqual(Object.keys(lastMove(play(read(), ['follow']))), ['follow', 'drew']);
  });

  it('takes companions and their guests along, and the marker too on a miss', () => {
    const on = play(read(), ['{follow: 2H, with: [Narluga], bring: [Ash, Elm], drew: clubs}']);
    assert.deepEqual(
      [hunt(on).at, on.sheet('Narluga').at, on.table.persons.length, state(on).turn],
      ['2H', '2H', 2, 'Narluga'],
    );
    refuses(read(), ['{follow: 2H, with: [Heron]}'], /Heron is at home/);
    refuses(read(), ['{follow: 2H, bring: [Ash, Elm]}'], /one person at most/);
  });

  it("finds the prey on the new place's suit", () => {
    const memorySaga = found(knownWell);
    assert.deepEqual(heard(memorySaga, 'prey-found'), { prey: 'Old Tusk', who: 'Reed', knownWell: true, place: '2H' });
    assert.deepEqual(
      [memorySaga.table.persons, memorySaga.table.aside],
      [[{ name: 'Old Tusk', card: 'KD', at: '2H' }], []],
    );
  });

  it('resolves in an encounter with prey that she knows', () => {
    const over = play(faced(known), ['resolve-hunt: Old Tusk']);
    assert.deepEqual(heard(over, 'hunt-succeeded'), { prey: 'Old Tusk', who: 'Reed', knownWell: false });
    assert.deepEqual(state(over).hunts, { open: {}, succeeded: 1 });
    refuses(tracked(known), ['other: Old Tusk', 'resolve-hunt: Old Tusk'], /the prey herself/);
    refuses(faced(known), ['dangerous', 'resolve-hunt: Old Tusk'], /danger is still open/);
  });

  it('goes on when she does not know the prey, who escapes', () => {
    refuses(faced(), ['resolve-hunt: Old Tusk'], /does not know Old Tusk yet/);
    const escaped = play(faced(), [won, 'close', 'stay']);
    assert.deepEqual([hunt(escaped), escaped.table.persons], [{ card: 'KD', stage: 'tracked', at: '2H' }, []]);
  });

  it('can be made to need knowing her well', () => {
    const memorySaga = faced(known);
    Object.assign(huntOf(memorySaga.table, 'Old Tusk') ?? {}, { mustKnowWell: true });
    assert.match(memorySaga.play({ 'resolve-hunt': 'Old Tusk' })['refused'].message, /well yet/);
  });

  it('carries its trail to a later game, where the place joins the row', () => {
    const next = play(read(), ['{follow: 2H, drew: clubs}', ...endGame, newGame()]);
    refuses(next, [...draws, ...beginAt('7D'), 'encounter: Reed', 'seek: Old Tusk'], /not part of this game/);
    const resumed = play(next, ['resume-hunt: Old Tusk', ...draws]);
    assert.deepEqual(
      [hunt(resumed), Object.keys(state(resumed).table)],
      [{ card: 'KD', stage: 'tracked', at: '2H' }, ['home', '2H', '5C', '3S', '7D']],
    );
    refuses(resumed, ['resume-hunt: Old Tusk'], /already on the table/);
  });

  it('ends with the game if it has no trail, or when called off', () => {
    assert.deepEqual(state(play(declared(), ['close', 'stay', ...endGame])).hunts.open, {});
    assert.deepEqual(play(declared(), ['close', 'stay', 'abandon-hunt: Old Tusk']).table.aside, []);
  });

  it('carries on from the opening sheet, on another card if hers is taken', () => {
    const paper = sheets(undefined, { family: { hunts: { 'Old Tusk': { card: 'KC', trail: '4S' } } } });
    refuses(paper, [newGame(), 'resume-hunt: Old Tusk'], /already on the table/);
    assert.deepEqual(hunt(play(paper, [newGame(), '{resume-hunt: Old Tusk, card: KD}'])), {
      card: 'KD',
      stage: 'tracked',
      at: '4S',
    });
    assert.match(faults(play(sheets(undefined, { family: { hunts: { X: { card: 'KC' } } } }))), /"trail"/);
  });

  it('gives the prey another card when a late arrival holds hers', () => {
    const late = [
      newGame('Reed'),
      '{hunt: Old Tusk, card: KC}',
      'draw: 5C',
      'need: clubs',
      '{begin: Reed, at: 5C}',
      'arrive: Heron',
    ];
    const memorySaga = play(sheets(), late);
    assert.deepEqual([hunt(memorySaga).card, memorySaga.table.aside], ['JC', ['JC']]);
  });

  it('has its trail adjusted', () => {
    assert.deepEqual(hunt(play(found(), ['{adjust: Old Tusk, trail: 5C}'])), {
      card: 'KD',
      stage: 'tracked',
      at: '5C',
    });
    refuses(found(), ['{adjust: Old Tusk, trail: home}'], /Home holds no trail/);
  });
});
