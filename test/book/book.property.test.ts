import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { editions } from '../../src/book/model';
import { Source } from '../../src/document/source';
import { readLog } from '../../src/logs/log-format';
import { fileOf, refreshAll } from '../logs/logging';
import { bookOf, readingsOf } from './reading';

/** An example in which each of the group's texts ends in a word of its own, with struck lines and notes here and there. */
function marked(name, gaps) {
  const [kept, hidden] = [[], []];
  const word = (list) => {
    list.push(`zq${String(kept.length + hidden.length).replace(/./g, (digit) => 'abcdefghij'[digit])}x`);
    return list.at(-1);
  };
  const text = readFileSync(`examples/${name}.fifth.yaml`, 'utf8');
  const saga = structuredClone(Source.of(text).value);
  const mark = (holder, key) => typeof holder[key] === 'string' && holder[key] && (holder[key] += ` ${word(kept)}`);
  for (const sheet of [...Object.values(saga.characters), ...Object.values(saga.family?.customs ?? {})]) {
    for (const key of ['look', 'text']) mark(sheet, key);
    Object.assign(sheet, { notes: word(kept) });
  }
  for (const move of saga.creation ?? []) mark(move, 'reason');
  for (const game of saga.games) {
    game.notes = word(kept);
    game.play = game.play.flatMap((move, at) => {
      // A later move may name a need by its words.
      if (!move.need) for (const key of ['say', 'text', 'answer', 'describe', 'title']) mark(move, key);
      if (!move.say || at % gaps) return move;
      return [{ ...move, notes: word(kept) }, { say: word(hidden), notes: word(hidden) }, { veto: 'last' }, 'veto'];
    });
  }
  Object.assign(saga, { notes: word(kept), 'leave-out': [word(hidden)], 'off-screen': [word(hidden)] });
  const file = fileOf(saga);
  const logs = Object.entries(refreshAll(file)).map(([log, fresh]) => [
    log,
    readLog(fresh).parts.reduceRight(
      (whole, { end }, at) => (at % gaps ? whole : `${whole.slice(0, end)}\n\n${word(kept)}${whole.slice(end)}`),
      fresh,
    ),
  ]);
  return { file, files: Object.fromEntries(logs), kept, hidden };
}

describe('the book, in both editions and both formats', () => {
  for (const [seed, name] of ['ferry-house', 'turning-wheel', 'lamp-road', 'salt-debt'].entries())
    it(`has every word of ${name} that stands, and no struck word, safety call or limit`, () => {
      const property = fc.property(fc.integer({ min: 1, max: 3 }), (gaps) => {
        const { file, files, kept, hidden } = marked(name, gaps);
        assert.deepEqual(
          file.problems.filter(({ severity }) => severity === 'error'),
          [],
        );
        for (const edition of editions)
          for (const shown of readingsOf(bookOf(file, { edition }, files))) {
            assert.deepEqual(
              kept.filter((word) => !shown.includes(word)),
              [],
              edition,
            );
            assert.deepEqual(
              hidden.filter((word) => shown.includes(word)),
              [],
              edition,
            );
            assert.doesNotMatch(shown, /don.t see it/);
          }
      });
      fc.assert(property, { seed, numRuns: Number(process.env.FIFTH_RUNS ?? 2), endOnFailure: true });
    }).timeout(120_000);
});
