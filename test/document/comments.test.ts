import assert from 'node:assert/strict';
import { rewrite } from '../../src/document/rewrite';
import { Source } from '../../src/document/source';

describe('a comment within what is changed', () => {
  const cases = {
    'a list that is replaced': ['off-screen:\n  - war # Ask Ben\n  # and Cy\n  - floods\n', ['off-screen'], ['fire']],
    'a block of text': ['title: | # Ask Ben\n  One\n  # Two\n# and Cy\n', ['title'], 'Three'],
    'a list in brackets': ['off-screen: [\n  war, # Ask Ben\n  floods # and Cy\n  ]\n', ['off-screen', 1], undefined],
    'the first key of an item': ['x-a:\n  - b: 1 # Ask Ben\n    # and Cy\n    c: 2\n', ['x-a', 0, 'b'], undefined],
  };
  for (const [what, [lines, path, set]] of Object.entries(cases)) {
    it(`is kept once, in ${what}`, () => {
      for (const ending of ['\n', '\r\n']) {
        const { source } = rewrite(Source.whole(`fifth: 1\n${lines}`.replaceAll('\n', ending)), [{ path, set }]);
        assert.deepEqual(source.text.match(/#[^\r\n]*/g), ['# Ask Ben', '# and Cy']);
      }
    });
  }
});
