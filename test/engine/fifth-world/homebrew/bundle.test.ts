import assert from 'node:assert/strict';
import { botPlay } from '../../../../src/engine/kernel/bot';
import { offers } from '../../../../src/engine/kernel/offers';
import { replaySaga } from '../../../../src/engine/kernel/replay-saga';
import { play, refuses, setup, verbsOffered } from '../../../play';
import { seasons, stateOf, using } from './brewing';

const start = using(seasons);
const inGarden = [...setup.map((move) => move.replace('Reed, at: home', 'Reed, at: 7D')), 'encounter: Reed'];
const round = [...setup, 'pass', 'pass', 'pass'];
const told = (memorySaga) => memorySaga.events.flatMap(({ says }) => says ?? []);

describe('a bundle stated as data', () => {
  it('pays for a move and changes the tracks of the family, a character and a place', () => {
    const memorySaga = play(start, [...inGarden, 'seasons/harvest']);
    const state = stateOf(memorySaga);
    assert.equal(state['seasons/stores'], 4);
    assert.deepEqual(state['seasons/fatigue'], { Reed: 1, Narluga: 0, Heron: 0 });
    assert.deepEqual(state['seasons/worn'], { '7D': 1 });
    assert.equal(memorySaga.sheet('Reed').awareness, 4);
  });

  it('refuses a move by its phase, its limit, its conditions and its costs', () => {
    refuses(start, [...setup, 'seasons/harvest'], /only be done during an encounter/);
    refuses(start, [...inGarden, 'seasons/harvest', 'seasons/harvest'], /once in each encounter/);
    refuses(start, [...setup, 'encounter: Reed', 'seasons/harvest'], /Only a place of diamonds/);
    refuses(start, [...setup, '{seasons/feast: Reed, portions: 3}'], /Stores stands at 2, and this takes 3/);
    refuses(start, [...inGarden, '{seasons/harvest: , by: Heron}'], /Heron is at home/);
  });

  it('reads its former verbs, and writes the current one', () => {
    const memorySaga = play(start, [...inGarden, 'years/reap']);
    assert.deepEqual(Object.keys(memorySaga.saga.games[0].play.at(-1)), ['seasons/harvest']);
    memorySaga.saga.games[0].play.splice(-1, 1, 'seasons/reap');
    assert.equal(stateOf(play(memorySaga))['seasons/stores'], 4);
  });

  it('holds up play for a draw that a reaction calls for, and writes the card down', () => {
    refuses(start, [...round, 'encounter: Reed'], /"seasons\/weather" must be played first. Draw a card: Weather./);
    assert.deepEqual(
      verbsOffered(play(start, round)).filter((verb) => !/say|prompt|veto|adjust|native/.test(verb)),
      ['seasons/weather'],
    );
    const drawn = play(start, [...round, 'seasons/weather', 'encounter: Reed']);
    assert.match(drawn.saga.games[0].play.at(-2)['seasons/weather'], /^(clubs|hearts|diamonds|spades)$/);
    const stormy = play(start, [...round, 'seasons/weather: Spades']);
    assert.deepEqual(told(stormy), ['A storm spoils the stores in spring.']);
    assert.equal(stateOf(stormy)['seasons/stores'], 1);
    refuses(start, [...setup, 'seasons/weather: clubs'], /when the rules call for it/);
  });

  it('gives one error for a draw that a hand-written file leaves out', () => {
    const { saga, library } = play(start, round);
    saga.games[0].play.push({ encounter: 'Reed' }, 'close', 'stay');
    const { problems, position } = replaySaga(saga, library);
    assert.equal(problems.length, 1);
    assert.deepEqual(position.table.acted, ['Reed']);
  });

  it('draws from a table with a move', () => {
    assert.equal(stateOf(play(start, [...inGarden, '{seasons/forage: , drew: 7h}']))['seasons/stores'], 3);
    assert.deepEqual(told(play(start, [...inGarden, '{seasons/forage: , drew: KS}'])), ['Nothing but KS.']);
  });

  it('forbids a built-in move', () => {
    refuses(start, [...inGarden, 'seasons/harvest', '{gather: Reed, take: 1}'], /^Reed is too tired to gather/);
  });

  it('lists a question while its condition holds', () => {
    play(start, [...inGarden, 'ask: What have you put by?']);
    refuses(start, [...inGarden, 'seasons/harvest', 'ask: What have you put by?'], /not on Reed's list/);
  });

  it('steps a track round, and resets one with each game', () => {
    const state = stateOf(play(start, [...inGarden, 'seasons/harvest', 'close', 'stay', 'adjourn', 'end', setup[0]]));
    assert.equal(state['seasons/season'], 'summer');
    assert.equal(state['seasons/fatigue'].Reed, 0);
    assert.equal(
      stateOf(play(start, [...setup, '{seasons/adjust: season, to: Winter}', 'adjourn', 'end']))['seasons/season'],
      'spring',
    );
  });

  it('lets the table correct a track, within its bounds', () => {
    assert.equal(
      stateOf(play(start, [...setup, '{seasons/adjust: fatigue, for: heron, to: 2}']))['seasons/fatigue'].Heron,
      2,
    );
    refuses(start, [...setup, '{seasons/adjust: stores, to: 7}'], /from 0 to 6/);
    refuses(start, [...setup, '{seasons/adjust: fatigue, to: 1}'], /Say whose/);
  });

  it('reaches a milestone by a condition and by the word of the table', () => {
    const harvested = play(start, [...inGarden, 'seasons/harvest', 'close', 'stay', 'adjourn']);
    assert.ok(offers(harvested.position).some(({ label }) => label === 'Did the family share with strangers? Yes'));
    assert.ok(!play(harvested, ['end']).table.milestones.includes('A Full Store'));
    assert.deepEqual(play(harvested, ['seasons/declare: Plenty', 'end']).table.milestones, [
      'Welcome to the Fifth World',
      'A Full Store',
    ]);
  });

  it('is played by bots, who use every move of it', () => {
    const memorySaga = play(start);
    const played = new Set([...botPlay(memorySaga, 16, 'seasons')].map(({ verb }) => verb));
    for (const verb of ['harvest', 'feast', 'forage', 'weather']) assert.ok(played.has(`seasons/${verb}`), verb);
    assert.deepEqual(
      replaySaga(memorySaga.saga, memorySaga.library).problems.filter(({ severity }) => severity === 'error'),
      [],
    );
  });
});
