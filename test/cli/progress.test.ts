import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Progress } from '../../src/cli/progress';
import { cli, folderWith } from './fifth';

const clear = '\r\x1b[K';

describe('progress', () => {
  it('shows on a terminal only, after a second, and is gone after a failure too', () => {
    const shown = (isTTY) => {
      let [text, time] = ['', 0];
      const progress = new Progress({ isTTY, write: (more) => (text += more) }, () => (time += 600));
      const work = (function* () {
        yield* [0.1, 0.5, 0.501];
        throw new Error('The disk is full.');
      })();
      assert.throws(() => progress.of('Binding', work), /disk is full/);
      return text;
    };
    assert.deepEqual([shown(true), shown(false)], [`${clear}Binding… 50%${clear}`, '']);
  });

  const saga = readFileSync('examples/ferry-house.fifth.yaml', 'utf8');
  /** As if a second had passed, with both streams on one terminal. */
  const terminal =
    'performance.now = () => 1000; process.stderr.isTTY = true; process.stdout.write = (...all) => process.stderr.write(...all);';
  const files = {
    'terminal.cjs': terminal,
    'a.fifth.yaml': saga,
    ours: `# Ours\n${saga}`,
    theirs: `${saga}# Theirs\n`,
  };
  for (const [label, ...words] of [
    ['Checking', 'check', '.'],
    ['Refreshing the logs', 'log', 'a.fifth.yaml'],
    ['Binding the book', 'chronicle', 'a.fifth.yaml'],
    ['Reading the saga', 'play', 'a.fifth.yaml', 'nonsense'],
    ['Reading the saga', 'merge', 'a.fifth.yaml', 'ours', 'theirs'],
    ['Bots are playing', 'playtest', '--sagas', '1', '--games', '1'],
  ]) {
    it(`is shown by "fifth ${words[0]}", and leaves only its output on the screen`, () => {
      const { stderr } = spawnSync(process.execPath, ['-r', './terminal.cjs', cli, ...words], {
        cwd: folderWith(files).folder,
        encoding: 'utf8',
      });
      const piped = folderWith(files).fifth(...words);
      assert.ok(stderr.includes(`${clear}${label}… `));
      const screen = stderr.split('\n').map((line) => line.split(clear).at(-1));
      assert.equal(screen.join('\n'), piped.stdout + piped.stderr);
    });
  }
});
