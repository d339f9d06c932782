import assert from 'node:assert/strict';
import { changeUses, usesAt } from '../../../src/document/bundles/change-uses';
import { pathBetween } from '../../../src/document/bundles/paths';
import { libraryAt } from '../../../src/document/bundles/resolver';
import { SagaFile } from '../../../src/document/saga-file';
import { playStep } from '../../../src/document/steps';
import { summaryOf } from '../../../src/engine/kernel/saga';
import { storyOf } from '../../../src/views/story';
import { sample, whaleRoad } from '../../play';
import { disk, flawsOf, sagaOf, shown } from './loading';

const [saga, tides] = [sample('low-water.fifth.yaml'), sample('tides.fifth-bundle.yaml')];
const name = 'tides.fifth-bundle.yaml';
const findingsOf = (text, files) => shown(text, sagaOf(text, files).findings);
const errorsOf = (text, files) => findingsOf(text, files).filter(({ severity }) => severity === 'error');
const using = (...paths) => `fifth: 1\nuses:\n${paths.map((path) => `  - ${path}\n`).join('')}`;
const tiny = (id, more = '') => ({ [`${id}.fifth-bundle.yaml`]: `id: ${id}\nname: ${id.toUpperCase()}\n${more}` });
const idsOf = (file) => file.position.book.bundles.filter(({ context }) => context?.prefix).map(({ id }) => id);

describe('a saga that uses a bundle', () => {
  it('replays the frozen sample to its frozen state', () => {
    const file = sagaOf(saga, { [name]: tides });
    assert.deepEqual([file.findings, flawsOf(tides)], [[], []]);
    const state = JSON.parse(JSON.stringify(summaryOf(file.position)));
    const within = (expected, actual) =>
      typeof expected !== 'object' || Array.isArray(expected)
        ? actual
        : Object.fromEntries(Object.keys(expected).map((key) => [key, within(expected[key], actual?.[key])]));
    const expected = JSON.parse(sample('low-water.state.json'));
    assert.deepEqual(within(expected, state), expected);
  });

  const unusable = {
    missing: [{}, /cannot be read: there is no such file/],
    'not YAML': [{ [name]: 'id: [tides' }, /has an error at its line 1/],
    empty: [{ [name]: '' }, /A bundle is a set of/],
    'at fault': [
      { [name]: tides.replace('add: shells', 'add: shels') },
      /at its line \d+: There is no track called "shels"/,
    ],
    'too large': [{ [name]: tides + '#'.repeat(200_000) }, /larger than 200 KB/],
  };
  for (const [kind, [files, message]] of Object.entries(unusable)) {
    it(`gives one error for one that is ${kind}, and keeps its moves and milestones`, () => {
      const [error, ...more] = findingsOf(saga, files);
      assert.deepEqual([error.at, more], [name, []]);
      assert.match(error.message, message);

      const file = sagaOf(saga, files);
      assert.ok(file.position.table.milestones.includes('Full Baskets'));
      const story = storyOf(file, file.position.table, 0, file.retell(0, { tell: true }).steps);
      assert.ok(story.some(({ narration }) => narration.startsWith('Unknown move: tides/dig.')));
      assert.equal(playStep(file, { say: 'We play on.' }).file.source.text, `${saga}      - say: We play on.\n`);
    });
  }

  it('gives no second error for a crisis or a custom that a missing bundle brought', () => {
    const later = `${saga}      - crisis: The Surge\n      - offer: The High Water Mark\n`;
    assert.deepEqual(
      errorsOf(later, {}).map(({ at }) => at),
      [name],
    );
    assert.equal(errorsOf(`${later}      - clsoe\n`, {}).length, 2);
  });

  it('cuts a loop of reactions off at the stated number of steps', () => {
    const loop = `{ on: ping, if: count, effects: [${'{ add: count }, '.repeat(49)}{ announce: ping }] }`;
    const text = `id: a\nname: A\ntracks: { count: {} }\nmoves: { go: { effects: [{ add: count }, { announce: ping }] } }\nreactions: [${loop}]`;
    const file = sagaOf(`${saga.replace('uses:', 'uses:\n  - a.fifth-bundle.yaml')}      - a/go\n`, {
      [name]: tides,
      'a.fifth-bundle.yaml': text,
    });
    assert.match(file.findings.map(({ message }) => message).join(), /stopped after 2000 steps/);
    assert.equal(summaryOf(file.position)['a/count'], 1 + 39 * 49 + 48);
  });

  it('plays a bundle whose scenarios fail or are miswritten', () => {
    assert.deepEqual(
      findingsOf(saga, { [name]: `${tides}  - name: Wrong\n    expect: [shels is 9]\n  - play: [end]\n` }),
      [],
    );
  });

  it('names the saga and the bundle when a move is gone, and reads it again under a former name', () => {
    const renamed = tides.replace('  dig:', '  rake:').replaceAll('tides/dig', 'tides/rake');
    const [error] = errorsOf(saga, { [name]: renamed });
    assert.equal(error.at, 'tides/dig');
    assert.match(
      error.message,
      /ours.fifth.yaml plays "tides\/dig", but Tides \(tides.fifth-bundle.yaml\) has no such move.*formerly: \[dig\]/,
    );
    assert.deepEqual(findingsOf(saga, { [name]: renamed.replace('  rake:', '  rake:\n    formerly: dig') }), []);
  });

  it('names both when a changed rule makes a recorded move illegal', () => {
    const [error] = errorsOf(saga, { [name]: tides.replace('awareness: 1', 'awareness: 9') });
    assert.match(error.message, /ours.fifth.yaml has this rule from Tides \(tides.fifth-bundle.yaml\)/);
  });

  it('reads a renamed bundle and milestone under their former names', () => {
    const renamed = tides
      .replace('id: tides', 'id: shore\nformerly: tides')
      .replace('title: Full Baskets', 'title: Plenty\n    formerly: Full Baskets');
    const file = sagaOf(saga, { [name]: renamed });
    assert.deepEqual(file.findings, []);
    assert.ok(file.position.table.milestones.includes('Plenty'));
  });

  it('never takes back a recorded milestone when the bundle is edited', () => {
    const file = sagaOf(saga, { [name]: tides.replace('shells >= 2', 'shells >= 6') });
    assert.ok(file.position.table.milestones.includes('Full Baskets'));
    assert.deepEqual(
      file.findings.map(({ severity }) => severity),
      ['warning'],
    );
  });
});

