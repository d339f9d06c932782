import fc from 'fast-check';
import assert from 'node:assert/strict';
import { botPlay, botSaga } from '../../src/engine/kernel/bot';
import { builtIn } from '../../src/engine/library';
import { readLog } from '../../src/logs/log-format';
import { codesOf, fileOf, hostile, partAbove, refresh, refreshAll, sceneStarts } from './logging';

const runs = { seed: 7, numRuns: Number(process.env.FIFTH_RUNS ?? 15) };
const withoutIds = (saga) => JSON.parse(JSON.stringify(saga, (key, value) => (key === 'id' ? undefined : value)));
const renamed = (saga, n) => {
  const names = Object.keys(saga.characters);
  return JSON.parse(JSON.stringify(saga).replaceAll(`"${names[n % names.length]}"`, `"Newcomer ${n}"`));
};

let played;
const botSagas = () =>
  (played ??= [1, 2, 2].map((players, n) => {
    const memorySaga = botSaga({ seed: `logs-${n}`, games: 2, players }, builtIn);
    Array.from(botPlay(memorySaga, 2, `logs-${n}`));
    return memorySaga.saga;
  }));
const anySaga = fc.tuple(fc.nat(2), fc.boolean()).map(([n, hasIds]) => () => {
  const saga = structuredClone(botSagas()[n]);
  return hasIds ? saga : withoutIds(saga);
});

const awkward = [
  ...hostile,
  '<!-- fifth end -->',
  '<!-- fifth scene',
  '```',
  '\r\n',
  '\r',
  '\n\n',
  '  ',
  '=======',
  '\u2028',
  '$&',
];
const anyProse = fc
  .array(fc.oneof(fc.constantFrom(...awkward), fc.string({ unit: 'binary', maxLength: 8 })), { maxLength: 4 })
  .map((bits) => bits.join(''));

const sceneAt = (play, n) => {
  const starts = sceneStarts(play);
  const at = n % (starts.length || 1);
  return [starts[at] ?? 0, (starts[at + 1] ?? play.length) - (starts[at] ?? 0)];
};

/** What may happen to a saga between two refreshes. Many leave it with moves that break the rules. */
const changes = {
  undo: (saga, game, n) => void game.play.splice(n % (game.play.length + 1)),
  redo: (saga, game, n, whole) => structuredClone(whole),
  rename: (saga, game, n) => renamed(saga, n),
  retitle: (saga, game, n) => void (game.title = `Evening ${n}`),
  remove: (saga, { play }, n) => void play.splice(...sceneAt(play, n)),
  insert: (saga, { play, cast }, n) =>
    void play.splice(sceneAt(play, n)[0], 0, { encounter: cast[0] }, 'close', 'stay'),
  swap: (saga, { play }, n) => void play.splice(sceneAt(play, n >> 3)[0], 0, ...play.splice(...sceneAt(play, n))),
  veto: (saga, { play }, n) => void play.splice(n % (play.length + 1), 0, { veto: 'last' }),
  dropGame: (saga, game) => void (saga.games.length > 1 && saga.games.splice(saga.games.indexOf(game), 1)),
  copyGame: (saga, game) => void saga.games.unshift(structuredClone(game)),
  stripIds: (saga) => withoutIds(saga),
};

const anyTurn = fc.record({
  writes: fc.array(fc.record({ prose: anyProse, where: fc.nat(), isInside: fc.boolean() }), { maxLength: 3 }),
  change: fc.constantFrom(...Object.keys(changes)),
  n: fc.nat(999),
  moveEdits: fc.boolean(),
});

describe('whatever happens to a saga', function () {
  this.timeout(600_000);

  it('no refresh loses a character of prose or an edit, and a second changes nothing', () => {
    fc.assert(
      fc.property(anySaga, fc.array(anyTurn, { minLength: 1, maxLength: 4 }), (start, turns) => {
        let saga = start();
        let files = refreshAll(saga);
        const written = [];
        for (const { writes, change, n, moveEdits } of turns) {
          for (const { prose, where, isInside } of writes) {
            const name = Object.keys(files)[where % Object.keys(files).length];
            const { parts } = readLog(files[name]);
            const part = parts[(where >> 4) % parts.length];
            const text = `«${written.length}${isInside ? ' edit' : prose}»`;
            const at = isInside ? files[name].indexOf('-->', part.start) + 3 : where % 7 ? part.end : 0;
            files[name] = files[name].slice(0, at) + text + files[name].slice(at);
            written.push({ name, text });
          }
          saga = changes[change](saga, saga.games[n % saga.games.length], n, start()) ?? saga;
          const file = fileOf(saga);
          files = refreshAll(file, files, { moveEdits });
          for (const { name, text } of written) assert.equal(files[name].split(text).length, 2, JSON.stringify(text));
          assert.deepEqual(refreshAll(file, files, { moveEdits }), files);
        }
      }),
      runs,
    );
  });

  it('prose stays beside its encounter through an insertion, a rename and more play', () => {
    fc.assert(
      fc.property(anySaga, fc.nat(999), fc.nat(999), fc.boolean(), (start, cut, n, renames) => {
        const saga = start();
        const [game] = (saga.games = saga.games.slice(0, 1));
        const early = game.play.slice(0, sceneStarts(game.play)[0] + 1 + (cut % game.play.length));
        const openers = early.filter(({ encounter }) => encounter);
        let count = 0;
        const log = refresh({ ...saga, games: [{ ...game, play: early }] }).replace(
          /<!-- fifth scene[^]*?<!-- fifth end -->/g,
          (part) => `${part}\n«${count++}»`,
        );
        // A struck opener is no scene, and the count would be off.
        fc.pre(count === openers.length && !game.play.some(({ veto }, at) => veto === 'last' && at >= early.length));

        const round = game.cast.flatMap((name) => [
          { encounter: name },
          { say: `A new scene for ${name}.` },
          'close',
          'stay',
        ]);
        // A scene with nothing in it yet has only its place to be known by, so the round goes in before another.
        fc.pre(openers.length > 1);
        game.play.splice(game.play.indexOf(openers[n % (openers.length - 1)]), 0, ...round);
        const order = game.play.filter(({ encounter }) => encounter);
        const now = fileOf(renames ? renamed(saga, n) : saga);
        const after = refresh(now, log);
        openers.forEach((opener, index) =>
          assert.match(partAbove(after, `«${index}»`).body, new RegExp(`## Encounter ${order.indexOf(opener) + 1}\\b`)),
        );
        assert.deepEqual(codesOf(now, after), []);
      }),
      runs,
    );
  });
});
