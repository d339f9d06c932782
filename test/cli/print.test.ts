import assert from 'node:assert/strict';
import { whaleRoad } from '../play';
import { folderWith } from './fifth';

const saga = 'a.fifth.yaml';

describe('fifth print', function () {
  this.timeout(30_000);

  it('writes the handouts beside the saga, and replaces them', () => {
    const { fifth, read } = folderWith({ [saga]: whaleRoad });
    assert.match(fifth('print', saga).stdout, /^Wrote a-handouts\.html, with \d+ sheets/);
    assert.match(read('a-handouts.html'), /Narluga/);
    assert.match(fifth('print', saga, '--only', 'rules', '--paper', 'a4').stdout, /with 1 sheet\./);
    assert.match(read('a-handouts.html'), /size: a4/);
  });

  it('replaces no other file', () => {
    const { fifth, read } = folderWith({ [saga]: whaleRoad });
    const { status, stderr } = fifth('print', saga, '--out', saga);
    assert.deepEqual([status, read(saga)], [2, whaleRoad]);
    assert.match(stderr, /is not a page of handouts/);
  });

  it('prints blanks for an empty file, and says what cannot be printed', () => {
    const { fifth } = folderWith({ [saga]: '' });
    assert.match(fifth('print', saga).stdout, /with 10 sheets/);
    assert.match(fifth('print', saga, '--only', 'characters').stderr, /has no .*characters.* to print/);
    assert.match(fifth('print', saga, '--only', 'dice').stderr, /Choose among .*characters/);
  });
});
