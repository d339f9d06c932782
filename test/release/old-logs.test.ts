import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'prettier';
import { logsOf } from '../../src/logs/folder';
import { checksumOf, readLog } from '../../src/logs/log-format';
import { folderWith } from '../cli/fifth';
import { codesOf, fileOf, folderOf } from '../logs/logging';
import { sample } from '../play';

const proseIn = (log) => readLog(log).parts.flatMap(({ prose }) => prose.trim() || []);
const bodiesOf = (log) => readLog(log).parts.map(({ body }) => body.replace(/\s+/g, ' '));
const wrapped = (log) => format(log, { parser: 'markdown', proseWrap: 'always', printWidth: 60 });

/** Sealed over other words in every part, so that nothing here rests on which sentences have changed since. */
function reworded(log) {
  return readLog(log).parts.reduce((text, { body, checksum }) => {
    const older = body.replace(/^(?=\p{L}.*\.”?$)/gmu, 'Of old, ');
    return text.replace(body, () => older).replace(`seal=${checksum}`, `seal=${checksumOf(older)}`);
  }, log);
}

for (const name of ['whale-road', 'glass-orchard', 'lamp-road', 'salt-debt']) {
  describe(`the log of ${name} that version 0.1 wrote`, () => {
    const saga = sample(`${name === 'glass-orchard' ? 'logs/' : ''}${name}.fifth.yaml`);
    const file = fileOf(saga);
    const frozen = `${sample(`logs/${name}.md`)}\nOur last word.\n`;
    const { saga: path, game } = readLog(frozen).head.marks;
    const refresh = (log?, options?) =>
      logsOf(file, { ...folderOf(log ? { 'a.md': log } : {}), saga: path })[game - 1].refreshed(options);
    const old = reworded(frozen);
    const scene = readLog(old).parts.find(({ role }) => role === 'scene').body;
    const withEdit = (pattern, text) => old.replace(scene, () => scene.replace(pattern, text));
    const moved = (log) => {
      const refreshed = refresh(log, { moveEdits: true });
      assert.deepEqual(codesOf(file, refreshed), []);
      return proseIn(refreshed).join('\n\n').replace(/\s+/g, ' ');
    };

    it('takes the new wording and keeps its prose, even when rewrapped', async () => {
      for (const log of [frozen, old, await wrapped(frozen), await wrapped(old)]) {
        assert.ok(codesOf(file, log).every((code) => code === 'behind'));
        const refreshed = refresh(log);
        assert.deepEqual(codesOf(file, refreshed), []);
        assert.deepEqual(proseIn(refreshed), proseIn(log));
      }
      assert.deepEqual(bodiesOf(refresh(old)), bodiesOf(refresh()));
    });

    it('gives up only what was added by hand', async () => {
      const edits = [
        [/\n\nOf old/, '\n\nIt was cold.\n\nOf old', 'It was cold.'],
        [/^Of old.*/m, '$& It was cold. We shivered', 'It was cold. We shivered'],
        [
          /\n\nOf old([^]*)\n\n<details>/,
          '\n\nIt was cold.\n\nOf old$1\n\nIt thawed.\n\n<details>',
          'It was cold. It thawed.',
        ],
      ];
      for (const [pattern, text, own] of edits) {
        for (const log of [withEdit(pattern, text), await wrapped(withEdit(pattern, text))]) {
          assert.ok(codesOf(file, refresh(log)).includes('edited'));
          const prose = moved(refresh(log));
          assert.ok(prose.includes(own) && prose.includes('Our last word.'), prose);
          assert.doesNotMatch(prose, /Of old/);
        }
      }
    });

    it('keeps the sentence that words were put into, and no other', () => {
      const prose = moved(withEdit('Of old,', 'Of very, very old,'));
      assert.match(prose, /Of very, very old, \S/);
      assert.doesNotMatch(prose, /Of old/);
    });

    it('loses no word of an edit that replaced some of ours', () => {
      assert.match(moved(withEdit('Of old,', 'In the rain,')), /In the rain, \S/);
    });

    it('passes "fifth check" as it is', () => {
      const { folder, fifth } = folderWith({ [`${name}.fifth.yaml`]: saga });
      mkdirSync(join(folder, 'logs'));
      writeFileSync(join(folder, path.startsWith('..') ? 'logs' : '', '01.md'), old);
      const { status, stdout } = fifth('check', '.');
      assert.equal(status, 0);
      assert.match(stdout, /01\.md:1:1: warning: .*Refresh it/);
      assert.doesNotMatch(stdout, /edited/);
    });
  });
}
