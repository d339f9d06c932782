import assert from 'node:assert/strict';
import { debtsOf } from '../../../../src/engine/kernel/debts';
import { offers } from '../../../../src/engine/kernel/offers';
import { replaySaga } from '../../../../src/engine/kernel/replay-saga';
import { play, refuses, setup } from '../../../play';
import { using } from './brewing';
import { playersFor } from '../../seats';

const start = using(`
id: ours
name: Ours
tracks:
  chosen: { holds: names }
tables:
  omen: { rows: [{ cards: else }] }
moves:
  sing: {}
  boast: { who: main }
  heckle: { who: others }
  lead: { who: chosen }
  toil: { costs: { awareness: 1 } }
  gift: { fields: { gift: { kind: character } } }
  vow: { who: vow, fields: { vow: { kind: character } } }
  dare: { effects: [{ call: answer }, { draw: omen }] }
  answer: { who: main, when: called }
`);
const reedsTurn = [...setup, 'encounter: Reed'];

/** The characters whose players may make each form of a move. */
function makers(verb) {
  const { position, table } = play(start, reedsTurn);
  const characterOf = (player) => table.cast.find((name) => table.characters.get(name).player === player);
  return offers(position)
    .filter((offer) => offer.verb === verb)
    .map((offer) => playersFor(position, offer).map(characterOf).sort().join(' '));
}

describe('who may make a homebrew move', () => {
  const everyone = 'Heron Narluga Reed';

  it('is anyone by default, even if its verb names a character', () => {
    assert.deepEqual(makers('ours/sing'), [everyone]);
    assert.deepEqual(makers('ours/gift'), [everyone, everyone, everyone]);
  });

  it('is by default the player of whoever pays', () => {
    assert.deepEqual(makers('ours/toil'), ['Reed', 'Heron']);
  });

  it('is nobody who is no longer able, though her move in a file still plays', () => {
    const dead = play(start, [...setup, '{adjust: Heron, scars: 5}']);
    refuses(dead, ['ours/vow: Heron'], /Heron has passed out of the story/);
    const { saga, library } = dead;
    saga.games[0].play.push({ 'ours/vow': 'Heron' });
    assert.deepEqual(
      replaySaga(saga, library).problems.map(({ severity }) => severity),
      ['warning'],
    );
  });

  it('is whom "who" names, or anyone if it names nobody', () => {
    assert.deepEqual(makers('ours/boast'), ['Reed']);
    assert.deepEqual(makers('ours/heckle'), ['Heron Narluga']);
    assert.deepEqual(makers('ours/vow'), ['Reed', 'Narluga', 'Heron']);
    assert.deepEqual(makers('ours/lead'), [everyone]);
  });

  it('refuses a new move by someone else, and only warns of one in the file', () => {
    refuses(start, [...reedsTurn, '{ours/boast: , by: Heron}'], /Only Reed's player/);
    const { saga, library } = play(start, reedsTurn);
    saga.games[0].play.push({ 'ours/boast': '', by: 'Heron' });
    assert.deepEqual(
      replaySaga(saga, library).problems.map(({ severity }) => severity),
      ['warning'],
    );
  });

  it('lists what was called for, with who owes it, until it is played in any order', () => {
    const owed = (moves) => {
      const { position } = play(start, [...reedsTurn, 'ours/dare', ...moves]);
      return debtsOf(position.table, position.book.bundles).map(({ who, what }) => [who, what]);
    };
    assert.deepEqual(owed([]), [
      [['Reed'], 'Answer.'],
      [[], 'Draw a card: Omen.'],
    ]);
    assert.deepEqual(owed(['ours/omen']), [[['Reed'], 'Answer.']]);
    assert.deepEqual(owed(['ours/omen', 'ours/answer']), []);
  });
});
