import assert from 'node:assert/strict';
import { rulebookOf } from '../../src/engine/kernel/rulebook';
import { builtIn } from '../../src/engine/library';
import { refuses } from '../play';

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

    const elsewhere = builtIn.ruleSets.flatMap((other) =>
      other === rules ? [] : [...rulebookOf(other).moves.values()].map((entry) => ({ other, ...entry })),
    );

    it('have the title that other games give them, as they share a palette command', () => {
      for (const { verb, rule } of elsewhere) assert.equal(moves.get(verb)?.rule.title ?? rule.title, rule.title, verb);
    });

    it("leave out another game's, which is refused by naming that game", () => {
      for (const { other, verb, fields } of elsewhere.filter(({ verb }) => !moves.has(verb))) {
        const reason = new RegExp(`^"${verb}" is a move of .*${other.title}.*played by ${rules.title}`);
        refuses({ fifth: 1, rules: rules.id }, [{ [verb]: 'x' }], reason);
        const full = Object.keys(fields).filter((key) => !Object.hasOwn(moves.get(key)?.fields ?? {}, verb));
        refuses({ fifth: 1, rules: rules.id }, [Object.fromEntries(full.map((key) => [key, 'x']))], reason);
      }
    });
  });
}
