import assert from 'node:assert/strict';
import { capacityOf } from '../../../src/engine/fifth-world/core/awareness';
import { unseenPersons } from '../../../src/engine/fifth-world/core/row';
import { huntsOf } from '../../../src/engine/fifth-world/hunt/sheet';
import { journeysOf, placeOf } from '../../../src/engine/fifth-world/journey/sheet';
import { knowledgeOf } from '../../../src/engine/fifth-world/knowledge/sheet';
import { botPlay, botSaga } from '../../../src/engine/kernel/bot';
import { offers } from '../../../src/engine/kernel/offers';
import { propose } from '../../../src/engine/kernel/propose';
import { MemorySaga } from '../../../src/engine/kernel/memory-saga';
import { builtIn } from '../../../src/engine/library';
import { fiveBundles, state } from './bundle-play';

function checkTable(table) {
  const held = table.cast.map((name) => table.characters.get(name).card);
  const out = [...held, ...table.aside, ...table.persons.flatMap(({ card }) => card ?? [])];
  assert.equal(new Set(out).size, out.length, `a person card is in two places: ${out}`);
  assert.ok(table.row.filter(({ faceDown }) => faceDown).length <= unseenPersons(table).length);
  assert.equal(new Set(table.row.map(({ place }) => place)).size, table.row.length);
  assert.ok(table.row.every(({ awareness }) => awareness >= 0));
  for (const sheet of table.characters.values())
    assert.ok(sheet.awareness >= 0 && sheet.awareness <= capacityOf(sheet));
  for (const { people } of knowledgeOf(table).sheets.values()) {
    assert.ok(
      people.size <= 12 &&
        [...people.values()].every(({ items }) => Object.values(items).every(({ length }) => length <= 2)),
    );
  }
  for (const { stage, card } of huntsOf(table).open.values()) {
    if (stage === 'sought' || stage === 'tracked') assert.ok(table.aside.includes(card));
  }
  for (const journey of journeysOf(table).underWay) {
    assert.equal(new Set(journey.discards).size, journey.discards.length);
    assert.equal(journey.cards === 0, journey.stage === 'arrived');
    for (const name of journey.party) assert.ok([undefined, placeOf(journey)].includes(table.characters.get(name).at));
  }
}

describe('bots with five bundles', function () {
  this.timeout(120_000);

  for (const [players, games] of [
    [1, 6],
    [3, 4],
    [5, 2],
  ]) {
    it(`play ${games} games of ${players} with a sound table, offers that are accepted, and a replay that agrees`, () => {
      const seed = `bundles-${players}`;
      const memorySaga = botSaga({ seed, games, players, sheets: { family: { bundles: fiveBundles } } }, builtIn);
      const playing = botPlay(memorySaga, games, seed);
      let step = playing.next();
      for (let count = 0; !step.done; step = playing.next(), count++) {
        checkTable(memorySaga.position.table);
        for (const { move } of count % 7 ? [] : offers(memorySaga.position)) {
          assert.equal(
            propose(memorySaga.position, move, builtIn.ruleSets)['refused'],
            undefined,
            JSON.stringify(move),
          );
        }
      }
      assert.equal(step.value, undefined);
      const replayed = new MemorySaga(memorySaga.saga, builtIn);
      assert.deepEqual(
        replayed.problems.filter(({ severity }) => severity === 'error'),
        [],
      );
      assert.deepEqual(state(replayed), state(memorySaga));
    });
  }

  it('see each kind of pursuit through within thirty games', () => {
    const seed = 'pursuits';
    const memorySaga = botSaga({ seed, games: 30, players: 3, sheets: { family: { bundles: fiveBundles } } }, builtIn);
    const awaited = new Set(['endeavor-finished', 'hunt-succeeded', 'mystery-solved', 'journey-returned']);
    const playing = botPlay(memorySaga, 30, seed);
    while (awaited.size && !playing.next().done) for (const { type } of memorySaga.events) awaited.delete(type);
    assert.deepEqual([...awaited], []);
  });
});
