import { checkOdds } from '../../../src/engine/drifter/checks';
import { reactionOdds } from '../../../src/engine/drifter/creatures';
import { readingOdds } from '../../../src/engine/drifter/readings';
import { shrinkOdds } from '../../../src/engine/drifter/usage';
import { play } from '../../play';
import { assertOdds, assertShare, drawsOf } from '../party/luck';
import { inTheWilds, wilds, wolves } from './wilds';

const worth = (card) => '23456789TJQKA'.indexOf(card.replace('10', 'T')[0]) + 2;
const hasJoker = ({ drew }) => drew.some((card) => card.includes('joker'));
const total = ({ drew }) => worth(drew[0]) + worth(drew[1]);
const pairs = 54 * 53;

/** Ordered pairs of the 52 with a total in this range: 16 for two ranks, and 12 for one rank twice. */
function pairsTotalling(low, high) {
  let ways = 0;
  for (let sum = low; sum <= high; sum++) ways += 16 * (13 - Math.abs(sum - 16)) - (sum % 2 ? 0 : 4);
  return ways;
}

describe("Drifter's odds", () => {
  it('of a check are the faces above the DR, squared with Disadvantage', () => {
    for (let rating = -2; rating <= 22; rating++) {
      const faces = Math.max(0, Math.min(20, 20 - rating));
      assertOdds(checkOdds(rating, [20]), faces, 20);
      assertOdds(checkOdds(rating, [20, 20]), faces ** 2, 400);
    }
    const succeeds = ({ rolled }) => rolled.every((face) => face > 12);
    assertShare(drawsOf(wilds, { check: 'Korrin', stat: 'might' }), succeeds, 0.4);
    assertShare(drawsOf(inTheWilds({ grit: 'spent' }), { check: 'Korrin', stat: 'might' }), succeeds, 0.16);
  });

  it('of a usage die shrinking are two faces of it', () => {
    for (const sides of [4, 6, 8, 10, 12, 20]) {
      assertOdds(shrinkOdds(sides), 2, sides);
      const draws = drawsOf(inTheWilds({ gear: { Oil: `ud${sides}` } }), { use: 'Korrin', item: 'Oil' }, 3000);
      assertShare(draws, ({ rolled }) => rolled[0] <= 2, 2 / sides);
    }
    assertShare(drawsOf(wilds, { gambit: 'Korrin' }), ({ rolled }) => rolled[0] <= 2, 2 / 8);
  });

  it('of a reaction follow the chart, with 105 pairs for each Joker', () => {
    const odds = reactionOdds(wilds.table);
    const draws = drawsOf(wilds, { reaction: 'Wolves' });
    const chart = { hostile: [4, 8, 105], 'may attack': [9, 15, 0], indifferent: [16, 23, 0], friendly: [24, 28, 105] };
    for (const [attitude, [low, high, jokers]] of Object.entries(chart)) {
      assertOdds(odds(attitude), pairsTotalling(low, high) + jokers, pairs);
      const isWithin = (draw) => !hasJoker(draw) && total(draw) >= low && total(draw) <= high;
      assertShare(draws, isWithin, pairsTotalling(low, high) / pairs);
    }
    assertShare(draws, hasJoker, 210 / pairs);
  });

  it('of morale split evenly between the colours', () => {
    const odds = readingOdds(wolves.table, 'morale', 15);
    // Seven ranks, 8 to ace, beat 15 when doubled, each in 8 orders of a red and a black.
    const [ties, breaks] = [7 * 8, pairsTotalling(16, 28)];
    assertOdds(odds('hold'), pairsTotalling(4, 15), pairs);
    assertOdds(odds('tie'), ties, pairs);
    for (const verdict of ['flee', 'surrender']) assertOdds(odds(verdict), (breaks - ties) / 2, pairs);
    assertShare(drawsOf(wolves, { morale: 'Wolves' }), (draw) => !hasJoker(draw) && total(draw) > 15, breaks / pairs);
  });

  it('of a miracle count only the cards left in the deck', () => {
    assertOdds(readingOdds(wilds.table, 'commune', 14)('miracle'), pairsTotalling(15, 28), pairs);
    const thinned = play(wilds, ['{reaction: Rats, drew: [red joker, black joker]}']);
    assertOdds(readingOdds(thinned.table, 'commune', 14)('miracle'), pairsTotalling(15, 28), 52 * 51);
    assertShare(
      drawsOf(thinned, { commune: 'Korrin' }),
      (draw) => total(draw) > 14,
      pairsTotalling(15, 28) / (52 * 51),
    );
  });

  it('of a stat are those of 3d6, or of one card', () => {
    const empty = play({ fifth: 1, rules: 'drifter' });
    assertShare(drawsOf(empty, { character: 'A' }), ({ spirit }) => spirit === 10 || spirit === 11, 54 / 216);
    assertShare(drawsOf(empty, { character: 'A', method: 'cards' }), ({ spirit }) => spirit === 6, 1 / 13);
  });
});
