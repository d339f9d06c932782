import assert from 'node:assert/strict';
import { play, refuses } from '../../../play';
import { faults, gameAt, heard, labels, lastMove, newGame, state, unlocked, won } from '../bundle-play';
import { giveVerifiedClue, openMystery } from '../../../../src/engine/fifth-world/mystery/sheet';

const question = 'Who cut the nets?';
const withClues = (clues, more = {}, at = '7D') =>
  play(unlocked(['mystery'], { family: { mysteries: { [question]: { clues } } }, ...more }), gameAt(at));
const red = { text: 'A knife', color: 'red' };
const sound = { ...red, holds: true };
const clues = (memorySaga) => state(memorySaga).mysteries.open[question].clues;
const meetIt = ['encounter: Reed', { other: question }];

describe('a mystery', () => {
  it('is refused while locked', () =>
    refuses(unlocked([]), [...gameAt('7D'), { mystery: question }], /The Plot Thickens/));

  it('is declared at any time in a game, once', () => {
    const memorySaga = play(unlocked(['mystery']), [newGame(), { mystery: question, by: 'South' }]);
    assert.deepEqual(heard(memorySaga, 'mystery-declared'), { question, who: 'Heron' });
    refuses(memorySaga, ['mystery: who cut the nets'], /already open/);
  });

  describe('gets a clue', () => {
    const clueFrom = (other, at = '7D', clue = 'clue: A knife') =>
      clues(play(withClues([], {}, at), ['encounter: Reed', other, won, clue]))[0];

    it("in the colour of the Other's card", () => {
      assert.deepEqual(clueFrom('{other: Ash, card: KS}'), { text: 'A knife', color: 'black', from: 'Ash' });
      assert.equal(clueFrom('other: Narluga', '5C').color, 'red');
      refuses(withClues([]), ['encounter: Reed', 'other: Heron', won, '{clue: x, color: red}'], /card is black/);
    });

    it('in the colour of the place that implies an Other without a card', () =>
      assert.equal(clueFrom('other: a moth', '3S').color, 'black'));

    it('in either colour at home', () => {
      assert.equal(clueFrom('other: the family', 'home', '{clue: x, color: black}').color, 'black');
      refuses(withClues([], {}, 'home'), ['encounter: Reed', 'other: the family', won, 'clue: x'], /Choose a "color"/);
    });

    it('only from a successful appeal, and only one', () => {
      const met = play(withClues([]), ['encounter: Reed', 'other: a moth']);
      refuses(met, ['{appeal: mind, drew: hearts}', 'setback: tasked', 'clue: x'], /successful appeal/);
      refuses(met, [won, 'close', 'clue: x', 'clue: y'], /has given its clue/);
    });

    it('that must name its mystery when several are open', () => {
      const two = play(withClues([]), ['mystery: Why?', 'encounter: Reed', 'other: a moth', won]);
      refuses(two, ['clue: x'], /which mystery/);
      assert.equal(state(play(two, ['{clue: x, about: why}'])).mysteries.open['Why?'].clues.length, 1);
    });

    it('already verified from another bundle', () => {
      const memorySaga = withClues([sound, sound]);
      openMystery(memorySaga.table, question);
      giveVerifiedClue(memorySaga.table, question, 'Teeth');
      assert.equal(state(memorySaga).mysteries.open[question].ready, true);
    });
  });

  describe('has its clues verified', () => {
    it("for one awareness, as true on the clue's colour and otherwise false", () => {
      const memorySaga = play(withClues([red, red]), [
        '{verify: 1, by: Heron, drew: diamonds}',
        '{verify: 2, by: Heron, drew: clubs}',
      ]);
      assert.deepEqual(
        clues(memorySaga).map(({ holds }) => holds),
        [true, false],
      );
      assert.equal(memorySaga.sheet('Heron').awareness, 3);
    });

    it('by a card that is drawn and written down', () =>
      assert.match(lastMove(play(withClues([red]), ['{verify: 1, by: Reed}'])).drew, /s$/));

    it('only between encounters, once each, by someone with awareness', () => {
      refuses(withClues([red]), ['encounter: Reed', '{verify: 1, by: Reed}'], /between turns/);
      refuses(withClues([sound, red]), ['{verify: 1, by: Reed}'], /already verified. Verify clue 2/);
      refuses(withClues([red]), ['{verify: 2, by: Reed}'], /no clue 2/);
      refuses(withClues([red]), ['{adjust: Reed, awareness: 0}', '{verify: 1, by: Reed}'], /no awareness/);
    });
  });

  it('can be met only with three true clues, or any three verified by house rule', () => {
    const mixed = [sound, sound, { ...red, holds: false }];
    refuses(withClues(mixed), meetIt, /has 2 clues/);
    assert.ok(play(withClues(mixed, { houseRules: { 'false-clues-count': true } }), meetIt));
    assert.ok(heard(play(withClues([sound, sound, red]), ['{verify: 3, by: Reed, drew: hearts}']), 'mystery-ready'));
  });

  it('is solved for one awareness, after a successful appeal to it', () => {
    const ready = withClues([sound, sound, sound]);
    const solve = { solve: question, answer: 'A seal.' };
    assert.ok(labels(play(ready, ['encounter: Reed']), 'other').includes(`Meet the mystery: ${question}`));
    refuses(ready, ['encounter: Reed', 'other: a moth', won, solve], /in an encounter with it/);
    refuses(ready, [...meetIt, solve], /successful appeal/);
    refuses(ready, [...meetIt, won, '{adjust: Reed, awareness: 0}', solve], /no awareness/);
    const solved = play(ready, [...meetIt, won, solve]);
    assert.deepEqual(heard(solved, 'mystery-solved'), { question, answer: 'A seal.', who: 'Reed' });
    assert.deepEqual([solved.sheet('Reed').awareness, state(solved).mysteries], [4, { open: {}, solved: 1 }]);
  });

  it('can be adjusted and abandoned', () => {
    assert.equal(
      clues(play(withClues([red]), [{ adjust: question, 'clue-number': 1, verdict: 'true' }]))[0].holds,
      true,
    );
    refuses(withClues([red]), [{ adjust: question, 'clue-number': 2, verdict: 'sound' }], /has 1 clue/);
    assert.deepEqual(state(play(withClues([red]), [{ 'abandon-mystery': question }])).mysteries, {
      open: {},
      solved: 0,
    });
  });

  it('needs the colour of an unverified clue on the opening sheet', () =>
    assert.match(faults(withClues([{ text: 'x' }])), /clues.0: .*"color"/));
});
