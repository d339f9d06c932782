import assert from 'node:assert/strict';
import { applyEdits } from '../../../../src/document/edits';
import { renderSaga } from '../../../../src/document/render';
import { SagaFile } from '../../../../src/document/saga-file';
import { playStep } from '../../../../src/document/steps';
import { capacityOf } from '../../../../src/engine/fifth-world/core/awareness';
import { unseenPersons } from '../../../../src/engine/fifth-world/core/row';
import { botPlay, botSaga } from '../../../../src/engine/kernel/bot';
import { offers } from '../../../../src/engine/kernel/offers';
import { propose } from '../../../../src/engine/kernel/propose';
import { summaryOf } from '../../../../src/engine/kernel/saga';
import { builtIn } from '../../../../src/engine/library';

function assertSound({ row, cast, characters, persons, aside }, table) {
  const cards = [
    ...row.map(({ place }) => place),
    ...cast.map((name) => characters.get(name).card),
    ...persons.map(({ card }) => card),
    ...aside,
  ].filter(Boolean);
  assert.equal(new Set(cards).size, cards.length, `a card is in two places: ${cards}`);
  assert.ok(
    row.filter(({ faceDown }) => faceDown).length <= unseenPersons(table).length,
    'more persons lie face down than there are',
  );
  for (const sheet of characters.values()) assert.ok(sheet.awareness >= 0 && sheet.awareness <= capacityOf(sheet));
  for (const { awareness } of row) assert.ok(awareness >= 0);
}

function assertOnlyAddsLines(before, edits) {
  for (const { start, end, text } of edits) {
    assert.ok(
      start === end && before[start - 1] === '\n' && text.endsWith('\n'),
      `not whole added lines: ${JSON.stringify(text)}`,
    );
  }
}

const stateOf = (position) => JSON.parse(JSON.stringify(summaryOf(position)));

describe('bot games', () => {
  for (const players of [1, 2, 3, 4, 5, 6]) {
    it(`keep every invariant, for ${players}`, () => {
      const seed = `property-${players}`;
      // A game is longer for each player, and the small tables show that one game leads to the next.
      const games = players <= 3 ? 2 : 1;
      const memorySaga = botSaga({ seed, games, players }, builtIn);
      let text = renderSaga(memorySaga.saga);
      let file = SagaFile.read(text);
      const game = botPlay(memorySaga, games, seed);
      let step = game.next();
      for (let count = 0; !step.done; step = game.next(), count++) {
        const { position } = memorySaga;
        assertSound(position.table, position.table);
        for (const { move } of count % 7 ? [] : offers(position)) {
          assert.equal(propose(position, move, builtIn.ruleSets).refused?.message, undefined, JSON.stringify(move));
        }

        const written = playStep(file, step.value.asked);
        assert.equal(written.refused, undefined);
        assertOnlyAddsLines(text, written.edits);
        [text, file] = [applyEdits(text, written.edits), written.file];
        assert.deepEqual(stateOf(file.position), stateOf(position));
      }
      assert.equal(step.value, undefined, 'the bots found no way to finish');
      const fresh = SagaFile.read(text);
      assert.deepEqual(fresh.findings, []);
      assert.deepEqual(stateOf(fresh.position), stateOf(memorySaga.position));
    });
  }
});
