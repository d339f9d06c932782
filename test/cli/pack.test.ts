import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { example } from '../document/bundles/loading';
import { folderWith } from './fifth';

const [name, needed, out] = ['smokehouse', 'seasons', 'pack'].map((id) => `${id}.fifth-bundle.yaml`);
const files = { [name]: example(name), [needed]: example(needed) };
const saga = `fifth: 1
seed: alder-1
uses: [${name}]
characters: { Dunlin: { card: QH } }
games:
  - cast: [Dunlin]
    play:
      - draw: 7D
      - need: diamonds
      - { begin: Dunlin, at: home }
      - encounter: Dunlin
`;

describe('fifth pack', () => {
  it('writes one file that plays in an empty folder', () => {
    const author = folderWith(files);
    const { stdout } = author.fifth('pack', name, '--out', out);
    assert.equal(stdout, `Wrote ${out}, with The Smokehouse and Seasons and Stores.\n`);

    const { fifth } = folderWith({ [name]: author.read(out), 'a.fifth.yaml': saga });
    assert.equal(fifth('play', 'a.fifth.yaml', 'smokehouse/hang').status, 0);
    const state = JSON.parse(fifth('state', 'a.fifth.yaml', '--json').stdout);
    assert.deepEqual([state['smokehouse/racks'], state['seasons/stores']], [1, 1]);
    assert.match(fifth('check', '.').stdout, /2 files: no problems/);
  });

  it('replaces its own pack, and no other file', () => {
    const { fifth, read } = folderWith({ ...files, 'a.fifth.yaml': saga });
    const statuses = [out, out, name, needed, 'a.fifth.yaml'].map((to) => fifth('pack', name, '--out', to).status);
    assert.deepEqual(statuses, [0, 0, 2, 2, 2]);
    assert.deepEqual([name, needed, 'a.fifth.yaml'].map(read), [files[name], files[needed], saga]);
  });

  it('names a missing dependency at its line, and writes nothing', () => {
    const { fifth, folder } = folderWith({ [name]: files[name] });
    const { status, stderr } = fifth('pack', name, '--out', out);
    assert.match(stderr, /^smokehouse.fifth-bundle.yaml:9:11: error: The bundle seasons.fifth-bundle.yaml cannot be/);
    assert.deepEqual([status, readdirSync(folder)], [1, [name]]);
  });
});

describe('fifth rules', () => {
  it('writes a page with the rules and credits of every bundle, and replaces only such a page', () => {
    const credit = 'credit: <img src=x> & Co';
    const { fifth, read, folder } = folderWith({
      ...files,
      [needed]: files[needed].replace(/credit: .*/, credit),
      'mine.html': '<p>Mine</p>',
    });
    const statuses = ['a.html', 'a.html', 'mine.html'].map(
      (to) => fifth('rules', name, '--out', join(folder, to)).status,
    );
    assert.deepEqual([statuses, read('mine.html')], [[0, 0, 2], '<p>Mine</p>']);
    assert.match(read('a.html'), /Hang food in the smoke[^]*Bring in a harvest[^]*Credits and licences[^]*&lt;img/);
    assert.doesNotMatch(read('a.html'), /<(img|script|link)/);
  });
});
