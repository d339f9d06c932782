import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { relative as pathBetween } from 'pathe';
import { logsOf } from '../../src/logs/folder';
import { readLog } from '../../src/logs/log-format';
import { claimName } from '../../src/logs/paths';
import { sample, whaleRoad } from '../play';
import { below, codesOf, fileOf, folderOf, partAbove, refresh, refreshAll, whaleRoadWith } from './logging';

const saga = whaleRoadWith(() => undefined);
const [spring] = saga.games;
const prequel = {
  title: 'Winter',
  cast: ['Reed'],
  play: [{ draw: '2C' }, { need: 'clubs', text: 'No songs are left.' }],
};
const files = { '01-the-lean-spring.md': below(refresh(saga), 'bowhead', 'Ours.') };

describe('a folder of logs', () => {
  it('follows a game without an id through a new title and a game before it', () => {
    const after = refreshAll({ ...saga, games: [prequel, { ...spring, title: 'Hunger' }] }, files);
    assert.deepEqual(Object.keys(after), ['01-the-lean-spring.md', '01-winter.md']);
    assert.match(after['01-the-lean-spring.md'], /# Hunger\n\nGame 2 of/);
    assert.match(partAbove(after['01-the-lean-spring.md'], 'Ours.').body, /bowhead/);
  });

  it('keeps and flags the prose of a game that is gone, until it returns', () => {
    const without = { ...saga, games: [prequel] };
    const after = refreshAll(without, files);
    assert.equal(partAbove(after['01-the-lean-spring.md'], 'Ours.').marks.gone, 'yes');
    assert.deepEqual(codesOf(without, after['01-the-lean-spring.md']), ['gone']);
    assert.match(partAbove(refreshAll(saga, after)['01-the-lean-spring.md'], 'Ours.').body, /bowhead/);
  });

  it("leaves other files and another saga's logs alone", () => {
    const folder = { ...folderOf({ ...files, '01-The-Lean-Spring-2.md': 'Notes' }), saga: '../b.fifth.yaml' };
    assert.deepEqual(
      logsOf(fileOf(saga), folder).map(({ name }) => name),
      ['01-the-lean-spring-3.md'],
    );
  });

  it('gives the untitled games of two branches a file each, and still finds one called "01-game.md"', () => {
    const withGame = (more) => ({ ...saga, games: [{ ...prequel, title: undefined, ...more }] });
    const games = [{ id: 'k3x9a' }, { id: 'p7q2b' }, { cast: ['Reed'] }, { cast: ['Heron'] }];
    const names = games.flatMap((more) => Object.keys(refreshAll(withGame(more))));
    assert.equal(names[0], '01-game-k3x9a.md');
    assert.equal(new Set(names).size, 4);
    const old = { '01-game.md': refresh(withGame(games[0])) };
    assert.deepEqual(refreshAll(withGame(games[0]), old), old);
  });

  it('puts back a first comment that was deleted', () => {
    const [[name, log]] = Object.entries(files);
    assert.deepEqual(refreshAll(saga, { [name]: log.replace(/^.*\n\n/, '') }), files);
    assert.deepEqual(refreshAll(saga, { [name]: log.slice(log.indexOf('<!-- fifth opening')) }), files);
  });

  it('gives any title a safe and distinct name', () => {
    const taken = new Set();
    const titles = ['Ash "Crow"/2?', 'ash crow 2', '../../x', 'C:\\x', '???', '', 'Été', 'E\u0301TE\u0301'];
    assert.deepEqual(
      titles.map((title) => claimName(1, title, taken)),
      ['ash-crow-2', 'ash-crow-2-2', 'x', 'c-x', 'game', 'game-2', 'été', 'été-2'].map((stem) => `01-${stem}.md`),
    );
    assert.ok(Buffer.byteLength(claimName(1, '𠀀'.repeat(400), taken)) < 255);
  });

  it('finds the way from a folder to a saga', () => {
    assert.equal(pathBetween('/c:/us/logs/a', '/c:/us/a.fifth.yaml'), '../../a.fifth.yaml');
    assert.equal(pathBetween('/us', '/us/a.fifth.yaml'), 'a.fifth.yaml');
  });
});

describe('the logs in examples', () => {
  it('are fresh and have no problems; "fifth log" refreshes them', () => {
    const examples = join(__dirname, '../../examples');
    const read = (...path) => readFileSync(join(examples, ...path), 'utf8');
    const names = readdirSync(join(examples, 'logs/glass-orchard'));
    const text = read('glass-orchard.fifth.yaml');
    const folder = folderOf(Object.fromEntries(names.map((name) => [name, read('logs/glass-orchard', name)])));
    const logs = logsOf(fileOf(text), { ...folder, saga: '../../glass-orchard.fifth.yaml' });
    assert.deepEqual(fileOf(text).findings, []);
    assert.equal(logs.length, 2);
    for (const { before, refreshed } of logs) {
      assert.equal(refreshed(), before);
      assert.deepEqual(codesOf(text, before), []);
    }
  });
});

describe('logs written by version 0.1', () => {
  const cases = [
    ['whale-road.md', whaleRoad],
    ['glass-orchard.md', sample('logs/glass-orchard.fifth.yaml')],
  ];
  for (const [name, text] of cases) {
    it(`${name} keeps its seals, its prints and its prose`, () => {
      const frozen = sample(`logs/${name}`);
      const outline = (log) =>
        readLog(log).parts.map(({ role, marks, prose, isEdited }) => ({ role, marks, prose, isEdited }));
      const [log] = logsOf(fileOf(text), { ...folderOf({ [name]: frozen }), saga: readLog(frozen).head.marks.saga });
      assert.ok(
        outline(frozen).some(({ prose }) => prose.trim()) && outline(frozen).every(({ isEdited }) => !isEdited),
      );
      assert.equal(log.name, name);
      assert.deepEqual(outline(log.refreshed()), outline(frozen));
    });
  }
});
