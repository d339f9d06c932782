import assert from 'node:assert/strict';
import { rulebookOf } from '../../src/engine/kernel/rulebook';
import { builtIn } from '../../src/engine/library';

for (const rules of builtIn.ruleSets) {
  describe(`the verbs of ${rules.id}`, () => {
    const { moves, bundles } = rulebookOf(rules);

    it('are each declared once', () => {
      assert.equal(moves.size, bundles.flatMap((bundle) => bundle.moves).length);
    });

    it('are never the name of a field', () => {
      const fields = [...moves.values()].flatMap(({ fields }) => Object.keys(fields).slice(1));
      assert.deepEqual(
        fields.filter((key) => moves.has(key)),
        [],
      );
    });
  });
}
