import assert from 'node:assert/strict';
import { SagaFile } from '../../src/document/saga-file';
import { Source } from '../../src/document/source';
import { bundleCompletionsAt, completionsAt, plainTextOf, withBareValues } from '../../src/language';
import { example } from '../document/bundles/loading';
import { whaleRoad } from '../play';
import { after, at, changed } from './marked';

const inSaga = (marked) => completionsAt(...at(marked));
const atEndOfSaga = (text) => completionsAt(SagaFile.read(text), text.length);
const atEndOfBundle = (text) => bundleCompletionsAt(Source.of(text), text.length);
const inserted = (marked, label) => plainTextOf(inSaga(marked).find((each) => each.label === label));

describe('a word that is typed in full', () => {
  for (const [name, text, suggest, least] of [
    ['saga', whaleRoad, atEndOfSaga, 90],
    ['bundle', example('flood.fifth-bundle.yaml'), atEndOfBundle, 15],
  ])
    it(`leaves Enter nothing to accept at the end of any line of a ${name}`, () => {
      let words = 0;
      for (const { index } of text.matchAll(/(?<=\S)$/gm)) {
        const typed = text.slice(0, index);
        const offered = withBareValues(suggest(typed));
        const first =
          offered.find(({ filter, start }) => filter === typed.slice(start)) ??
          offered.find(({ label, start }) => label.startsWith(typed.slice(start)));
        if (!first || first.label !== typed.slice(first.start)) continue;
        assert.deepEqual([plainTextOf(first), first.also], [first.label, []]);
        words++;
      }
      assert.ok(words > least, `Only ${words} lines end in a suggestion.`);
    });

  it('comes before a longer one that begins with it', () => {
    const paying = after('- difficult', '- pay: |').replaceAll('Reed', 'Ashen').replaceAll('Heron', 'Ash');
    assert.deepEqual(
      inSaga(paying).map(({ label }) => label),
      ['Ash', 'Ashen'],
    );
  });

  it('is offered with the lines that it needs, and then alone', () => {
    const offered = withBareValues(inSaga(changed('- ask: What have I overlooked?', '- ask: Wh|')));
    assert.deepEqual(
      offered.filter(({ label }) => label === 'What do you deserve?').map(({ snippet }) => snippet),
      ['What do you deserve?\n        custom: Tide Court', 'What do you deserve?'],
    );
  });

  it('is no whole word while it needs a value, and is plain text whatever its signs', () => {
    assert.equal(inserted(after('- draw: 5C', '- draw|'), 'draw'), 'draw: ');
    const name = String.raw`He$1r\on`;
    assert.equal(
      inserted(
        after('- difficult', '- pay: |').replaceAll('Heron', () => name),
        name,
      ),
      name,
    );
  });
});
