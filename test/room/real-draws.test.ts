import assert from 'node:assert/strict';
import { offers } from '../../src/engine/kernel/offers';
import { sample, whaleRoad } from '../play';
import { roomOn } from './seated';

const realCards = { physicalDeck: { get: () => true } };
const setup = whaleRoad.slice(0, whaleRoad.indexOf('      - draw: 7D'));

describe('a room with real cards and dice', () => {
  it('asks for a card that is left open, writes nothing, and takes it as typed', async () => {
    const { sit, added } = roomOn(setup, realCards);
    const { play, last } = await sit();
    for (const draw of ['', 'random']) assert.match(await play({ draw }), /real cards.*“The place drawn”/);
    assert.deepEqual([last('done').undrawn.map(({ key }) => key), added()], [['draw'], '']);
    assert.equal(await play({ draw: '2s' }), undefined);
    assert.equal(added(), '      - draw: 2S\n');
  });

  for (const name of ['lamp-road', 'salt-debt']) {
    it(`draws for no move that ${name} offers`, async () => {
      const { room, store, added } = roomOn(sample(`${name}.fifth.yaml`), realCards);
      const chancy = offers(store.file.position).filter(({ questions }) => questions.some(({ drawn }) => drawn));
      assert.ok(chancy.length > 3);
      for (const { move } of chancy) assert.match((await room.play(move)).refused, /real cards or dice/);
      assert.equal(added(), '');
    });
  }

  it("works out a drifter's stats from the cards that were entered", async () => {
    const { room, store } = roomOn('fifth: 1\nseed: s\nrules: drifter\n', realCards);
    await room.play({ character: 'Wyn', method: 'cards', drew: ['2S', '3S', '4S', '5S', '6S', '7S'] });
    assert.equal(store.file.position.table.characters.get('Wyn').might, 18);
  });
});