describe('the paths under uses', () => {
  const refused = {
    'https://example.invalid/a.fifth-bundle.yaml': /is a URL/,
    'file:///a.fifth-bundle.yaml': /is a URL/,
    '/sagas/a.fifth-bundle.yaml': /absolute path/,
    '\\\\server\\a.fifth-bundle.yaml': /absolute path/,
    'C:\\a.fifth-bundle.yaml': /absolute path/,
    '~/a.fifth-bundle.yaml': /absolute path/,
    '../notes.txt': /name of a bundle ends in/,
    'a.yaml': /Did you mean "a.fifth-bundle.yaml"/,
    Hunt: /is built in/,
  };
  for (const [path, message] of Object.entries(refused)) {
    it(`refuses ${path}, and reads nothing`, () => {
      const fetch = disk(tiny('a'));
      const { findings } = SagaFile.read(using(path), libraryAt('/sagas/ours.fifth.yaml', fetch));
      assert.deepEqual([findings.length, fetch.asked], [1, []]);
      assert.match(findings[0].message, message);
    });
  }

  it('reads one file once, however its path is spelt', () => {
    const file = sagaOf(
      using('a.fifth-bundle.yaml', './a.fifth-bundle.yaml', '..\\sagas\\a.fifth-bundle.yaml'),
      tiny('a'),
    );
    assert.deepEqual([file.findings, idsOf(file)], [[], ['a']]);
  });

  it('works out a path from one file to another', () => {
    assert.equal(pathBetween('/a/b/saga', '/a/c/d/bundle'), '../c/d/bundle');
    assert.equal(pathBetween('/a/b/saga', '/a/b/bundle'), 'bundle');
  });
});

