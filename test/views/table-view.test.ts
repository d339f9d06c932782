import assert from 'node:assert/strict';
import { SagaFile } from '../../src/document/saga-file';
import { playStep } from '../../src/document/steps';
import { secretOf, tableView } from '../../src/views/table-view';
import { whaleRoad } from '../play';

const diving = whaleRoad.slice(0, whaleRoad.indexOf('      - dangerous'));
const viewOf = (file, focus = { page: 'table' }, more = {}) => tableView(file, { focus, physicalDeck: false, ...more });

describe('the view of a table', () => {
  it("is the same whatever the Other's need is", () => {
    const files = [...'abcdefghijklmnop'].map((seed) => SagaFile.read(diving.replace('heron-7', seed)));
    assert.equal(new Set(files.map((file) => secretOf(file))).size, 4);
    assert.equal(new Set(files.map((file) => JSON.stringify(viewOf(file)))).size, 1);
  });

  it('shows the past without moves', () => {
    const { play } = viewOf(SagaFile.read(whaleRoad), { page: 'table', moment: { game: 0, index: 8 } });
    assert.deepEqual(
      [play.timeline.isPast, play.offers, play.status],
      [true, [], "Game 1: The Lean Spring · Round 1 · Reed's turn"],
    );
  });

  it('offers nothing in a read-only document', () => {
    assert.deepEqual(viewOf(SagaFile.read(diving), undefined, { readOnly: 'Old.' }).play.offers, []);
  });

  it('opens a game with a recap of the last', () => {
    assert.deepEqual(viewOf(playStep(SagaFile.read(whaleRoad), 'game').file).play.piece.recap, {
      needs: [{ suit: 'diamonds', text: 'The herring never came.' }],
      scars: [{ name: 'Narluga', scars: 1 }],
      wonders: [{ about: 'Narluga', text: 'Will hen go back for the iron point?' }],
    });
  });

  it('does not tell the words of a struck move', () => {
    const { story } = viewOf(playStep(SagaFile.read(diving), { veto: 'last' }).file).play;
    assert.ok(!JSON.stringify(story).includes('spear') && story.at(-1).erasable);
  });

  it('shows on a sheet what a value has become in play', () => {
    const { sheet } = viewOf(SagaFile.read(whaleRoad), { page: 'characters', subject: 'Narluga' }).play.piece;
    assert.deepEqual(
      sheet.fields.filter(({ now }) => now).map(({ key, now }) => [key, now]),
      [['scars', '1']],
    );
  });
});
