import assert from 'node:assert/strict';
import { debtsOf } from '../../../src/engine/kernel/debts';
import { offers } from '../../../src/engine/kernel/offers';
import { play, refuses } from '../../play';
import { wilds, wolves } from '../drifter/wilds';
import { act, react, road, sheets, suffer } from '../wanderer/road';
import { playersFor } from '../seats';

/** Asserts who may make the first offer of each verb. Where it names a character, that is the first of the cast. */
function mayMake({ position }, expected) {
  const all = offers(position);
  for (const [players, verbs] of Object.entries<string>(expected)) {
    for (const verb of verbs.split(' ')) {
      const offer = all.find((one) => one.verb === verb);
      assert.ok(offer, `${verb} is not offered`);
      assert.equal(playersFor(position, offer).toSorted().join(' '), players, verb);
    }
  }
}

const owed = ({ position: { table, book } }) =>
  debtsOf(table, book.bundles).map(({ who, settledBy: [verb] }) => `${who.join(', ')}: ${verb}`);

describe('who may move in Wanderer', () => {
  it("leaves a wanderer's choices to her player, and the world to the world player", () => {
    mayMake(road, {
      Noor: 'act react breathe pass draw-out read-the-room devote-attention uphold respond undertake learn drop retire',
      Dana: 'scene threat elapse',
      'Dana Noor': 'suffer tire carry wear expect leave',
      'Dana Felix Noor': 'sleep adjust say veto end',
    });
  });

  it('has the world player choose what a miss costs and how a threat lands, and the wanderer roll her scar', () => {
    mayMake(play(road, [act(1), 'pass: Oren']), { Dana: 'falter world' });
    mayMake(play(road, [react(1, 'Oren')]), { Dana: 'consequence' });
    mayMake(play(road, [suffer('fatal')]), { Noor: 'scar' });
  });

  it('gives a question to whoever earned it', () => {
    mayMake(play(road, ['{read-the-room: Oren, approach: pass, rolled: [4]}']), { Felix: 'ask' });
  });

  it("refuses a move in somebody else's name", () => {
    refuses(road, ['{pass: Ilse, by: Oren}'], /Only Ilse's player/);
    refuses(road, ['{threat: Wolves, against: [Ilse], by: Oren}'], /Only Dana/);
  });

  it('lets anyone play the world while no game has named a world player', () => {
    const unrun = play(sheets(), ['{game: One, cast: [Ilse, Oren]}', 'scene: A ford']);
    mayMake(unrun, { 'Felix Noor': 'scene threat suffer', Noor: 'act' });
  });

  it('lists who owes what', () => {
    assert.deepEqual(owed(road), ['Ilse, Oren: act']);
    assert.deepEqual(owed(play(road, [react(1, 'Oren')])), ['Dana: consequence', 'Ilse: act']);
    assert.deepEqual(owed(play(road, ['pass: Ilse', 'pass: Oren'])), ['Dana: world']);
    assert.deepEqual(owed(play(road, [suffer('fatal')])), ['Ilse: scar']);
    assert.deepEqual(owed(play(road, ['end'])), []);
  });
});

describe('who may move in Drifter', () => {
  const joker = play(wolves, ['{morale: Wolves, because: leader, drew: [9S, red joker]}']);
  const tie = play(joker, ['joker: 9']);

  it("leaves a drifter's choices to his player, and creatures and rulings to the Fateweaver", () => {
    mayMake(wolves, {
      Ada: 'check invoke gambit use drop commune',
      Wen: 'scene meet dismiss reaction morale shuffle',
      'Ada Wen': 'harm carry leave',
      'Ada Ravi Wen': 'roll rest adjust say veto end',
    });
    mayMake(joker, { Wen: 'joker' });
    mayMake(tie, { Wen: 'decide' });
    mayMake(play(wilds, ['{harm: Korrin, hp: 10}']), { Wen: 'regain perish' });
  });

  it("refuses a move in somebody else's name", () => {
    refuses(wilds, ['{check: Korrin, stat: might, by: Pell}'], /Only Korrin's player/);
    refuses(wolves, ['{harm: Wolves, hp: 2, by: Pell}'], /Only Wen/);
  });

  it('lists who owes what', () => {
    const shaken = play(wolves, ['{harm: Wolves, hp: 10}']);
    assert.deepEqual([wolves, shaken, joker, tie].map(owed), [[], ['Wen: morale'], ['Wen: joker'], ['Wen: decide']]);
  });
});
