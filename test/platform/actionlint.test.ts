import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { repository } from '../../scripts/folders';
import { condaFile } from '../../scripts/hosts/conda';
import { workflow } from '../../src/document/git/scripts';

describe('actionlint', () => {
  let program;
  before(async () => (program = (await condaFile('actionlint', 'bin/actionlint')).path));
  const lint = (input) => {
    const { status, stdout, stderr } = spawnSync(program, ['-no-color', '-'], { input, encoding: 'utf8' });
    return [status, stdout + stderr];
  };

  const folder = join(repository, '.github', 'workflows');
  for (const name of readdirSync(folder))
    it(`passes this repository's ${name}`, () => assert.deepEqual(lint(readFileSync(join(folder, name))), [0, '']));

  it('passes the workflow that Set Up Git writes', () => assert.deepEqual(lint(workflow), [0, '']));

  it('would find a mistake in it', () =>
    assert.match(lint(workflow.replace('node-version', 'node-versoin'))[1], /"node-versoin" is not defined/));
});
