import assert from 'node:assert/strict';
import { valueOf } from '../../../src/engine/drifter/fate-deck';
import { fullDeck } from '../../../src/engine/kernel/cards';
import { play, refuses } from '../../play';
import { outcome, wilds, wolves } from './wilds';

const commune = (...drew) => ({ commune: 'Korrin', ...(drew.length && { drew }) });
const morale = (...drew) => ({ morale: 'Wolves', because: 'leader', drew });

describe('the Fate Deck', () => {
  it('counts a number at its face, and jack to ace as 11 to 14', () => {
    assert.deepEqual(['2C', '10H', 'JD', 'QS', 'KC', 'AH'].map(valueOf), [2, 10, 11, 12, 13, 14]);
  });

  it('keeps a drawn card out until a shuffle or the next game', () => {
    const drawn = play(wilds, [commune('2C', '3C')]);
    refuses(drawn, [commune('9H', 'three of clubs')], /three of clubs is already drawn/);
    play(drawn, ['shuffle', commune('9H', '3C')]);
    play(drawn, ['end', '{game: Two, cast: [Korrin]}', commune('9H', '3C')]);
    refuses(wilds, [commune('2C', '2c')], /only one two of clubs/);
    refuses(wilds, [commune('2C', '3C', '4C')], /two cards, not 3/);
  });

  it('deals all 54 cards once each, then shuffles itself', () => {
    const memorySaga = play(
      wilds,
      Array.from({ length: 27 }, (_, group) => ({ reaction: `Group ${group}` })),
    );
    const dealt = memorySaga.saga.games[0].play.flatMap(({ drew }) => drew ?? []);
    assert.deepEqual(dealt.toSorted(), fullDeck.toSorted());
    assert.deepEqual(memorySaga.table.drawn, []);
  });
});

describe('a reaction check', () => {
  const attitudeOf = (drew) => play(wolves, [{ reaction: 'wolves', drew }]).table.creatures.get('Wolves').attitude;

  it('reads the total against the chart', () => {
    const edges = ['2C 2H', '2C 6H', '2C 7H', '2C KH', '2C AH', '9C AH', '10C AH', 'AC AH'];
    const attitudes = ['hostile', 'may attack', 'indifferent', 'friendly'].flatMap((attitude) => [attitude, attitude]);
    assert.deepEqual(
      edges.map((pair) => attitudeOf(pair.split(' '))),
      attitudes,
    );
  });

  it('is settled by a Joker, the first if there are two', () => {
    assert.equal(attitudeOf(['AH', 'black joker']), 'hostile');
    assert.equal(attitudeOf(['2H', 'red joker']), 'friendly');
    assert.equal(attitudeOf(['red joker', 'black joker']), 'friendly');
    assert.equal(attitudeOf(['black joker', 'red joker']), 'hostile');
  });

  it('is made once, at the first meeting', () => {
    refuses(wolves, ['reaction: Wolves', 'reaction: Wolves'], /is drawn once/);
    assert.ok(play(wilds, ['reaction: A pedlar']).table.creatures.has('A pedlar'));
    refuses(wilds, ['reaction: Pell'], /already in the story/);
    play(wolves, ['reaction: Wolves', 'dismiss: Wolves', 'reaction: Wolves']);
  });
});

describe('a morale check', () => {
  const brokenBy = (...moves) => play(wolves, moves).table.creatures.get('Wolves').broken;
  const due = { morale: 'Wolves', drew: ['2C', '3C'] };

  it('falls due at half the HP, a downed leader or half the number, once for each', () => {
    for (const harm of [{ hp: 9 }, { killed: 2 }])
      refuses(wolves, [{ harm: 'Wolves', ...harm }, due], /Nothing on record/);
    for (const harm of [{ hp: 10 }, { leader: true }, { killed: 3 }]) {
      refuses(wolves, [{ harm: 'Wolves', ...harm }, due, { morale: 'Wolves' }], /Nothing on record/);
    }
    play(wolves, ['{harm: Wolves, hp: 10}', due, '{harm: Wolves, leader: true}', 'morale: Wolves']);
    refuses(wilds, ['meet: Rats', '{morale: Rats, because: losses}'], /Give its Morale score/);
  });

  it('breaks only above the Morale score', () => {
    assert.equal(brokenBy(morale('8C', '7C')), undefined);
    assert.equal(brokenBy(morale('9C', '7C')), 'flee');
  });

  it('lets an enemy fight on after it breaks, until it is beaten', () => {
    const fled = play(wolves, ['{harm: Wolves, hp: 10}', '{morale: Wolves, drew: [KS, 4D]}']);
    const again = ['{harm: Wolves, leader: true}', '{morale: Wolves, drew: [2S, 3D]}'];
    const brokenAfter = (moves) => play(fled, moves).table.creatures.get('Wolves').broken;
    assert.deepEqual([[], ['fight-on: Wolves'], again].map(brokenAfter), ['flee', undefined, undefined]);
    refuses(fled, ['{morale: Wolves, drew: [2S, 3D]}'], /Nothing on record shakes Wolves/);
    refuses(fled, ['{harm: Wolves, hp: 10}', 'fight-on: Wolves'], /fight is over/);
    refuses(wolves, ['fight-on: Wolves'], /has not broken/);
  });

  it('is flight if the black card is high, and surrender if the red is', () => {
    assert.deepEqual([brokenBy(morale('7H', 'KS')), brokenBy(morale('KD', '7C'))], ['flee', 'surrender']);
    assert.deepEqual([brokenBy(morale('9C', '9S')), brokenBy(morale('9H', '9D'))], ['flee', 'surrender']);
  });

  it('leaves a tie between colours to the Fateweaver, and waits', () => {
    assert.equal(brokenBy(morale('9C', '9H'), 'decide: surrender'), 'surrender');
    for (const move of [commune(), 'shuffle', 'end']) refuses(wolves, [morale('9C', '9H'), move], /not settled/);
    refuses(wolves, [morale('7C', '7H'), 'decide: flee'], /No morale check is tied/);
  });

  it('lets the Fateweaver value each Joker, which keeps its colour', () => {
    assert.equal(brokenBy(morale('red joker', '7C'), 'joker: 8'), undefined);
    assert.equal(brokenBy(morale('red joker', '7C'), 'joker: 9'), 'surrender');
    assert.equal(brokenBy(morale('red joker', 'black joker'), 'joker: 3', 'joker: 14'), 'flee');
    assert.equal(brokenBy(morale('red joker', '9C'), 'joker: 9', 'decide: flee'), 'flee');
    refuses(wolves, ['joker: 9'], /No Joker is waiting/);
  });
});

describe('communing', () => {
  it('brings the miracle above 14', () => {
    assert.match(outcome(play(wilds, [commune('7C', '7H')])), /no answer/);
    assert.match(outcome(play(wilds, [commune('7C', '8H')])), /the miracle happens/);
  });

  it('lets the Fateweaver value a Joker', () => {
    const prayed = play(wilds, [commune('black joker', '7H')]);
    assert.match(outcome(play(prayed, ['joker: 7'])), /no answer/);
    assert.match(outcome(play(prayed, ['joker: 8'])), /the miracle happens/);
  });
});
