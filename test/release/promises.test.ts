import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json';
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
  const sagas = readdirSync(samples).filter((name) => name.endsWith('.fifth.yaml'));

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
