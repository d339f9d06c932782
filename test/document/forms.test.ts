import assert from 'node:assert/strict';
import { decode } from '../../src/document/encoding';
import { isSagaName } from '../../src/document/file-names';
import { SagaFile } from '../../src/document/saga-file';
import { Source } from '../../src/document/source';
import { playStep } from '../../src/document/steps';
import { summaryOf } from '../../src/engine/kernel/saga';
import { whaleRoad } from '../play';
import { savedForms, typedForms } from './forms';

const unfinished = whaleRoad.replace(/ {6}- end\n$/, '');
const stateOf = (file) =>
  JSON.stringify([summaryOf(file.position), file.games.flatMap(({ header }) => header.date ?? [])]);
const messages = (file) => file.findings.map(({ message }) => message);
const steps = [
  { say: 'Two lines:\n"one", #2' },
  'end',
  { character: 'Zoë', player: 'West', custom: 'Tide Court', stance: 'embody', card: 'QH', age: 3, value: 'fairness' },
  { game: 'Next', cast: ['Reed'], id: 'next' },
  { draw: '2C' },
];

/** Plays the steps, each of which may only insert. */
function playOn(file) {
  return steps.reduce((before, step) => {
    const { refused, edits, file: after } = playStep(before, step);
    assert.equal(refused, undefined);
    for (const { start, end } of edits) assert.equal(start, end, `${JSON.stringify(step)} replaced some text`);
    return after;
  }, file);
}

describe('a saga as people type and save it', () => {
  const clean = SagaFile.read(unfinished);
  const played = playOn(clean);

  for (const [name, retype] of Object.entries(typedForms)) {
    it(`is read and added to with ${name}`, () => {
      const text = retype(unfinished);
      assert.notEqual(text, unfinished);
      const file = SagaFile.read(text);
      assert.deepEqual(messages(file), []);
      assert.equal(stateOf(file), stateOf(clean));
      const again = new SagaFile(Source.whole(playOn(file).source.text));
      assert.deepEqual(messages(again), []);
      assert.equal(stateOf(again), stateOf(played));
    });
  }

  for (const [name, save] of Object.entries(savedForms)) {
    it(`is read and added to in ${name}`, () => {
      const { text, encode } = decode(save(unfinished));
      assert.equal(stateOf(SagaFile.read(text)), stateOf(clean));
      assert.deepEqual(Buffer.from(encode(playOn(SagaFile.read(text)).source.text)), save(played.source.text));
    });
  }

  it('gets a step in its own style', () => {
    const added = (form) =>
      playStep(SagaFile.read(typedForms[form](unfinished)), { say: 'Hm', by: 'Reed' }).edits[0].text;
    assert.equal(added('CRLF'), '      - say: Hm\r\n        by: Reed\r\n');
    assert.equal(added('no final newline'), '\n      - say: Hm\n        by: Reed');
    assert.equal(added('unindented lists'), '  - say: Hm\n    by: Reed\n');
    assert.equal(added('wide dashes'), '            -   say: Hm\n                by: Reed\n');
    assert.equal(added('flow style'), ', {say: Hm, by: Reed}');
  });

  it('takes a composed and a decomposed accent for the same name', () => {
    const text = unfinished.replaceAll('Reed:', 'Zoe\u0308:').replace(/\bReed\b(?! P)/g, 'Zo\u00EB');
    const file = SagaFile.read(text);
    assert.deepEqual(messages(file), []);
    assert.equal(playStep(file, { wonder: 'Why?', about: 'Zoe\u0308' }).accepted.move.about, 'Zo\u00EB');
  });

  it('may end in .fifth.yml', () => assert.ok(isSagaName('Our.FIFTH.yml')));

  for (const name of ['007', '1e3', '0x1F', '2026-03-14', 'true', 'No', 'null', '12:30', '__proto__', 'constructor']) {
    it(`keeps ${name} as a title and as a name`, () => {
      const file = SagaFile.read(
        unfinished.replace('title: The Whale Road', `title: ${name}`).replaceAll('Heron', name),
      );
      assert.deepEqual(messages(file), []);
      assert.equal(file.position.table.title, name);
      const after = playStep(file, { wonder: 'Why?', about: name }).file;
      assert.equal(SagaFile.read(after.source.text).position.table.characters.get(name).wonders.length, 1);
    });
  }

  const named = {
    tabs: [unfinished.replace(/^ {2}/gm, '\t'), /^Line 8: .*indented with a tab/],
    'one tab': [unfinished.replace('      - dangerous', '\t- dangerous'), /^Line 135: .*indented with a tab/],
    'a Markdown fence': [`\`\`\`yaml\n${unfinished}\`\`\`\n`, /^Line 1: .*copied from a page/],
    'old Mac line endings': [unfinished.replace(/\n/g, '\r'), /carriage return/],
    'one lone carriage return': [unfinished.replace('- close\n', '- close\r'), /^Line 117: .*carriage return/],
    'Windows-1252 opened as UTF-8': [unfinished.replace('Saltmarsh', 'Sal\uFFFD'), /^Line 8: .*Windows-1252/],
  };
  for (const [name, [text, cause]] of Object.entries(named)) {
    it(`names ${name} as the cause, and writes nothing`, () =>
      assert.match(playStep(SagaFile.read(text), 'end').refused, cause));
  }

  it('names Windows-1252 as the cause', () => {
    const { refused, line } = decode(Buffer.from(unfinished.replace('Saltmarsh', 'Salé'), 'latin1'));
    assert.match(refused, /Windows-1252/);
    assert.equal(line, 8);
  });

  it('names UTF-16 that was cut short, at its last line', () => {
    const { refused, line } = decode(savedForms['UTF-16 LE']('fifth: 1\ntitle: Cut').subarray(0, -1));
    assert.match(refused, /damaged UTF-16/);
    assert.equal(line, 2);
  });

  it('tells a replacement character that was saved from bytes that cannot be read', () => {
    for (const save of [Buffer.from, ...Object.values(savedForms)])
      assert.equal(decode(save('Sal\uFFFD')).text, 'Sal\uFFFD');
    assert.match(decode(Buffer.from('Sal\uFFFD').subarray(0, -1)).refused, /not UTF-8/);
  });

  it('keeps the control characters of a text pasted from a word processor', () => {
    const file = SagaFile.read(`${unfinished}      - say: One line\vand the next\n`);
    assert.deepEqual(messages(file), []);
    assert.equal(file.source.games[0].play.at(-1).say, 'One line\vand the next');
  });

  it('keeps a date that could be two days, and says so', () => {
    const file = SagaFile.read(unfinished.replace('2026-03-14', '03/04/2026'));
    assert.deepEqual(messages(file), [
      'The date "03/04/2026" could be 2026-04-03 or 2026-03-04. Write it as one of those.',
    ]);
    assert.equal(file.games[0].header.date, '03/04/2026');
    assert.match(messages(SagaFile.read(unfinished.replace('2026-03-14', '2026-02-30')))[0], /is not a date/);
  });
});
