import assert from 'node:assert/strict';
import { SagaFile } from '../../src/document/saga-file';
import { fixesAt } from '../../src/language';
import { whaleRoad } from '../play';
import { at, changed } from './marked';

/** The text after the fix of that title is applied at the first problem. */
function mended(text, title) {
  const file = SagaFile.read(text);
  const fixes = fixesAt(file, file.findings[0]);
  const fix = fixes.find((each) => each.title === title);
  assert.ok(fix, `${file.findings[0].message} has only ${fixes.map((each) => each.title)}`);
  return file.edited(fix.edits).source.text;
}

describe('quick fixes', () => {
  const restored = [
    ['a name', changed('pay: Narluga', 'pay: Naruga'), 'Change to "Narluga"'],
    ['a name in the cast', changed('[Reed, Narluga,', '[Reed, Narlgua,'), 'Change to "Narluga"'],
    ['a name that is a key', changed('{Heron: 2', '{Herron: 2'), 'Change to "Heron"'],
    ['a name where it is given', changed('  Narluga:', '  Narlgua:'), 'Change to "Narluga"'],
    ['the name of the Other', changed('other: Heron', 'other: Heorn'), 'Change to "Heron"'],
    ['a name throughout', whaleRoad.replaceAll('pay: Narluga', 'pay: Naruga'), 'Change to "Narluga" in all 2 places'],
    ['a verb', changed('- appeal: heart', '- apeal: heart'), 'Change to "appeal"'],
    ['a verb that stands alone', changed('- close', '- clsoe'), 'Change to "close"'],
    ['a verb with no colon', changed('- pay: Heron', '- pay Heron'), 'Change to "pay: Heron"'],
    ['a key', changed('answer: Go', 'anwser: Go'), 'Change to "answer"'],
    ['a key of the sheets', changed('pronouns: hen', 'pronoun: hen'), 'Change to "pronouns"'],
    ['a fixed word', changed('strained', 'straned'), 'Change to "strained"'],
    ['a missing close', whaleRoad.replace('      - close\n', ''), 'Add the missing "close"'],
    [
      'a missing close and stay',
      whaleRoad.replace('      - close\n      - stay\n', ''),
      'Add the missing "close" and "stay"',
    ],
    [
      'a missing encounter',
      whaleRoad.replace('      - encounter: Narluga\n', ''),
      'Add the missing "encounter: Narluga"',
    ],
    ['tabs', whaleRoad.replace(/^ {2}/gm, '\t'), 'Indent with spaces'],
  ];
  for (const [what, text, title] of restored) it(`mend ${what}`, () => assert.equal(mended(text, title), whaleRoad));

  it('keep the line endings', () => {
    const crlf = (text) => text.replaceAll('\n', '\r\n');
    assert.equal(mended(crlf(whaleRoad.replace('      - close\n', '')), 'Add the missing "close"'), crlf(whaleRoad));
  });

  it('change one name of several on a line', () => {
    assert.match(
      mended(changed('[Reed, Narluga, Heron]', 'Reed, Narlgua, Heron'), 'Change to "Narluga"'),
      /cast: Reed, Narluga, Heron\n/,
    );
  });

  it('quote a text that YAML took apart', () => {
    for (const [typed, quoted] of [
      ['say: [laughs]', 'say: "[laughs]"'],
      ['say: She said: dive', 'say: "She said: dive"'],
      ['say: She is #1', 'say: "She is #1"'],
      ['{say: Wait, she said}', '{say: "Wait, she said"}'],
    ]) {
      const saying = (line) => changed('say: Narluga dives with the spear.', line);
      assert.equal(mended(saying(typed), 'Put the text in quotes'), saying(quoted));
    }
  });

  it('offer both days that a date could be', () => {
    assert.match(mended(changed('2026-03-14', '3/4/2026'), 'Change to "2026-03-04"'), /date: 2026-03-04\n/);
  });

  it('offer to make a comment part of a text, with no warning', () => {
    const [file, offset] = at(changed('the spear.', 'the spear # of| bone'));
    assert.deepEqual(file.findings, []);
    const [fix] = fixesAt(file, { start: offset, end: offset });
    assert.match(file.edited(fix.edits).source.text, /say: "Narluga dives with the spear # of bone"\n/);
  });
});
