import assert from 'node:assert/strict';
import { until } from '../../scripts/until';
import { whaleRoad } from '../play';
import { roomOn } from './seated';

const diving = whaleRoad.slice(0, whaleRoad.indexOf('      - dangerous'));

describe('the room', () => {
  it('plays a resent intent once, even from a new connection', async () => {
    const { sit, added } = roomOn(diving);
    for (const table of [await sit(), await sit()])
      assert.equal(await table.play({ say: 'Once.' }, { id: 'x' }), undefined);
    assert.equal(added(), '      - say: Once.\n');
  });

  it('plays a move once when two choose it together, and tells the second what happened', async () => {
    const { sit, added } = roomOn(diving);
    const tables = [await sit(), await sit()];
    const [first, second] = await Promise.all(tables.map((table) => table.play({ ask: 'How do you really feel?' })));
    assert.equal(first, undefined);
    assert.match(second, /has moved on.*How do you really feel/);
    assert.equal(added().match(/- ask/g).length, 1);
  });

  it('lets story lines and "I don\'t see it" neither go stale nor make a move stale', async () => {
    const { sit, added } = roomOn(diving);
    const table = await sit();
    const seen = table.last('view').stamp;
    for (const move of [{ say: 'One.' }, { veto: '' }, { difficult: '' }, { say: 'Two.' }, { veto: '' }]) {
      assert.equal(await table.play(move, { seen }), undefined);
    }
    assert.equal(added().match(/^ +- /gm).length, 5);
  });

  it('works a move out again if the text changes before it lands', async () => {
    const { sit, store, added } = roomOn(diving);
    store.beforeWrite = () => {
      store.beforeWrite = undefined;
      store.replace(`${diving}      - say: By hand.\n`);
    };
    await (await sit()).play({ say: 'At the table.' });
    assert.equal(added(), '      - say: By hand.\n      - say: At the table.\n');
  });

  it('shows every table a change, each at its own page', async () => {
    const { sit, store } = roomOn(diving);
    const [one, other] = [await sit(), await sit()];
    await other.connection.receive({ type: 'look', focus: { page: 'guide' } });
    store.replace(diving.replace('The Whale Road', 'Renamed'));
    const shown = [one, other].map(({ last }) => `${last('view').view.title} ${last('view').view.focus.page}`);
    assert.deepEqual(shown, ['Renamed table', 'Renamed guide']);
  });

  it("offers a player her own moves, and refuses another's", async () => {
    const { sit, added, store } = roomOn(diving);
    const seatOf = (name) => sit({ role: 'player', player: store.file.position.table.characters.get(name).player });
    const [main, other] = [await seatOf('Narluga'), await seatOf('Heron')];
    const mayAsk = ({ last }) => last('view').view.play.offers.some(({ verb }) => verb === 'ask');
    assert.deepEqual([mayAsk(main), mayAsk(other)], [true, false]);
    assert.match(await other.play({ ask: 'How do you really feel?' }), /Narluga/);
    assert.match(await other.send({ type: 'rename', kind: 'character', name: 'Reed', to: 'Rush' }), /host/);
    assert.equal(added(), '');
    assert.equal(await main.play({ ask: 'How do you really feel?' }), undefined);
  });

  it('lets a watcher say only "I don\'t see it"', async () => {
    const { sit, added } = roomOn(diving);
    const watcher = await sit({ role: 'watcher' });
    assert.match(await watcher.play({ say: 'Hello.' }), /watching/);
    assert.match(await watcher.send({ type: 'rename', kind: 'character', name: 'Reed', to: 'Rush' }), /watching/);
    assert.equal(await watcher.play({ veto: '' }), undefined);
    assert.equal(added(), '      - veto: last\n');
  });

  it('refuses a message that fits no schema', async () => {
    const { sit, added } = roomOn(diving);
    const table = await sit();
    for (const intent of [{ type: 'play', move: 'close' }, { type: 'edit', edits: [] }, { type: 'dance' }, null]) {
      assert.match(await table.send(intent), /not understood/);
    }
    await table.connection.receive(null);
    assert.equal(added(), '');
  });

  it('asks before it corrects the past, and takes a closed table for no', async () => {
    const { sit, store } = roomOn(whaleRoad);
    const older = { type: 'edit', edits: [{ path: ['characters', 'Reed', 'age'], value: 9 }] };
    for (const [reply, refused, ages] of [
      [({ connection }) => connection.close(), 'The sheet is left as it was.', 0],
      [({ connection }) => connection.receive({ type: 'answer', choice: 'Correct the Past' }), undefined, 1],
    ]) {
      const table = await sit();
      const sent = table.send(older);
      await until(() => table.last('confirm'));
      await reply(table);
      assert.deepEqual([await sent, store.file.source.text.split('age: 9').length - 1], [refused, ages]);
    }
  });
});
