import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { temporaryFolder } from '../../scripts/folders';
import { cli } from '../cli/fifth';

/** A real git repository, which none of the person's own git settings reach. */
export class Repository {
  private readonly home = temporaryFolder();

  constructor(readonly folder = join(temporaryFolder(), "Ann's 100% sagas")) {
    mkdirSync(folder, { recursive: true });
  }

  static holding(files, folder?) {
    const made = new Repository(folder);
    made.git('init', '--quiet', '--initial-branch=main', '--template=');
    made.identify();
    made.commit('Begin', files);
    return made;
  }

  identify() {
    const settings = { 'user.name': 'North', 'user.email': 'north@example.invalid', 'commit.gpgSign': 'false' };
    for (const setting of Object.entries(settings)) this.git('config', ...setting);
  }

  run(command, args, input = '') {
    const inherited = Object.entries(process.env).filter(([key]) => !key.startsWith('GIT_'));
    const own = {
      HOME: this.home,
      XDG_CONFIG_HOME: this.home,
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_EDITOR: 'true',
      LC_ALL: 'C',
    };
    const env = { ...Object.fromEntries(inherited), ...own };
    const { status, stdout, stderr } = spawnSync(command, args, { cwd: this.folder, env, input, encoding: 'utf8' });
    return { status, output: stdout + stderr };
  }

  attempt(...args) {
    return this.run('git', args);
  }

  git(...args) {
    const { status, output } = this.attempt(...args);
    assert.equal(status, 0, output);
    return output;
  }

  fifth(...args) {
    return this.run(process.execPath, [cli, ...args]);
  }

  setUp() {
    const { status, output } = this.fifth('init', '--yes');
    assert.equal(status, 0, output);
    this.commit('Set up');
    return this;
  }

  has(name) {
    return existsSync(join(this.folder, name));
  }

  read(name, encoding: BufferEncoding = 'utf8') {
    return readFileSync(join(this.folder, name), encoding);
  }

  write(name, content, mode?) {
    mkdirSync(dirname(join(this.folder, name)), { recursive: true });
    writeFileSync(join(this.folder, name), content, { mode });
  }

  commit(message, files = {}) {
    for (const [name, content] of Object.entries(files)) this.write(name, content);
    this.git('add', '--all');
    this.git('commit', '--quiet', '--no-verify', '--allow-empty', '--message', message);
  }

  /** Commits `theirs` on a branch of that name, and `ours` on this one. */
  fork(ours, theirs) {
    this.git('switch', '--quiet', '--create', 'theirs');
    this.commit('Theirs', theirs);
    this.git('switch', '--quiet', '-');
    this.commit('Ours', ours);
  }

  clone() {
    const copy = new Repository();
    copy.git('clone', '--quiet', this.folder, '.');
    copy.identify();
    return copy;
  }
}