describe('bundles together', () => {
  it('brings dependencies along, by id or by a path from the bundle', () => {
    const files = {
      'lib/a.fifth-bundle.yaml':
        'id: a\nname: A\ndepends: [b, ../c.fifth-bundle.yaml, hunt]\nmoves: {go: {effects: [{add: c/wood}]}}',
      'lib/b.fifth-bundle.yaml': 'id: b\nname: B\ndepends: ../c.fifth-bundle.yaml',
      ...tiny('c', 'tracks: {wood: {}}'),
    };
    const file = sagaOf(using('lib/a.fifth-bundle.yaml', 'c.fifth-bundle.yaml'), files);
    assert.deepEqual([file.findings, idsOf(file)], [[], ['c', 'b', 'a']]);
  });

  const clashes = {
    'a cycle of dependencies': [
      { ...tiny('a'), ...tiny('b', 'depends: c'), ...tiny('c', 'depends: b') },
      /b.fifth-bundle.yaml → c.fifth-bundle.yaml → b/,
    ],
    'one id twice': [
      { ...tiny('a'), 'b.fifth-bundle.yaml': 'id: a\nname: B' },
      /"a" is already the name of another bundle, A/,
    ],
    'one milestone twice': [
      { ...tiny('a', 'milestones: {x: {title: Snow}}'), ...tiny('b', 'milestones: {y: {title: Snow}}') },
      /"Snow" is already the name of the milestone "x" of A/,
    ],
  };
  for (const [kind, [files, message]] of Object.entries(clashes)) {
    it(`gives one error for ${kind}, and plays the rest`, () => {
      const text = using('a.fifth-bundle.yaml', 'b.fifth-bundle.yaml');
      const [error, ...more] = findingsOf(text, files);
      assert.deepEqual([error.at, more, idsOf(sagaOf(text, files))], ['b.fifth-bundle.yaml', [], ['a']]);
      assert.match(error.message, message);
    });
  }

  it('stops where one file has endless paths', () => {
    const text = 'id: a\nname: A\ndepends: [x/a.fifth-bundle.yaml, y/a.fifth-bundle.yaml]';
    const { findings } = SagaFile.read(
      using('a.fifth-bundle.yaml'),
      libraryAt('/ours.fifth.yaml', () => ({ text })),
    );
    assert.match(findings[0].message, /which is the limit/);
  });

  it('stops a chain of dependencies at the limit', () => {
    const chain = Object.assign(
      {},
      ...Array.from({ length: 60 }, (_, index) => tiny(`n${index}`, `depends: n${index + 1}`)),
    );
    const [error, ...more] = findingsOf(using('n0.fifth-bundle.yaml'), chain);
    assert.deepEqual(more, []);
    assert.match(error.message, /more than 20 bundles/);
    assert.ok(error.message.length < 400, error.message);
  });
});

describe('adopting and dropping', () => {
  const files = { ...tiny('a'), ...tiny('b') };
  const [a, b] = Object.keys(files);
  const game = (title) =>
    `  - title: ${title}\n    cast: [Reed]\n    play:\n      - draw: 5C\n      - need: clubs\n      - {begin: Reed, at: home}\n      - adjourn\n      - end\n`;
  const start = sagaOf(whaleRoad + game('Two') + game('Three'), files);
  const inForce = (file) => file.games.map((played) => idsOf(played).join('+'));

  it('holds from the chosen game on', () => {
    const adopted = changeUses(start, 1, { adopt: [a] }).file;
    assert.deepEqual(inForce(adopted), ['', 'a', 'a']);
    const dropped = changeUses(adopted, 2, { drop: [a] }).file;
    assert.deepEqual(inForce(dropped), ['', 'a', '']);
    const throughout = changeUses(dropped, -1, { adopt: [b] }).file;
    assert.deepEqual(inForce(throughout), ['b', 'a+b', 'b']);
    assert.deepEqual(inForce(changeUses(throughout, -1, { drop: [a, b] }).file), ['', '', '']);
    assert.deepEqual([throughout.findings, usesAt(throughout.source, 1)], [start.findings, [a, b]]);
  });

  it('keeps the comments of a list', () => {
    const text = `fifth: 1\nuses:\n  - ${a} # Ann's\n`;
    assert.equal(changeUses(sagaOf(text, files), -1, { adopt: [b] }).file.source.text, `${text}  - ${b}\n`);
  });
});
