import assert from 'node:assert/strict';
import { editsAfter } from '../../../src/document/bundles/follow-moves';
import { likelyBundle } from '../../../src/document/bundles/likely-file';
import { applyEdits } from '../../../src/document/edits';

const after = (from, to, path, text) => applyEdits(text, editsAfter([{ from, to }], path, text));
const sagaUsing = (path) => `fifth: 1\nuses:\n  - ${path} # ours\ngames:\n  - uses: [${path}]\n    play: []\n`;
const saga = sagaUsing('b/tides.fifth-bundle.yaml');

describe('a bundle that is renamed or moved', () => {
  it('is followed by every "uses", as is its folder', () => {
    const [from, to] = ['/us/b/tides.fifth-bundle.yaml', '/us/sea.fifth-bundle.yaml'];
    assert.equal(after(from, to, '/us/a.fifth.yaml', saga), sagaUsing('sea.fifth-bundle.yaml'));
    assert.equal(after('/us/b', '/us/c', '/us/a.fifth.yaml', saga), sagaUsing('c/tides.fifth-bundle.yaml'));
  });

  it('stays with a saga that moves, and needs no edit if both do', () => {
    const to = '/us/old/a.fifth.yaml';
    assert.equal(after('/us/a.fifth.yaml', to, to, saga), sagaUsing('../b/tides.fifth-bundle.yaml'));
    assert.equal(after('/us', '/we', '/we/a.fifth.yaml', saga), saga);
  });

  it('is followed by a bundle that depends on it by its id', () => {
    const [from, to, path] = ['tides', 'b/tides', 'boats'].map((name) => `/us/${name}.fifth-bundle.yaml`);
    assert.equal(after(from, to, path, 'depends: [hunt, tides]\n'), 'depends: [hunt, b/tides.fifth-bundle.yaml]\n');
  });

  it('is recognised by its name or its id', () => {
    const nearby = new Map(
      Object.entries({ '/b/boats.fifth-bundle.yaml': 'id: x', '/sea.fifth-bundle.yaml': 'id: tides' }),
    );
    const likely = ['boats', 'tides', 'bees'].map((name) => likelyBundle(`/${name}.fifth-bundle.yaml`, nearby));
    assert.deepEqual(likely, [...nearby.keys(), undefined]);
  });
});
