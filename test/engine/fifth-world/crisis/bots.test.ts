import assert from 'node:assert/strict';
import { botPlay, botSaga } from '../../../../src/engine/kernel/bot';
import { playtest } from '../../../../src/engine/kernel/playtest';
import { replaySaga } from '../../../../src/engine/kernel/replay-saga';
import { summaryOf } from '../../../../src/engine/kernel/saga';
import { builtIn } from '../../../../src/engine/library';
import { saltmarsh } from '../../../play';

const doomed = (suit) => {
  const { family, characters } = saltmarsh();
  return { characters, family: { ...family, bundles: ['crisis'], marks: { [suit]: 3 } } };
};

describe('bots in a crisis', () => {
  for (const suit of ['clubs', 'hearts', 'diamonds', 'spades']) {
    it(`work at the tasks of ${suit}, and write a saga that replays to the same table`, () => {
      const memorySaga = botSaga({ seed: suit, games: 6, players: 3, sheets: doomed(suit) }, builtIn);
      const play = botPlay(memorySaga, 6, suit);
      const heard = new Set();
      let step = play.next();
      for (; !step.done; step = play.next()) for (const { type } of memorySaga.events) heard.add(type);
      const { position, problems } = replaySaga(memorySaga.saga, builtIn);
      assert.deepEqual([step.value, problems], [undefined, []]);
      assert.ok(heard.has('task-done'));
      assert.deepEqual(summaryOf(position), summaryOf(memorySaga.position));
    });
  }

  it('are reported on: how often each milestone fell and in which game, and how each crisis went', () => {
    const test = playtest({ sagas: 2, games: 1, seed: 'report', sheets: doomed('spades') }, builtIn);
    let step = test.next();
    while (!step.done) step = test.next();
    const { milestones, crises } = step.value;
    assert.deepEqual(milestones[0], { title: 'Welcome to the Fifth World', reached: 2, medianGame: 1, games: [1, 1] });
    assert.deepEqual(milestones[5], { title: 'Turning the Wheel', reached: 0, medianGame: undefined, games: [] });
    assert.deepEqual(
      crises.map(({ met, outcomes }) => [met, outcomes]),
      [
        [0, {}],
        [0, {}],
        [0, {}],
        [2, { unfinished: 2 }],
      ],
    );
  });
});
