import assert from 'node:assert/strict';
import fc from 'fast-check';
import { applyPatch } from 'fast-json-patch';
import { viewPatcher } from '../../src/server/view-patches';

const sent = (value) => JSON.parse(JSON.stringify(value));

describe('the patches of a view', () => {
  it('bring a browser to each view in turn', () => {
    const word = fc.constantFrom('a', 'b/~', 'a longer line of the story '.repeat(4), undefined, null, 0);
    const item = fc.record({ label: word, options: fc.oneof(word, fc.array(word, { maxLength: 3 })) });
    const part = fc.oneof(word, item, fc.array(item), fc.array(fc.constantFrom('a', 'b', 'c')));
    const view = fc.record({
      title: word,
      play: fc.option(fc.record({ offers: fc.array(item), piece: part }), { nil: undefined }),
    });
    const follows = fc.property(fc.array(view), (views) => {
      const patched = viewPatcher();
      let shown = {};
      for (const view of views) {
        shown = applyPatch(shown, sent(patched({ type: 'view', view })).patch, true).newDocument;
        assert.deepEqual(shown, sent(view));
      }
    });
    fc.assert(follows, { seed: 5, numRuns: 300 });
  });

  it('send only the item that a list has gained', () => {
    const offers = ['Pass', 'Relent', 'Pay'].map((label) => ({ label }));
    const patched = viewPatcher();
    patched({ type: 'view', view: { play: { offers: offers.slice(1) } } });
    const { patch } = patched({ type: 'view', view: { play: { offers } } });
    assert.deepEqual(patch, [{ op: 'add', path: '/play/offers/0', value: { label: 'Pass' } }]);
  });
});
