import assert from 'node:assert/strict';
import { renderSaga } from '../../../../src/document/render';
import { SagaFile } from '../../../../src/document/saga-file';
import { botPlay, botSaga } from '../../../../src/engine/kernel/bot';
import { summaryOf } from '../../../../src/engine/kernel/saga';
import { builtIn } from '../../../../src/engine/library';
import { state } from '../bundle-play';
import { allAt, endGame, go, onTheBrink, setUp } from './facing';

describe('a sheet written after the customs have changed', () => {
  const done = (task) => `{task: ${task}, reason: Told}`;
  const reform = [
    setUp('hearts'),
    'crisis: revolution',
    allAt('home'),
    done('change'),
    '{reform: Tide Court, as: Moots, value: honor}',
  ];
  const won = go(onTheBrink('hearts'), [reform, done('support'), done('implementation'), 'institute: Reed']);
  const withWren = ({ saga }, sheet) =>
    SagaFile.read(renderSaga({ ...saga, characters: { ...saga.characters, Wren: sheet } }));
  const faults = (file) => file.problems.map(({ path }) => path.join('.'));

  it('may hold the new custom, and takes its value', () => {
    const file = withWren(won, { custom: 'moots', stance: 'embody' });
    const { custom, value } = file.position.table.characters.get('Wren');
    assert.deepEqual([faults(file), custom, value], [[], 'Moots', 'honor']);
  });

  it('may hold any value beside a custom that has lost its own', () => {
    const lost = go(onTheBrink('hearts'), [reform, '{crisis/adjust: opposition, to: 5}', endGame]);
    assert.deepEqual(faults(withWren(lost, { custom: 'Tide Court', stance: 'embody', value: 'purity' })), []);
  });

  it('is still at fault for a typo or a wrong value, and if she was cast before the change', () => {
    assert.deepEqual(faults(withWren(won, { custom: 'Mots', stance: 'embody' })), ['characters.Wren.custom']);
    assert.equal(faults(withWren(won, { custom: 'Moots', stance: 'embody', value: 'purity' })).length, 1);
    const saga = structuredClone(won.saga);
    saga.characters.Reed = { ...saga.characters.Reed, custom: 'Moots', value: 'honor' };
    assert.deepEqual(faults(SagaFile.read(renderSaga(saga))), ['characters.Reed.custom']);
  });

  it('reads back clean and the same in a saga of several generations, played by bots', () => {
    const memorySaga = botSaga(
      { seed: 'generations', games: 99, players: 2, sheets: { family: { bundles: ['crisis'] } } },
      builtIn,
    );
    let generations = 0;
    for (const { verb } of botPlay(memorySaga, 99, 'generations')) {
      if (memorySaga.events.some(({ type }) => type === 'generation-passed')) generations++;
      if (generations >= 2 && verb === 'game') break;
      // The table's word hurries each crisis along.
      if (verb !== 'close' && verb !== 'stay') continue;
      const [open] = Object.entries(state(memorySaga).crisis.tasks ?? {}).find(([, status]) => status === 'open') ?? [];
      if (open) memorySaga.play({ task: open, reason: 'Told' });
    }
    const file = SagaFile.read(renderSaga(memorySaga.saga));
    assert.deepEqual([generations, file.findings], [2, []]);
    assert.deepEqual(summaryOf(file.position), summaryOf(memorySaga.position));
  });
});
