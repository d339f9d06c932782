import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { promisify } from 'node:util';
import { whaleRoad } from '../play';
import { cli, folderWith } from './fifth';

const saga = 'a.fifth.yaml';
const diving = whaleRoad.slice(0, whaleRoad.indexOf('      - dangerous'));

describe('the fifth command', () => {
  it('checks a folder, and prints each problem at its place', () => {
    const { fifth } = folderWith({
      [saga]: whaleRoad.replace('age: 7', 'age: old'),
      'b.fifth.yml': whaleRoad,
      'other.yaml': ':',
    });
    const { status, stdout } = fifth('check', '.');
    assert.deepEqual(
      [status, stdout],
      [1, 'a.fifth.yaml:85:10: error: "age" takes a whole number, not "old".\nChecked 2 files: 1 error, 0 warnings.\n'],
    );
    assert.equal(JSON.parse(fifth('check', saga, '--json').stdout).problems[0].line, 85);
    assert.equal(fifth('check', 'b.fifth.yml').status, 0);
  });

  it('exits 2 when it cannot run', () => {
    const { fifth } = folderWith();
    assert.match(fifth('state', saga).stderr, /cannot read a\.fifth\.yaml: there is no such file/);
    assert.deepEqual(
      [['check', saga], ['dance'], ['playtest', '--sagas', 'many'], ['new', saga, '--rules', 'chess']].map(
        (words) => fifth(...words).status,
      ),
      [2, 2, 2, 2],
    );
  });

  it('goes from a new saga into a game by the moves that it lists', () => {
    const { fifth, read } = folderWith();
    assert.equal(fifth('new', saga).status, 0);
    for (const verb of ['quick-start', 'game', 'draw']) {
      const { yaml } = JSON.parse(fifth('moves', saga, '--json').stdout).find((move) => move.verb === verb);
      assert.equal(fifth('play', saga, yaml).status, 0);
    }
    const { phase, table } = JSON.parse(fifth('state', saga, '--json').stdout);
    assert.deepEqual([phase, Object.keys(table).length], ['setup', 2]);

    const played = read(saga);
    assert.deepEqual([fifth('new', saga).status, read(saga)], [2, played]);
    fifth('new', 'b.fifth.yaml');
    assert.notEqual(/seed: .*/.exec(read('b.fifth.yaml'))[0], /seed: .*/.exec(played)[0]);
  });

  it('leaves the file untouched when it refuses', () => {
    const { fifth, read, folder } = folderWith({ [saga]: diving });
    for (const [move, why] of [
      ['pay: Narluga', /nothing to pay for/],
      ['say: Ivan #7 waves', /quotes/],
      ['say: "', /cannot be read/],
    ]) {
      const { status, stderr } = fifth('play', saga, move);
      assert.deepEqual([status, read(saga), readdirSync(folder)], [1, diving, [saga]]);
      assert.match(stderr, why);
    }
  });

  it('loses no move when several are played at once', async () => {
    const { folder, read } = folderWith({ [saga]: diving });
    await Promise.all(
      [1, 2, 3, 4].map((number) =>
        promisify(execFile)(process.execPath, [cli, 'play', saga, `say: Voice ${number}`], { cwd: folder }),
      ),
    );
    assert.equal(read(saga).match(/say: Voice \d/g).length, 4);
  });

  it('lets bots finish 20 sagas of 3 games', () => {
    const { status, stdout } = folderWith().fifth('playtest', '--sagas', '20', '--games', '3', '--json');
    const { finished, stuck } = JSON.parse(stdout);
    assert.deepEqual([status, finished, stuck], [0, 60, []]);
  });

  it("keeps the bots' sagas, which check clean", () => {
    const { fifth } = folderWith();
    fifth('playtest', '--sagas', '6', '--games', '2', '--out', 'kept');
    assert.equal(fifth('check', 'kept').stdout, 'Checked 6 files: no problems.\n');
  });
});
