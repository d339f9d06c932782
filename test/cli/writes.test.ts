import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, readdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { whaleRoad } from '../play';
import { cli, folderWith } from './fifth';

const saga = 'a.fifth.yaml';
const diving = whaleRoad.slice(0, whaleRoad.indexOf('      - dangerous'));
const says = (...lines) => lines.map((line) => `      - say: ${line}\n`).join('');

/** Runs `fifth`, with something else happening just before its first `times` calls of one of Node's file functions. */
function interrupted(folder, call, meanwhile, words, times = 1) {
  const script = `const fs = require('fs'), real = fs.${call}; let left = ${times};
    fs.${call} = (...given) => { if (left-- > 0) { ${meanwhile} } return real(...given); };`;
  const preload = join(folderWith({ 'preload.cjs': script }).folder, 'preload.cjs');
  return spawnSync(process.execPath, ['-r', preload, cli, ...words], { cwd: folder, encoding: 'utf8' });
}

const appends = (name, text) => `fs.appendFileSync(${JSON.stringify(name)}, ${JSON.stringify(text)});`;

describe('fifth play', () => {
  it('takes a move as the saga, "play" and "moves" show it', () => {
    const { fifth, read } = folderWith({ [saga]: diving });
    const lines = '- say: |\n    One.\n    Two.\n  by: Narluga\n';
    const printed = fifth('play', saga, lines).stdout.trimEnd().split('\n').slice(0, -1).join('\n');
    const once = read(saga).slice(diving.length);
    assert.match(once, /One\.[^]*Two\.[^]*by: Narluga/);
    const listed = fifth('moves', saga).stdout.match(/^ +{dangerous.*/m)[0];
    for (const move of [printed, once, '- say: Hello.', listed]) assert.equal(fifth('play', saga, move).stderr, '');
    assert.equal(read(saga), `${diving}${once.repeat(3)}${says('Hello.')}      - dangerous\n`);
    assert.match(fifth('play', saga, '--json').stderr, /unknown option/);
  });

  it('plays again after a line that an editor saved at the last moment', () => {
    const { folder, read } = folderWith({ [saga]: diving });
    const { status } = interrupted(folder, 'fsyncSync', appends(saga, says('Typed.')), ['play', saga, 'say: Played.']);
    assert.deepEqual([status, read(saga), readdirSync(folder)], [0, diving + says('Typed.', 'Played.'), [saga]]);
  });

  it('says that it waits for a paused command, and neither move is lost', () => {
    const { folder, read } = folderWith({ [saga]: diving });
    const second = `require('child_process').spawnSync(process.execPath, ${JSON.stringify([cli, 'play', saga, 'say: Second.'])}, { stdio: 'inherit' });`;
    const { status, stderr } = interrupted(folder, 'renameSync', second, ['play', saga, 'say: Paused.']);
    assert.match(stderr, /waiting a few seconds for another window or command/);
    assert.deepEqual([status, read(saga), readdirSync(folder)], [0, diving + says('Second.', 'Paused.'), [saga]]);
  });

  it('plays on after a command that was interrupted or killed while it wrote', () => {
    for (const signal of ['SIGINT', 'SIGKILL']) {
      const { folder, fifth, read } = folderWith({ [saga]: diving });
      interrupted(folder, 'fsyncSync', `process.kill(process.pid, '${signal}');`, ['play', saga, 'say: Cut off.']);
      assert.equal(fifth('play', saga, 'say: Next.').status, 0);
      assert.deepEqual(
        [read(saga).replace(says('Cut off.'), ''), readdirSync(folder)],
        [diving + says('Next.'), [saga]],
      );
    }
  });

  for (const code of ['EPERM', 'EBUSY']) {
    it(`outlasts a passing ${code}`, () => {
      const { folder, read } = folderWith({ [saga]: diving });
      const refusal = `throw Object.assign(new Error(), { code: '${code}' });`;
      const { status } = interrupted(folder, 'renameSync', refusal, ['play', saga, 'say: Hello.'], 3);
      assert.deepEqual([status, read(saga)], [0, diving + says('Hello.')]);
    });
  }

  it('leaves the saga whole when the disk is full', () => {
    const { folder, read } = folderWith({ [saga]: diving });
    const refusal = `throw Object.assign(new Error(), { code: 'ENOSPC' });`;
    const { status, stderr } = interrupted(folder, 'fsyncSync', refusal, ['play', saga, 'say: Hello.']);
    assert.deepEqual([status, read(saga), readdirSync(folder)], [2, diving, [saga]]);
    assert.match(stderr, /the disk is full/);
  });

  it('keeps a link and a mode', () => {
    const { folder, fifth, read } = folderWith({ [saga]: diving });
    const [file, link] = [join(folder, saga), join(folder, 'link.fifth.yaml')];
    chmodSync(file, 0o600);
    symlinkSync(file, link);
    const { mode } = statSync(file);
    fifth('play', link, 'say: Hello.');
    assert.deepEqual(
      [read(saga), lstatSync(link).isSymbolicLink(), statSync(file).mode],
      [diving + says('Hello.'), true, mode],
    );
  });
});

describe('a file that appears or changes while a command runs', () => {
  it('is not replaced by a new saga', () => {
    const { folder, read } = folderWith();
    const { status } = interrupted(folder, 'mkdirSync', appends(saga, diving), ['new', saga]);
    assert.deepEqual([status, read(saga)], [2, diving]);
  });

  it('keeps its prose through a refresh of the logs', () => {
    const { folder, fifth, read } = folderWith({ [saga]: diving });
    fifth('log', saga, '--out', 'logs');
    const log = join('logs', readdirSync(join(folder, 'logs')).sort().at(-1));
    const before = read(log);
    fifth('play', saga, 'say: Hello.');
    const { status, stderr } = interrupted(folder, 'fsyncSync', appends(log, 'Prose.\n'), [
      'log',
      saga,
      '--out',
      'logs',
    ]);
    assert.deepEqual([status, read(log)], [2, `${before}Prose.\n`]);
    assert.match(stderr, /changed while this command ran/);
  });
});

describe('fifth playtest --out', () => {
  const kept = 'saga-1.fifth.yaml';
  const playtest = (fifth, ...more) => fifth('playtest', '--sagas', '1', '--games', '1', '--out', '.', ...more);
  let bots, unsealed;
  before(() => {
    const { fifth, read } = folderWith();
    playtest(fifth);
    bots = read(kept);
    unsealed = bots.replace(/^# A later.*\n/m, '');
  });

  it("replaces the bots' own sagas, with or without a checksum", () => {
    for (const [text, ...more] of [[unsealed], [bots.replaceAll('\n', '\r\n'), '--seed', 'other']]) {
      const { fifth, read, folder } = folderWith({ [kept]: text });
      assert.deepEqual([playtest(fifth, ...more).status, readdirSync(folder)], [0, [kept]]);
      assert.notEqual(read(kept), text);
    }
  });

  it("leaves a person's saga, and one that someone played on or edited", () => {
    const { fifth, read, folder } = folderWith();
    for (const text of [whaleRoad, bots + says('Mine.'), unsealed + says('Mine.'), bots.replace('North', 'Ann')]) {
      writeFileSync(join(folder, kept), text);
      const { status, stderr } = playtest(fifth);
      assert.deepEqual([status, read(kept)], [2, text]);
      assert.match(stderr, /left as it is/);
    }
  });

  it('keeps a copy of a saga that it cannot be sure of', () => {
    const { fifth, read } = folderWith({ [kept]: unsealed });
    const { status, stderr } = playtest(fifth, '--seed', 'other');
    assert.deepEqual([status, read(/kept as (.*)\.$/m.exec(stderr)[1])], [0, unsealed]);
  });
});
