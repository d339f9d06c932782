import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { libraryAt } from '../../src/document/bundles/resolver';
import { SagaFile } from '../../src/document/saga-file';
import { playStep } from '../../src/document/steps';
import { whaleRoad } from '../play';

const said = '- say: Narluga dives with the spear.';
const withLine = (line) => SagaFile.read(whaleRoad.replace(said, line.replaceAll('\n', '\n      ')));

describe('a slip of the hand in YAML', () => {
  const textWarnings = [
    ['- say: She is #1 here', 'warning', /"#1 here" is not part/, '- say: "She is #1 here"'],
    ['- say: Door # 3 opens', 'warning', /"# 3 opens" is not part/, '- say: "Door # 3 opens"'],
    ['- say: #blessed', 'warning', /"#blessed" is not part/, '- say: "#blessed"'],
    ['- say: !Kung hunters pass', 'warning', /"!Kung" as a tag/, '- say: "!Kung hunters pass"'],
    ['- say: &c. and so on', 'warning', /"&c." as an anchor/, '- say: "&c. and so on"'],
    ['- say: *sighs*', 'error', /no finished anchor/, '- say: "*sighs*"'],
    ['- say: *sighs* Fine.', 'error', /starts with \*/, '- say: "*sighs* Fine."'],
    ['- {say: Wait, she said, by: Reed}', 'warning', /stops at "Wait"/, '- {say: "Wait, she said", by: Reed}'],
    ['- {say: No, no, no}', 'warning', /stops at "No"/, '- {say: "No, no, no"}'],
    ['- {say: Please, stay}', 'error', /stops at "Please"/, '- {say: "Please, stay"}'],
    ['- say: She said: dive', 'error', /holds a colon/, '- say: "She said: dive"'],
    ['- say: She said:', 'error', /holds a colon/, '- say: "She said:"'],
    ['- say: “She said: dive”', 'error', /curly quotes do not count/, '- say: "“She said: dive”"'],
    ['- say: "Dive," she said', 'error', /starts with "/, '- say: "\\"Dive,\\" she said"'],
    ["- say: 'Tis deep", 'error', /starts with '/, `- say: "'Tis deep"`],
    ['- say: "Dive', 'error', /never closed/, '- say: "Dive"'],
    ['- say: @Reed dives', 'error', /starts with @/, '- say: "@Reed dives"'],
    ['- say: [laughs] Fine', 'error', /starts with \[/, '- say: "[laughs] Fine"'],
    ['- {say: Dive', 'error', /never closed/, '- {say: Dive}'],
    ['- veto\n  text: Not that', 'error', /needs a colon/, '- veto:\n'],
    ['- say: Dive\n  by:Reed', 'error', /space must follow the colon/, 'by: Reed'],
    ['-say: Dive', 'error', /space must follow the dash/, '- say: Dive'],
  ];
  for (const [line, severity, cause, mended] of textWarnings) {
    it(`is named and mended in ${JSON.stringify(line)}`, () => {
      const file = withLine(line);
      assert.equal(file.findings.length, 1);
      const [found] = file.findings;
      assert.match(found.message, cause);
      assert.equal(found.severity, severity);
      const after = file.edited([found.fix]);
      assert.ok(after.source.text.includes(mended));
      assert.deepEqual(after.findings, []);
    });
  }

  it('notices a move that is swallowed by the text above it', () => {
    assert.match(withLine('- say: Dive\n    - veto').findings[0].message, /indented too far/);
  });

  it('notices curly quotes around a title', () => {
    const file = SagaFile.read(whaleRoad.replace('title: The Whale Road', 'title: “The Whale Road”'));
    assert.equal(file.edited([file.findings[0].fix]).position.table.title, 'The Whale Road');
  });

  for (const line of [
    '- say: Dive # we laughed',
    '- veto #oops',
    '- say: C# and a#b',
    '- say: !!str 12',
    '- {veto, by: Reed}',
    '- say: Dive\n  x-ticket: see #4',
  ]) {
    it(`sees none in ${JSON.stringify(line)}`, () => assert.deepEqual(withLine(line).findings, []));
  }

  it('is never made by a step', () => {
    const hard = [
      '~',
      'a #1',
      '!a b',
      '&a b',
      '*a',
      'a, b',
      '“a”',
      'a\uFFFD',
      'a\rb',
      'a\n\u00A0b:\u00A0c',
      '[a,\u00A0b]',
      'a\n- b',
    ];
    for (const text of hard) {
      const again = SagaFile.read(playStep(SagaFile.read(whaleRoad), { say: text }).file.source.text);
      assert.deepEqual([again.findings, again.games[0].raw.play.at(-1).say], [[], text]);
    }
  });
});

describe('two mistakes in one game', () => {
  it('are both reported, and what follows from the first is not', () => {
    const text = whaleRoad.replace('- move: 7D', '- mvoe: 7D').replace('offer: The Open Fire', 'offer: Tide Court');
    const messages = SagaFile.read(text).findings.map(({ message }) => message);
    assert.equal(messages.length, 2, messages.join('\n'));
    assert.match(messages[1], /Tide Court/);
  });
});

describe('one mistake in an example saga', () => {
  const median = (counts) => counts.toSorted((one, other) => one - other)[Math.floor(counts.length / 2)];
  const misspelt = (word) => word.slice(0, 2) + word.slice(1);
  const sagas = readdirSync('examples').filter((name) => name.endsWith('.fifth.yaml'));

  for (const name of sagas) {
    const text = readFileSync(`examples/${name}`, 'utf8');
    const clean = SagaFile.read(
      text,
      libraryAt(`/examples/${name}`, (path) => ({ text: readFileSync(`.${path}`, 'utf8') })),
    );
    // A name that is used just once could be misspelt at either end.
    if (!clean.games.some(({ raw }) => raw.play?.length)) continue;
    const lineOf = (offset) => clean.source.positionAt(offset).line;
    const check = (label, mistakes) =>
      it(`${name}: ${label} gives its first problem at the cause, and few in all`, () => {
        const every = Math.ceil(mistakes.length / Number(process.env.FIFTH_RUNS ?? 60));
        const counts = mistakes
          .filter((_, index) => index % every === 0)
          .map(({ edit, lines }) => {
            const { findings } = clean.edited([edit]);
            const at = findings[0]?.from.line;
            assert.ok(lines.includes(at), `line ${lineOf(edit.start) + 1} gave ${at + 1}: ${findings[0]?.message}`);
            return findings.filter(({ severity }) => severity === 'error').length;
          });
        assert.ok(median(counts) <= 2, `the median is ${median(counts)}`);
        if (process.env.FIFTH_FIGURES) console.log(name, label, counts.length, median(counts), Math.max(...counts));
      });
    const misspellings = (pattern) =>
      [...text.matchAll(pattern)].map(({ 0: word, index: start }) => ({
        edit: { start, end: start + word.length, text: misspelt(word) },
        lines: [lineOf(start)],
      }));

    check('a misspelt verb', misspellings(/(?<=^ {6}- )[a-z-]+(?=:|$)/gm));
    const names = [...clean.position.table.characters.keys()].join('|');
    check(
      'a misspelt name',
      misspellings(
        new RegExp(
          `(?<=^ {2}|(?:(?<!text|say|answer|notes): |[[{]|, ))(?:${names})(?=[:,\\]]|$)(?<!(?:#|text|say|answer|parents|partners|other).*)`,
          'gm',
        ),
      ),
    );

    const deletions = [...text.matchAll(/^ {6}- (?:encounter|close|move)\b.*\n(?: {8}.*\n)*/gm)].map(
      ({ 0: lines, index: start }) => {
        const next = start + lines.length + text.slice(start + lines.length).search(/^ *- /m);
        return {
          edit: { start, end: start + lines.length, text: '' },
          lines: [lineOf(next) - lines.split('\n').length + 1],
        };
      },
    );
    if (deletions.length) check('a deleted encounter, close or move', deletions);
  }
});
