import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SagaFile } from '../src/document/saga-file';
import { summaryOf } from '../src/engine/kernel/saga';

describe('the example of a whole generation', () => {
  it('checks clean, reaches all six milestones, uses every bundle and passes a generation', () => {
    const file = SagaFile.read(readFileSync(join(__dirname, '../examples/turning-wheel.fifth.yaml'), 'utf8'));
    const { book, table } = file.position;
    const verbs = file.games.flatMap(({ raw }) =>
      raw.play.map((move) => (typeof move === 'string' ? move : Object.keys(move)[0])),
    );
    const used = new Set(verbs.map((verb) => book.moves.get(verb).bundle.id));
    assert.deepEqual(file.findings, []);
    assert.equal(table.milestones.length, 6);
    assert.deepEqual(table.unlocked.toSorted(), ['crisis', 'endeavors', 'hunt', 'journey', 'knowledge', 'mystery']);
    assert.deepEqual(
      table.unlocked.filter((id) => !used.has(id)),
      [],
    );
    assert.equal(summaryOf(file.position).crisis.generation, 2);
  });
});
