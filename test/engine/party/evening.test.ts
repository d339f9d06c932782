import assert from 'node:assert/strict';
import fc from 'fast-check';
import { renderSaga } from '../../../src/document/render';
import { SagaFile } from '../../../src/document/saga-file';
import { offers } from '../../../src/engine/kernel/offers';
import { playtest } from '../../../src/engine/kernel/playtest';
import { propose } from '../../../src/engine/kernel/propose';
import { summaryOf } from '../../../src/engine/kernel/saga';
import { builtIn } from '../../../src/engine/library';
import { play, refuses, sample } from '../../play';

const plain = (value) => JSON.parse(JSON.stringify(value));

for (const [rules, example, first, second] of [
  ['wanderer', 'lamp-road', 'Ilse', 'Oren'],
  ['drifter', 'salt-debt', 'Korrin', 'Vesh'],
]) {
  describe(`an evening of ${rules}`, () => {
    const ready = play({ fifth: 1, seed: 's', rules }, ['quick-start: [A, B, C, D, E, F]']);
    const begun = play(ready, [`{game: One, cast: [${first}]}`, 'scene: A road']);
    const file = SagaFile.read(sample(`${example}.fifth.yaml`));

    it('can start at once, from six sheets that have no problem', () => {
      assert.deepEqual([play(ready).problems, ready.table.characters.size], [[], 6]);
    });

    it('has people come late and leave early', () => {
      const { position } = play(begun, [`arrive: ${second}`, `leave: ${first}`]);
      assert.deepEqual(summaryOf(position).present, [second]);
      refuses(begun, [`arrive: ${first}`], /already at the table/);
      refuses(begun, [`leave: ${second}`], /not at the table/);
    });

    it('has scenes with ids, and ends before the next begins', () => {
      assert.match(begun.saga.games[0].play[0].id, /^\w{4}$/);
      refuses(begun, ['game'], /not over yet/);
      refuses(begun, ['end', 'scene: More'], /This game is over/);
    });

    it('replays its sample to the recorded state', () => {
      assert.deepEqual(file.findings, []);
      assert.deepEqual(plain(summaryOf(file.position)), JSON.parse(sample(`${example}.state.json`)));
    });

    it('is finished by bots, in files that read back to the same table', () => {
      const test = playtest({ sagas: 3, games: 2, seed: 'test', sheets: { rules } }, builtIn);
      let step = test.next();
      for (; !step.done; step = test.next()) {
        const written = SagaFile.read(renderSaga(step.value.saga));
        assert.deepEqual(written.findings, []);
        assert.deepEqual(plain(summaryOf(written.position)), plain(summaryOf(step.value.position)));
      }
      assert.deepEqual([step.value.finished, step.value.stuck], [6, []]);
    }).timeout(30_000);

    it('answers any value in any field with a move or a reason', () => {
      const { book } = file.position;
      const odd = fc.oneof(
        fc.constantFrom('', '0', '-1', '7', 'd6', '__proto__', 'true', first, 'red joker', null),
        fc.constantFrom([], [''], ['7'], [['x']], [first, first], { a: 'b' }, [{ a: 'b' }]),
      );
      const legal = offers(file.position).map(({ move }) => move);
      const moves = fc
        .constantFrom(...book.moves.values())
        .chain(({ verb, fields }) =>
          fc
            .dictionary(fc.constantFrom(...Object.keys(fields)), odd, { maxKeys: 2 })
            .map((changes) => ({ [verb]: first, ...legal.find((move) => verb in move), ...changes })),
        );
      const answered = (move) => {
        const proposal = propose(file.position, move, builtIn.ruleSets);
        assert.doesNotMatch(
          'refused' in proposal ? proposal.refused : proposal.entry.rule.narrate(proposal.move, file.position.table),
          /undefined|NaN/,
        );
      };
      fc.assert(fc.property(moves, answered), { seed: 8, numRuns: 3000 });
    }).timeout(30_000);
  });
}
