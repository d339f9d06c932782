import assert from 'node:assert/strict';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json';
import { readLog } from '../../src/logs/log-format';
import { folderWith } from '../cli/fifth';
import { sample } from '../play';
import { offered } from './offered';

const samples = join(__dirname, '../samples');

/** `actual`, without the keys that `frozen` lacks: a later release may say more, and never less. */
function asFarAs(actual, frozen) {
  if (Array.isArray(frozen))
    return Array.isArray(actual) ? actual.map((item, index) => asFarAs(item, frozen[index])) : actual;
  if (typeof frozen !== 'object' || frozen === null) return actual;
  return Object.fromEntries(Object.keys(frozen).map((key) => [key, asFarAs(actual?.[key], frozen[key])]));
}

describe('what a release stored', () => {
  const { fifth } = folderWith();
  // The first release's are in the folder itself, and each later one has a folder named for its version.
  const versions = readdirSync(samples).filter((name) => /^\d+\.\d+\.\d+$/.test(name));
  const sagas = ['', ...versions]
    .flatMap((folder) => readdirSync(join(samples, folder)).map((name) => join(folder, name)))
    .filter((name) => name.endsWith('.fifth.yaml'));

  for (const name of sagas) {
    it(`${name} still replays to its state`, () => {
      const frozen = JSON.parse(sample(name.replace('.fifth.yaml', '.state.json')));
      const { status, stdout, stderr } = fifth('state', join(samples, name), '--json');
      assert.deepEqual([status, stderr], [0, '']);
      assert.deepEqual(asFarAs(JSON.parse(stdout), frozen), frozen);
    });
  }

  for (const name of readdirSync(join(samples, 'since-forbidden')).filter((file) => file.endsWith('.fifth.yaml'))) {
    it(`${name}, whose play is now forbidden, replays to its state with only warnings`, () => {
      const frozen = JSON.parse(sample(`since-forbidden/${name.replace('.fifth.yaml', '.state.json')}`));
      const { status, stdout, stderr } = fifth('state', join(samples, 'since-forbidden', name), '--json');
      assert.equal(status, 0);
      assert.match(stderr, /: warning: /);
      assert.doesNotMatch(stderr, /: error: /);
      assert.deepEqual(asFarAs(JSON.parse(stdout), frozen), frozen);
    });
  }

  for (const version of versions) {
    it(`in ${version} has sound bundles, and logs that refresh and keep their prose`, () => {
      const { folder, fifth, read } = folderWith();
      cpSync(join(samples, version), folder, { recursive: true });
      const logs = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.md'));
      const prose = () => logs.flatMap((log) => readLog(read(log)).parts.flatMap((part) => part.prose.trim() || []));
      const before = prose();
      for (const name of readdirSync(folder).filter((file) => file.endsWith('.fifth.yaml')))
        assert.equal(fifth('log', name).status, 0);
      assert.ok(before.length > 0);
      assert.deepEqual(prose(), before);
      assert.match(fifth('check', '.').stdout, /no problems/);
    });
  }

  it('includes the files and the interfaces of this version', () => {
    assert.ok(versions.includes(manifest.version), 'Run `npm run freeze`.');
    assert.ok(readdirSync(join(samples, 'releases')).includes(`${manifest.version}.txt`));
  });

  it('includes a saga of every rule set, and one with a bundle', () => {
    const keys = sagas.map((name) => /^(rules: .*|uses:)/m.exec(sample(name))?.[0]);
    for (const key of [undefined, 'rules: wanderer', 'rules: drifter', 'uses:']) assert.ok(keys.includes(key), key);
  });
});

describe('the extension', () => {
  it('asks to be woken only by our own files', () => {
    assert.deepEqual(manifest.activationEvents, ['workspaceContains:**/*.{fifth,fifth-bundle}.{yaml,yml}']);
  });
});

describe('what a release offered', () => {
  for (const name of readdirSync(join(samples, 'releases'))) {
    it(`in ${name.replace('.txt', '')} is still offered`, () => {
      const now = new Set(offered());
      const frozen = sample(`releases/${name}`).trim().split(/\r?\n/);
      assert.ok(frozen.length > 100);
      assert.deepEqual(
        frozen.filter((line) => !now.has(line)),
        [],
      );
    });
  }
});
