import assert from 'node:assert/strict';
import { renderSaga } from '../../src/document/render';
import { SagaFile } from '../../src/document/saga-file';
import { botPlay, botSaga } from '../../src/engine/kernel/bot';
import { builtIn } from '../../src/engine/library';

function played(games, seed, sheets) {
  const memorySaga = botSaga({ seed, games, players: 3, sheets }, builtIn);
  Array.from(botPlay(memorySaga, games, seed));
  return memorySaga.saga;
}

const verbOf = (move) => (typeof move === 'string' ? move : Object.keys(move)[0]);
const errorsOf = (saga) =>
  SagaFile.read(renderSaga(saga)).placedProblems.filter(({ severity }) => severity === 'error');
const remove = ({ play }, verb) =>
  play.splice(
    play.findIndex((move) => verbOf(move) === verb),
    1,
  );
const firstWith = ({ games }, verb) => games.find(({ play }) => play.some((move) => verbOf(move) === verb));

describe('a long saga', () => {
  let sound, saga;
  before(() => (sound = played(20, 'a-1')));
  beforeEach(() => (saga = structuredClone(sound)));

  for (const verb of ['name', 'learn', 'mystery', 'journey', 'clue']) {
    it(`has one error, with a count, when its first "${verb}" is deleted`, () => {
      remove(firstWith(saga, verb), verb);
      const errors = errorsOf(saga);
      assert.equal(errors.length, 1, errors.map(({ message }) => message).join('\n'));
      assert.match(errors[0].message, /also leaves out \d+ later moves/);
    });
  }

  it('does not blame a sheet for a custom that the moves left out might have brought', () => {
    remove(firstWith(saga, 'name'), 'name');
    saga.characters.Heir = { card: 'JC', custom: 'The Long Table' };
    assert.equal(errorsOf(saga).length, 1);
  });

  it('lays it all at a misspelt move that later games depend on', () => {
    const { play } = firstWith(saga, 'name');
    const index = play.findIndex((move) => verbOf(move) === 'name');
    play[index] = { nmae: play[index].name, as: play[index].as };
    const errors = errorsOf(saga);
    assert.equal(errors.length, 1);
    assert.match(errors[0].message, /no move called "nmae".*also leaves out/);
  });

  it('still reports the mistakes before and after a deleted move', () => {
    const naming = firstWith({ games: saga.games.slice(3) }, 'name');
    remove(naming, 'name');
    saga.games[1].play.push({ sya: 'Goodnight.' });
    remove(saga.games[2], 'close');
    saga.games[17].play.push({ wnoder: 'Why?' });
    const games = errorsOf(saga).map(({ problem }) => problem.path[1]);
    const [symptom] = games.splice(2, 1);
    assert.deepEqual(games, [1, 2, 17]);
    assert.ok(symptom > saga.games.indexOf(naming) && symptom < 17, String(symptom));
  });

  it('reports the same mistake in each game that makes it', () => {
    for (const { play } of saga.games.slice(10, 14)) {
      const isBeforeLeaving = (move, index) =>
        verbOf(move) === 'close' && ['stay', 'move'].includes(verbOf(play[index + 1]));
      play.splice(play.findLastIndex(isBeforeLeaving), 1);
    }
    assert.deepEqual(
      errorsOf(saga).map(({ problem }) => problem.path[1]),
      [10, 11, 12, 13],
    );
  });

  /** Gives a sheet to everyone and everything that these keys name, and compares the story with and without. */
  function addNamesakes(told, keys, sheet) {
    const story = (file) =>
      file.games.flatMap((_, game) => file.retell(game, { tell: true }).steps.map(({ narration }) => narration));
    const before = story(SagaFile.read(renderSaga(told)));
    const names = told.games.flatMap(({ play }) => play.flatMap((move) => keys.flatMap((key) => move[key] || [])));
    const fresh = [...names, ...Object.keys(told.family?.customs ?? {}), ...(told.players ?? [])].filter(
      (name) => !told.characters[name],
    );
    assert.ok(fresh.length > 3);
    for (const name of fresh) told.characters[name] = { ...sheet };
    assert.deepEqual(errorsOf(told), []);
    assert.deepEqual(story(SagaFile.read(renderSaga(told))), before);
  }

  it('tells the same story when new sheets take the names of its people, places, customs and players', () =>
    addNamesakes(saga, ['aid', 'about', 'invite', 'as'], { card: 'JC', age: 2 }));

  it('tells the same story when new drifters take the names of its creatures', () => {
    const drifters = played(4, 'namesakes', { rules: 'drifter' });
    addNamesakes(drifters, ['meet'], Object.values(drifters.characters)[0]);
  });
});
