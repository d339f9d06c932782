import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { temporaryFolder } from '../../scripts/folders';
import { workflow, workflowPath } from '../../src/document/git/scripts';
import { edited, tea } from '../branches';
import { whaleRoad } from '../play';
import { cli } from '../cli/fifth';
import { Repository } from './repository';

const saga = 'whale-road.fifth.yaml';
const illegal = edited(whaleRoad, '- pay: Heron', '- pay: Nobody');
const fresh = (files = {}) => Repository.holding({ [saga]: whaleRoad, ...files });

describe('fifth init', () => {
  it('shows what it will do, does it only when told to, and has nothing to do a second time', () => {
    const repository = fresh();
    assert.match(repository.fifth('init', '--dry-run').output, /gitattributes[^]*driver[^]*pre-commit[^]*workflows/);
    const unanswered = repository.fifth('init');
    assert.equal(unanswered.status, 2);
    assert.match(unanswered.output, /nothing was changed/);
    assert.equal(repository.has('.git/fifth') || repository.has('.gitattributes'), false);
    assert.equal(repository.run(process.execPath, [cli, 'init'], 'y\n').status, 0);
    assert.match(repository.fifth('init').output, /is already set up/);
  });

  it('checks what is staged before a commit, even after the Fifth that set it up has gone', () => {
    const repository = fresh({ 'old.fifth.yaml': illegal });
    const installed = join(temporaryFolder(), 'cli.js');
    copyFileSync(cli, installed);
    repository.run(process.execPath, [installed, 'init', '--yes']);
    rmSync(installed);

    repository.write(saga, illegal);
    repository.git('add', '--all');
    repository.write(saga, `${whaleRoad}# Mended.\n`);
    const { status, output } = repository.attempt('commit', '--message', 'Wrong');
    assert.equal(status, 1);
    assert.match(output, /^whale-road\.fifth\.yaml:\d+:\d+: error: .*Nobody[^]*--no-verify/);
    repository.git('commit', '--all', '--message', 'Right, whatever is wrong with a saga that has not changed');
  });

  it('checks a saga against the bundles that are committed with it', () => {
    const repository = fresh().setUp();
    const bundle = 'tea.fifth-bundle.yaml';
    repository.write(
      saga,
      `${edited(whaleRoad, 'family:', `uses: [${bundle}]\nfamily:`)}`.replace('- close', '- tea/brew\n      - close'),
    );
    repository.write(bundle, tea);
    assert.match(repository.attempt('commit', '--all', '--message', 'Half').output, /has not been added to git/);
    repository.git('add', '--all');
    repository.git('commit', '--message', 'Whole');
    repository.write(bundle, edited(tea, 'brew:', 'steep:'));
    assert.match(
      repository.attempt('commit', '--all', '--message', 'Rename').output,
      /road\.fifth\.yaml.*no such move/,
    );
  });

  it('keeps the attributes, the hook, the driver and the workflow that are there', () => {
    const repository = fresh({
      '.gitattributes': '*.png binary\r\n*.fifth.yml merge=union',
      [workflowPath]: '# Ours\n',
    });
    repository.write('.git/hooks/pre-commit', '#!/usr/bin/env bash\necho Our own hook\nexit 0\n', 0o755);
    repository.git('config', 'merge.fifth.driver', 'our-own %A');
    repository.setUp();
    assert.match(
      repository.read('.gitattributes'),
      /^\*\.md merge=fifth-log\r\n.*\r\n\*\.png binary\r\n\S+ merge=union\r\n\*\.fifth\.yaml merge=fifth\r\n\.fifth/,
    );
    assert.equal(repository.read(workflowPath), '# Ours\n');
    assert.equal(repository.git('config', '--get-all', 'merge.fifth.driver'), 'our-own %A\n');
    assert.match(repository.git('commit', '--allow-empty', '--message', 'Fine'), /Our own hook/);
    repository.write(saga, illegal);
    assert.match(repository.attempt('commit', '--all', '--message', 'Wrong').output, /Fifth stopped this commit/);
  });

  it('says what to add to a hook that it cannot safely change', () => {
    const repository = fresh();
    const hook = '#!/usr/bin/env python3\nprint("ours")\n';
    repository.write('.git/hooks/pre-commit', hook);
    assert.match(repository.fifth('init', '--yes').output, /not a shell script.*check-staged/);
    assert.equal(repository.read('.git/hooks/pre-commit'), hook);
    repository.git('config', 'core.hooksPath', '.husky');
    assert.match(repository.fifth('init').output, /hooks in \.husky.*check-staged/);
  });

  for (const [where, file, key] of [
    ['an included file', '--local', 'include.path'],
    ['a file that is included for this branch', '--local', 'includeIf.onbranch:main.path'],
    ["a file that the user's own settings include", '--global', 'include.path'],
  ])
    it(`writes no hook where ${where} sends git elsewhere for hooks`, () => {
      const repository = fresh({ 'team.gitconfig': '[core]\n\thooksPath = team-hooks\n' });
      repository.git('config', file, key, join(repository.folder, 'team.gitconfig'));
      assert.match(repository.fifth('init', '--yes').output, /hooks in team-hooks.*check-staged/);
      assert.equal(repository.has('.git/hooks/pre-commit'), false);
    });

  it('brings an older copy of Fifth up to date, and leaves a newer one', () => {
    const [older, newer] = ['.git/fifth/fifth.cjs', '.fifth/fifth.cjs'];
    const repository = fresh({ [older]: '// Fifth 0.0.1.\n', [newer]: '// Fifth 10.0.0.\n' }).setUp();
    assert.equal(repository.run(process.execPath, [older, 'check', saga]).output, 'Checked 1 file: no problems.\n');
    assert.equal(repository.read(newer), '// Fifth 10.0.0.\n');
  });

  it('writes a workflow whose command works in a bare checkout, before there is a saga and after', () => {
    const clone = Repository.holding({}).setUp().clone();
    const { run } = parse(clone.read('.github/workflows/fifth.yml')).jobs.check.steps.at(-1);
    assert.deepEqual(clone.run('sh', ['-c', run]), { status: 0, output: 'Checked 0 files: no problems.\n' });
    assert.equal(clone.fifth('check', '.').status, 2);
    clone.write(saga, whaleRoad);
    assert.equal(clone.run('sh', ['-c', run]).status, 0);
    clone.write(saga, illegal);
    assert.equal(clone.run('sh', ['-c', run]).status, 1);
  });

  it("offers to update an earlier release's workflow, in either line ending, and never one that was edited", () => {
    const released = readFileSync(join(__dirname, '../samples/workflow-0.1.0.yml'), 'utf8');
    const withReturns = (text) => text.replaceAll('\n', '\r\n');
    const own = released.replace('node-version: 22', 'node-version: 20');
    for (const [before, after] of [
      [released, workflow],
      [withReturns(released), withReturns(workflow)],
      [own, own],
    ]) {
      const repository = fresh({ [workflowPath]: before });
      const { output } = repository.fifth('init', '--yes');
      assert.match(output, before === own ? /= Keep \.github/ : /\+ Update \.github[^]*Commit .*fifth\.yml/);
      assert.equal(repository.read(workflowPath), after);
    }
  });

  it("reads its arguments where VS Code's binary stands in for Node", () => {
    const repository = fresh({ 'electron.cjs': "process.versions.electron = '32.0.0';" });
    const { output } = repository.run(process.execPath, ['--require', './electron.cjs', cli, 'check', saga]);
    assert.equal(output, 'Checked 1 file: no problems.\n');
  });

  it('says so outside a repository', () => {
    const { status, output } = new Repository().fifth('init', '--yes');
    assert.equal(status, 2);
    assert.match(output, /not a git repository[^]*git init/);
  });
});
