import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { version } from '../../package.json';
import { repository, temporaryFolder } from '../../scripts/folders';

// What `npm test` sets for its own scripts must not steer an npm elsewhere.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([key]) => !/^npm_(config_local_prefix|package_|lifecycle_)/.test(key)),
);
// On Windows npm and an installed command are batch files, which only a shell can start.
const shell = process.platform === 'win32';
const run = (cwd, program, ...words) => {
  const [first, ...rest] =
    shell && /(npm|fifth)$/.test(program) ? ['cmd', '/c', program, ...words] : [program, ...words];
  return execFileSync(first, rest, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
};
const install = (cwd, ...words) => run(cwd, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...words);

/** The files that a clone would have, as they are now, in a repository of their own. */
function freshClone() {
  const folder = temporaryFolder();
  const files = run(repository, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files)
    if (file && existsSync(join(repository, file))) cpSync(join(repository, file), join(folder, file));
  run(folder, 'git', 'init', '--quiet');
  run(folder, 'git', 'add', '--all');
  run(
    folder,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    '-c',
    'commit.gpgsign=false',
    'commit',
    '--quiet',
    '--message',
    'All',
  );
  return folder;
}

function assertWorks(fifth) {
  const folder = temporaryFolder();
  assert.equal(run(folder, fifth, '--version').trim(), version);
  run(folder, fifth, 'new', 'a.fifth.yaml');
  for (const move of ['quick-start: [Ann]', 'game', 'draw']) run(folder, fifth, 'play', 'a.fifth.yaml', move);
  assert.match(run(folder, fifth, 'check', 'a.fifth.yaml'), /no problems/);
  run(folder, fifth, 'log', 'a.fifth.yaml', '--out', 'logs');
  assert.equal(readdirSync(join(folder, 'logs')).filter((name) => name.endsWith('.md')).length >= 1, true);
}

describe('outside the checkout', function () {
  this.timeout(900_000);

  let tarball;

  // This is how npm installs from a git URL: it clones, installs what the lockfile names, prepares and packs.
  before(() => {
    const folder = temporaryFolder();
    run(folder, 'npm', 'pack', '--prefer-offline', `git+${pathToFileURL(freshClone())}`);
    tarball = join(folder, `fifth-${version}.tgz`);
  });

  it('the command installs for everyone', () => {
    const prefix = temporaryFolder();
    install(prefix, '--global', '--prefix', prefix, tarball);
    assertWorks(join(prefix, shell ? 'fifth' : 'bin/fifth'));
  });

  it('the command installs in a project, and the engine imports with its types', () => {
    const project = temporaryFolder();
    writeFileSync(join(project, 'package.json'), '{"type": "module"}');
    install(project, tarball);
    assert.equal(run(project, join(project, 'node_modules/.bin/fifth'), '--version').trim(), version);

    writeFileSync(
      join(project, 'use.ts'),
      `import { newSaga, offers, SagaFile } from 'fifth';
       const { position } = SagaFile.read(newSaga({ title: 'Ours', entropy: 'x' }));
       // @ts-expect-error The types are real, so a title is no number.
       const title: number = position.table.title;
       console.log(title, offers(position).some(({ verb }) => verb === 'quick-start'));`,
    );
    run(
      project,
      process.execPath,
      require.resolve('typescript/bin/tsc'),
      '--strict',
      '--module',
      'nodenext',
      '--target',
      'es2022',
      'use.ts',
    );
    assert.equal(run(project, process.execPath, 'use.js'), 'Ours true\n');
  });
});

describe('npm run package', () => {
  it('makes a .vsix under 2.5 MB, with no warning', () => {
    // It builds, and the other tests are using this checkout's build.
    const clone = freshClone();
    symlinkSync(join(repository, 'node_modules'), join(clone, 'node_modules'), 'junction');
    const { status, stdout, stderr } = spawnSync('npm', ['run', 'package'], {
      cwd: clone,
      env,
      shell,
      encoding: 'utf8',
    });
    assert.equal(status, 0, stderr);
    assert.doesNotMatch(stdout + stderr, /warning/i);
    assert.ok(statSync(join(clone, 'fifth.vsix')).size < 2_500_000);
    const packaged = unzipSync(readFileSync(join(clone, 'fifth.vsix')));
    for (const file of ['media/icon.png', 'readme.md', 'LICENSE.txt', 'CREDITS.md', 'dist/licences.txt'])
      assert.ok(packaged[`extension/${file}`], file);
  });
});
