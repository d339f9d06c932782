import assert from 'node:assert/strict';
import { endeavorsOf } from '../../../../src/engine/fifth-world/endeavors/sheet';
import { play, refuses } from '../../../play';
import { endGame, faults, gameAt, heard, lastMove, newGame, state, unlocked } from '../bundle-play';

const start = (more = {}) => play(unlocked(['endeavors'], more), gameAt('7D', 'home'));
const raft = '{endeavor: The Raft, scale: small, labor: {diamonds: 2, clubs: 1}}';
const working = () => play(start(), [raft, 'encounter: Reed', 'work: The Raft']);
const done = (memorySaga) => state(memorySaga).endeavors.open['The Raft'].done.diamonds;

describe('endeavors', () => {
  it('are refused while locked, with the milestone that unlocks them', () => {
    refuses(unlocked([]), [...gameAt('7D'), raft], /locked.*Getting Things Done/);
  });

  for (const [scale, labor] of Object.entries({ small: 3, medium: 5, large: 7, massive: 9, enormous: 11 })) {
    it(`take ${labor} labor when ${scale}`, () => {
      const memorySaga = play(start(), [{ endeavor: 'A', scale, labor: { clubs: labor } }]);
      assert.equal(heard(memorySaga, 'endeavor-started').labor.clubs, labor);
      refuses(
        start(),
        [{ endeavor: 'A', scale, labor: { clubs: labor - 1 } }],
        new RegExp(`takes ${labor} labor.*Add 1`),
      );
    });
  }

  it("play out Mimus's play (p. 49), across two games", () => {
    const sheets = unlocked(['endeavors'], { Mimus: { player: 'Wayne', card: 'QS', age: 3 } });
    const labor = (next) => ['encounter: Mimus', 'work: A new play', 'close', next];
    const opening = (at) => [newGame('Mimus'), `draw: ${at}`, 'need: hearts', `{begin: Mimus, at: ${at}}`];
    const first = play(sheets, [
      ...opening('5C'),
      '{endeavor: A new play, scale: medium, labor: {clubs: 1, hearts: 2, diamonds: 1, spades: 1}}',
      ...[...labor('move: 8H'), ...labor('stay'), ...labor('stay')],
    ]);
    assert.deepEqual(state(first).endeavors.open['A new play'].done, { clubs: 1, hearts: 2, diamonds: 0, spades: 0 });
    refuses(first, ['encounter: Mimus', 'work: A new play'], /no more emotional labor.*diamonds or spades/);

    const last = play(first, [...endGame, ...opening('9D'), ...labor('move: 10S'), ...labor('').slice(0, -1)]);
    assert.deepEqual(heard(last, 'endeavor-finished'), {
      name: 'A new play',
      scale: 'medium',
      labor: { clubs: 1, hearts: 2, diamonds: 1, spades: 1 },
      who: 'Mimus',
    });
    assert.deepEqual(state(last).endeavors, { open: {}, finished: 1 });
  });

  it('spread labor evenly when it is left open, and read suits as people type them', () => {
    assert.deepEqual(
      { ...lastMove(play(start(), ['{endeavor: A, scale: medium}'])).labor },
      { clubs: 2, hearts: 1, diamonds: 1, spades: 1 },
    );
    assert.equal(
      state(play(start(), ['{endeavor: A, scale: Small, labor: {♦: 3}}'])).endeavors.open.A.labor.diamonds,
      3,
    );
  });

  it('cannot share a name, and take any name', () => {
    refuses(start(), [raft, raft.replace('The Raft', 'the raft')], /already under way/);
    assert.ok(Object.hasOwn(state(play(start(), ['{endeavor: __proto__, scale: small}'])).endeavors.open, '__proto__'));
  });

  it('cannot be worked on at home', () =>
    refuses(start(), [raft, 'pass', 'pass', 'encounter: Heron', 'work: The Raft'], /No labor can be done at home/));

  it('get one labor from an encounter, at its start, from the main character', () => {
    refuses(working(), ['work: The Raft'], /one chance at labor/);
    refuses(start(), [raft, 'encounter: Reed', 'other: a gull', 'work: The Raft'], /before the Other/);
    refuses(start(), [raft, 'encounter: Reed', '{work: The Raft, by: Narluga}'], /Only Reed's player/);
  });

  it('mark a difficult labor once it is paid for, and not if she relents', () => {
    assert.equal(done(play(working(), ['difficult', 'other: a gull'])), 0);
    assert.equal(done(play(working(), ['difficult', 'other: a gull', 'pay: Reed'])), 1);
    assert.equal(done(play(working(), ['difficult', 'pay: Reed', 'very: difficult', 'relent', 'close'])), 0);
  });

  it('mark a dangerous labor even with a scar', () =>
    assert.equal(done(play(working(), ['dangerous', 'scar: Reed', 'close'])), 1));

  it('keep a labor when she relents from something later', () => {
    assert.equal(done(play(working(), ['other: a gull', 'difficult', 'relent', 'close'])), 1);
  });

  it('are counted when finished, and only the last few are kept', () => {
    const memorySaga = play(start(), Array(8).fill([raft, '{adjust: The Raft, done: {diamonds: 2, clubs: 1}}']).flat());
    const { count, latest } = endeavorsOf(memorySaga.table).finished;
    assert.deepEqual([count, latest.length], [8, 5]);
  });

  it('can be abandoned', () => {
    assert.deepEqual(state(play(working(), ['abandon-endeavor: the raft', 'close'])).endeavors, {
      open: {},
      finished: 0,
    });
  });

  it('can be adjusted by name', () => {
    assert.equal(done(play(start(), [raft, '{adjust: the raft, done: {diamonds: 2}}'])), 2);
    assert.ok(heard(play(start(), [raft, '{adjust: The Raft, done: {diamonds: 2, clubs: 1}}']), 'endeavor-finished'));
    refuses(start(), [raft, '{adjust: The Raft, done: {hearts: 1}}'], /only 0 labor in hearts/);
    refuses(start(), [raft, '{adjust: Reed, done: {clubs: 1}}'], /belongs to an endeavor/);
    refuses(start(), [raft, '{adjust: The Raft, rounds: 3}'], /no "rounds"/);
    refuses(start(), [raft, 'adjust: The Raft'], /adjusts nothing. Give "done"/);
    refuses(start(), [raft, '{adjust: The Rafd, done: {clubs: 1}}'], /Did you mean "The Raft"/);
  });

  it('carry on from the opening sheet', () => {
    const sheet = (raft) => ({ family: { endeavors: { 'The Raft': raft } } });
    assert.equal(done(start(sheet({ labor: { diamonds: 3 }, done: { diamonds: 2 } }))), 2);
    assert.match(faults(start(sheet({ labor: { diamonds: 4 } }))), /^family.endeavors.The Raft: .*takes 5 labor/);
  });
});
