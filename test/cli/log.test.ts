import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { below } from '../logs/logging';
import { whaleRoad } from '../play';
import { folderWith } from './fifth';

describe('fifth log and fifth chronicle', function () {
  this.timeout(120_000);
  let folder, run;
  const log = 'logs/a/01-the-lean-spring.md';
  const read = (name, encoding = 'utf8') => fs.readFileSync(join(folder, name), encoding);
  const write = (name, content) => fs.writeFileSync(join(folder, name), content);
  const fifth = (...words) => {
    const { status, stdout, stderr } = run(...words);
    return `${stdout}${stderr}exit ${status}`;
  };

  beforeEach(() => void ({ folder, fifth: run } = folderWith({ 'a.fifth.yaml': whaleRoad })));

  it('writes a log, which "check" watches and the chronicle takes its prose from', () => {
    assert.match(fifth('log', 'a.fifth.yaml'), /1 written, 0 unchanged\.\nexit 0/);
    write(log, below(read(log), 'bowhead', 'We wept for @Narluga. ![Her](whale.png)'));
    write('logs/a/whale.png', 'png');
    write('README.md', Buffer.from('Café, in Latin-1', 'latin1'));
    write('a.fifth.yaml', whaleRoad.replace('herring', 'eels'));
    assert.match(
      fifth('check', '.'),
      /spring\.md:1:1: warning: This log has fallen behind.*\nChecked 2 files.*\nexit 0/,
    );
    assert.match(fifth('chronicle', 'a.fifth.yaml'), /exit 0/);
    assert.match(read('a.html'), /eels never came[^]*We wept for[^]*data:image\/png;base64,cG5n/);
    assert.match(fifth('log', 'a.fifth.yaml'), /^Refreshed/);
    assert.match(fifth('check', log, 'README.md'), /no problems/);
  });

  it('writes inside --out whatever the title, and finds its logs after the saga is renamed', () => {
    write('a.fifth.yaml', whaleRoad.replace('The Lean Spring', '../Ash "Crow"/2?'));
    fifth('log', 'a.fifth.yaml', '--out', 'our logs');
    fs.renameSync(join(folder, 'a.fifth.yaml'), join(folder, 'b (2).fifth.yaml'));
    assert.match(fifth('check', 'our logs'), /cannot be checked against \.\.\/a\.fifth\.yaml: there is no such file/);
    fifth('log', 'b (2).fifth.yaml', '--out', 'our logs');
    assert.deepEqual(fs.readdirSync(join(folder, 'our logs')), ['01-ash-crow-2.md']);
    assert.match(read('our logs/01-ash-crow-2.md'), /\(\.\.\/b%20%282%29\.fifth\.yaml#L109\)/);
  });

  it('keeps the prose of a saga that is moved, and refuses a chronicle of a conflict', () => {
    fifth('log', 'a.fifth.yaml');
    write(log, below(read(log), 'bowhead', 'Ours.'));
    fs.mkdirSync(join(folder, 'old'));
    fs.renameSync(join(folder, 'a.fifth.yaml'), join(folder, 'old/b.fifth.yaml'));
    assert.match(fifth('log', 'old/b.fifth.yaml'), /1 log in logs\/a: 1 written.*\nexit 0/);
    assert.match(fifth('chronicle', 'old/b.fifth.yaml'), /exit 0/);
    write(log, read(log).replace('Ours.', '<<<<<<< HEAD\nMine.\n=======\nYours.\n>>>>>>> side'));
    assert.match(fifth('chronicle', 'old/b.fifth.yaml'), /spring\.md:\d+:1: error: .*conflict[^]*exit 1/);
    assert.match(read('old/b.html'), /Ours\./);
  });

  it('warns of a hand edit, keeps an encoding, and writes nothing that it could not read', () => {
    fifth('log', 'a.fifth.yaml');
    const edited = read(log).replace('three ribs', 'three côtes');
    write(log, Buffer.from(`\uFEFF${edited}`, 'utf16le'));
    write('a.fifth.yaml', whaleRoad.replace('herring', 'eels'));
    assert.match(
      fifth('log', 'a.fifth.yaml'),
      /spring\.md:\d+:1: warning: The generated text of this encounter was edited/,
    );
    assert.match(read(log, 'utf16le'), /^\uFEFF[^]*eels[^]*côtes/);

    write(log, Buffer.from(edited.replace(/[^\0-\xff]/g, '?'), 'latin1'));
    assert.match(fifth('log', 'a.fifth.yaml'), /spring\.md:\d+:1: error: .*UTF-8[^]*exit 1/);
    write(log, edited);
    write('a.fifth.yaml', `${whaleRoad}  - [`);
    assert.match(fifth('log', 'a.fifth.yaml'), /a\.fifth\.yaml:\d+:\d+: error: [^]*exit 1/);
    assert.equal(read(log), edited);
    assert.equal(fs.readdirSync(join(folder, 'logs/a')).length, 1);
  });

  it('settles the conflict that git finds when two branches refresh one log', () => {
    fifth('log', 'a.fifth.yaml');
    const base = below(read(log), 'bowhead', 'Old prose.');
    write('base', base);
    for (const [side, notes, cue] of [
      ['theirs', '#\n', 'a hare in'],
      ['ours', '#\n#\n', 'garden herself'],
    ]) {
      write('a.fifth.yaml', notes + whaleRoad);
      write(log, below(base, cue, `New prose of ${side}.`));
      fifth('log', 'a.fifth.yaml');
      write(side, read(log));
    }
    assert.ok(spawnSync('git', ['merge-file', log, 'base', 'theirs'], { cwd: folder }).status > 0);
    assert.match(fifth('log', 'a.fifth.yaml'), /1 written, 0 unchanged\.\nexit 0/);
    assert.equal(read(log), below(read('ours'), 'a hare in', 'New prose of theirs.'));
  });

  it('binds some games as an EPUB, over its own EPUB', () => {
    const words = ['chronicle', 'a.fifth.yaml', '--out', 'a.epub', '--games'];
    for (const edition of ['full', 'story']) assert.match(fifth(...words, '1', '--edition', edition), /exit 0/);
    assert.match(read('a.epub', 'latin1'), /^PK[^]{28}mimetypeapplication\/epub\+zip/);
    assert.match(fifth(...words, '1-4'), /There is no game 4: this saga has 1 game\.\nexit 2/);
  });

  it('never writes a chronicle over another file', () => {
    assert.match(fifth('chronicle', 'a.fifth.yaml', '--out', 'a.fifth.yaml'), /is not a chronicle.*\nexit 2/);
    assert.equal(read('a.fifth.yaml'), whaleRoad);
  });
});
