import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { example } from '../document/bundles/loading';
import { sample } from '../play';
import { folderWith } from './fifth';

const tides = sample('tides.fifth-bundle.yaml');
const saga = sample('low-water.fifth.yaml');

describe('fifth, with bundles', () => {
  it('checks bundles and their scenarios, and the sagas that use them', () => {
    const { fifth, folder } = folderWith({
      'a.fifth.yaml': saga,
      'b.fifth.yaml': 'fifth: 1\nuses: folder.fifth-bundle.yaml\n',
      'tides.fifth-bundle.yaml': tides.replace('shells is 3', 'shells is 4'),
    });
    mkdirSync(join(folder, 'folder.fifth-bundle.yaml'));
    assert.equal(fifth('new', 'old-fires.fifth-bundle.yaml').status, 0);
    const { status, stdout } = fifth('check', '.');
    assert.deepEqual(stdout.trim().split('\n'), [
      'b.fifth.yaml:2:7: error: The bundle folder.fifth-bundle.yaml cannot be read: it is not a plain file. The saga keeps its moves from there, but does not play them.',
      'tides.fifth-bundle.yaml:80:14: error: Scenario "Digging fills the basket": This does not hold: shells is 3.',
      'Checked 4 files: 2 errors, 0 warnings.',
    ]);
    assert.equal(status, 1);
  });

  it('plays a homebrew move', () => {
    const { fifth, read } = folderWith({ 'a.fifth.yaml': saga, 'tides.fifth-bundle.yaml': tides });
    assert.equal(fifth('play', 'a.fifth.yaml', 'tides/share: Dunlin').status, 0);
    assert.equal(read('a.fifth.yaml'), `${saga}      - tides/share: Dunlin\n`);
  });

  it('playtests one, and keeps sagas that find it from their own folder', () => {
    const name = 'seasons.fifth-bundle.yaml';
    const { fifth, read } = folderWith({ [name]: example(name), 'bad.fifth-bundle.yaml': 'id: bad\n' });
    const { status, stdout } = fifth(
      'playtest',
      '--uses',
      name,
      '--unlock',
      'hunt',
      '--sagas',
      '2',
      '--games',
      '1',
      '--out',
      'kept',
    );
    assert.equal(status, 0);
    assert.match(
      stdout,
      /The players are bots[^]*Welcome to the Fifth World +2 of 2 +1 +█[^]*Never legal: .*seasons\/cold/,
    );
    assert.match(read('kept/saga-1.fifth.yaml'), /\.\.\/seasons.fifth-bundle.yaml/);
    assert.match(fifth('check', 'kept').stdout, /Checked 2 files: no problems/);

    const refused = fifth('playtest', '--uses', 'bad.fifth-bundle.yaml');
    assert.equal(refused.status, 1);
    assert.match(refused.stderr, /^bad.fifth-bundle.yaml:1:1: error: "name" is missing/);
  });
});
