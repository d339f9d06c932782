import assert from 'node:assert/strict';
import { MemorySaga } from '../../../src/engine/kernel/memory-saga';
import { offers } from '../../../src/engine/kernel/offers';
import { builtIn } from '../../../src/engine/library';
import { play, refuses, saltmarsh, setup } from '../../play';
import { offersFor, playersFor } from '../seats';

// North plays Reed, East plays Narluga, and South plays Heron.
const ready = play(saltmarsh(), setup);
const atHome = play(ready, ['encounter: Reed']);
const sentBy = (player, start, move) => play(start).play(move, { player }).refused?.message;
const makers = ({ position }, verb) =>
  playersFor(
    position,
    offers(position).find((offer) => offer.verb === verb),
  );

describe('who may make a move', () => {
  it("keeps a scar and a pass from being made in another's name", () => {
    refuses(atHome, ['dangerous', '{scar: Reed, by: Heron}'], /Only Reed's player/);
    refuses(ready, ['{pass: , by: Heron}'], /Only Reed's player/);
    play(atHome, ['dangerous', '{scar: Reed, by: North}']);
  });

  it('still plays such a move in a file, with a warning at its "by"', () => {
    const { saga } = play(ready);
    saga.games[0].play.push({ pass: '', by: 'Heron' });
    const { problems, position } = new MemorySaga(saga, builtIn);
    assert.deepEqual(position.table.acted, ['Reed']);
    assert.deepEqual(
      problems.map(({ severity, path }) => [severity, path.at(-1)]),
      [['warning', 'by']],
    );
  });

  it("refuses a seated player another's move, and the host nothing", () => {
    assert.match(sentBy('South', ready, { encounter: 'Reed' }), /Only Reed's player/);
    assert.match(sentBy('North', atHome, 'difficult'), /any other player/);
    assert.equal(sentBy('North', ready, { encounter: 'Reed' }), undefined);
    assert.equal(sentBy(undefined, atHome, 'difficult'), undefined);
  });

  it('lets a player speak only for herself and her character', () => {
    assert.match(sentBy('East', atHome, { difficult: '', by: 'Heron' }), /Only South can speak as Heron/);
    assert.equal(sentBy('South', atHome, { difficult: '', by: 'Heron' }), undefined);
  });

  it('lets anyone play a character who has no player', () => {
    const unclaimed = saltmarsh(({ characters }) => void delete characters.Reed.player);
    assert.equal(sentBy('South', play(unclaimed, setup), { encounter: 'Reed' }), undefined);
  });

  it('names the players who may make an offer', () => {
    assert.deepEqual(makers(atHome, 'other'), ['North']);
    assert.deepEqual(makers(atHome, 'dangerous'), ['East', 'South']);
    for (const verb of ['veto', 'adjust', 'close']) assert.deepEqual(makers(atHome, verb), ['North', 'East', 'South']);
    const missed = play(atHome, ['{other: A gull, played-by: East}', '{appeal: heart, drew: spades}']);
    assert.deepEqual(makers(missed, 'setback'), ['East']);
  });

  it('offers each player her own way to meet a challenge', () => {
    const { position } = play(atHome, ['difficult']);
    const answers = (player) =>
      offersFor(position, player).flatMap(({ group, label }) => (group === 'Meet the challenge' ? label : []));
    assert.deepEqual(['North', 'East', 'South'].map(answers), [
      ['Reed spends awareness', 'Reed relents'],
      [],
      ['Heron helps'],
    ]);
  });

  it('can be widened by a bundle', () => {
    const bundle = { id: 'proxy', title: 'Proxy', moves: [], amendments: [{ to: 'pass', who: () => ['Heron'] }] };
    const library = { ...builtIn, shelf: () => ({ bundles: [bundle], problems: [] }) };
    const start = play({ saga: { ...saltmarsh(), uses: ['proxy'] }, library }, setup);
    assert.deepEqual(makers(start, 'pass'), ['North', 'South']);
  });
});
