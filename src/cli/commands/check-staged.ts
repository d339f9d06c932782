import type { Command } from 'commander';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isSagaName } from '../../document/file-names';
import { exitCodes, Failure } from '../exit';
import { git } from '../git';

const isBundleName = (path: string): boolean => /\.fifth-bundle\.ya?ml$/i.test(path);

/** Checks what is about to be committed, which is not always what is on disk. */
function checkStaged(): void {
  const cwd = git(['rev-parse', '--show-toplevel']).toString().replace(/\n$/, '');
  const paths = (...args: string[]): string[] =>
    git([...args, '-z'], { cwd })
      .toString()
      .split('\0');
  const known = new Set(paths('ls-files').filter((path) => /\.ya?ml$/i.test(path)));
  const changed = paths('diff', '--cached', '--name-only', '--no-renames');
  // A change to a bundle can break a saga that has not changed.
  const sagas = (changed.some(isBundleName) ? [...known] : changed).filter(isSagaName);
  const checked = [...sagas, ...changed.filter(isBundleName)].filter((path) => known.has(path));
  if (!checked.length) return;

  const stage = mkdtempSync(join(tmpdir(), 'fifth-'));
  try {
    const input = Buffer.from([...known].join('\0'));
    git(['checkout-index', '-z', '--stdin', `--prefix=${stage}/`], { cwd, input });
    const { status } = spawnSync(process.execPath, [__filename, 'check', '--', ...checked], {
      cwd: stage,
      stdio: ['ignore', 'inherit', 'inherit'],
    });
    const advice = 'Fifth stopped this commit. Mend what it found, or commit as it is with "git commit --no-verify".';
    if (status !== 0) throw new Failure(advice, status ?? exitCodes.couldNotRun);
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
}

export function checkStagedCommand(program: Command): void {
  program
    .command('check-staged')
    .description('check the sagas and bundles that are about to be committed, as the pre-commit hook does')
    .action(checkStaged);
}
