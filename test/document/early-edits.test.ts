import assert from 'node:assert/strict';
import fc from 'fast-check';
import { botSagaText } from '../../scripts/bench/sagas';
import { message } from '../../scripts/bench/steps';
import { textAt } from '../../src/document/values-at';
import { SagaFile } from '../../src/document/saga-file';
import { change, ledgerPath } from '../../src/document/steps';
import { botPlay, botSaga } from '../../src/engine/kernel/bot';
import { renderSaga } from '../../src/document/render';
import { replaySaga } from '../../src/engine/kernel/replay-saga';
import { listAt } from '../../src/engine/kernel/saga';
import { isSameTable } from '../../src/engine/kernel/table';
import { builtIn } from '../../src/engine/library';
import { loreOf } from '../../src/lore/lore';
import { loreObserver } from '../../src/lore/passages';

const open = (text) => SagaFile.read(text).observedBy(loreObserver);
const movesOf = (file, game) => listAt(file.games[game].raw, 'play') as Record<string, string>[];

function changed(file, edit): SagaFile {
  const outcome = change(file, [edit]);
  assert.ok('file' in outcome, JSON.stringify(edit));
  return outcome.file;
}

/** All that the editor shows or can be asked for. */
function shown(file: SagaFile) {
  const lore = loreOf(file);
  return {
    view: message(file),
    problems: file.placedProblems.map(({ from, to, severity, message }) => ({ from, to, severity, message })),
    lore: JSON.stringify([lore.entities, lore.past.passages, [...lore.past.concerning]]),
  };
}

describe('an edit far up in a saga', () => {
  let saga: SagaFile;
  before(() => shown((saga = open(botSagaText(5)))));
  const replayed = (file) => file.games.filter((game, index) => game !== saga.games[index]).length;

  it('replays only its own game for a word of the story, and keeps the index of names', () => {
    for (const key of ['say', 'answer', 'describe']) {
      const game = [0, 1, 2].find((each) => movesOf(saga, each).some((move) => move[key]))!;
      const path = [...ledgerPath(game), movesOf(saga, game).findIndex((move) => move[key]), key];
      const file = changed(saga, { path, set: 'The tide turns.' });
      assert.equal(replayed(file), 1, key);
      assert.equal(loreOf(file).past.names, loreOf(saga).past.names);
      assert.ok(loreOf(file).past.passages.some(({ text }) => text.includes('The tide turns.')));
    }
  });

  it('replays no game for a lore note or a pin', () => {
    const [name] = saga.position.table.cast;
    assert.equal(replayed(changed(saga, { path: ['lore', name, 'notes'], set: 'Owes us a net.' })), 0);
    assert.equal(replayed(changed(saga, { path: ['map', 'pins', 'home'], set: { across: 1, down: 2 } })), 0);
  });

  it('gives what opening the text afresh gives', () => {
    const kinds = ['word', 'word', 'word', 'say', 'delete', 'strike', 'tick', 'note', 'alias', 'pin', 'title'] as const;
    const edit = fc.record({ kind: fc.constantFrom(...kinds), game: fc.nat(3), at: fc.nat(1000) });

    function changeFor(file: SagaFile, { kind, game, at }) {
      const [ledger, moves] = [ledgerPath(game), movesOf(file, game)];
      const pick = <Item>(items: Item[]) => items[at % items.length];
      const texts = moves.flatMap((move, index) =>
        Object.keys(typeof move === 'string' ? {} : move)
          .filter((key) => typeof move[key] === 'string' && /\.( |$)/.test(move[key]))
          .map((key) => [...ledger, index, key]),
      );
      const name = pick(file.position.table.cast) ?? 'Nobody';
      const thread = pick(loreOf(file).threads.filter(({ isTickable }) => isTickable));
      return {
        word: { path: pick(texts), set: `${name} knows.\n${textAt(file, pick(texts))}` },
        say: { path: ledger, append: { say: `${name} sleeps.` } },
        delete: { path: [...ledger, at % moves.length], set: undefined },
        strike: { path: ledger, append: { veto: 'last' } },
        tick: { path: ledgerPath(3), append: { 'tick-off': thread?.name ?? 'Nothing' } },
        note: { path: ['lore', name, 'notes'], set: `Note ${at}` },
        alias: { path: ['lore', name, 'other-names'], set: [pick(['smoke', 'fire', 'net'])] },
        pin: { path: ['map', 'pins', pick(['home', 'Nowhere'])], set: { across: at, down: 1 } },
        title: { path: ['games', game, 'title'], set: `Night ${at}` },
      }[kind];
    }

    fc.assert(
      fc.property(fc.noBias(fc.array(edit, { minLength: 4, maxLength: 4 })), (edits) => {
        let file = saga;
        // The fresh files come last, so that they leave nothing behind that an edited one could use.
        const all = edits.map((each) => {
          shown(file);
          file = changed(file, changeFor(file, each));
          return { file, seen: shown(file) };
        });
        for (const { file, seen } of all) {
          const fresh = open(file.source.text);
          assert.deepEqual(seen, shown(fresh));
          assert.ok(
            fresh.games.every(({ position }, at) => isSameTable(position.table, file.games[at].position.table)),
          );
        }
      }),
      { seed: 20, numRuns: Number(process.env.FIFTH_RUNS ?? 10) },
    );
  });
});

describe('a table that is played on from game to game', () => {
  for (const { id } of builtIn.ruleSets) {
    it(`ends as one that is copied for each game does, in ${id}`, () => {
      const played = botSaga({ seed: 'spare', games: 5, players: 3, sheets: { rules: id } }, builtIn);
      Array.from(botPlay(played, 5, 'spare'));
      const { position, source } = SagaFile.read(renderSaga(played.saga));
      assert.equal(position.book.rules.id, id);
      assert.ok(isSameTable(position.table, replaySaga(source.value, builtIn).position.table));
    });
  }
});
