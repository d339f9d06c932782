import { spawnSync } from 'node:child_process';
import { isRefused, refuse, type Result } from '../engine/kernel/problem';
import { Failure } from './exit';
import { textOf } from './files';

/** What git printed, or why it refused. */
export function tryGit(args: string[], cwd?: string): Result<Buffer> {
  const { error, status, stdout, stderr } = spawnSync('git', args, { cwd, maxBuffer: 256 * 2 ** 20 });
  if (error) throw new Failure(`fifth: cannot run git: ${error.message}. Is it installed?`);
  const complaint = stderr.toString().trim();
  return status === 0 ? stdout : refuse(complaint.replace(/^fatal: /, ''));
}

export function git(args: string[], cwd?: string): Buffer {
  const result = tryGit(args, cwd);
  if (isRefused(result)) throw new Failure(`fifth: git ${args[0]} failed: ${result.refused}`);
  return result;
}

/** The text of a git object such as `HEAD:our-saga.fifth.yaml`. An error calls it `name`. */
export function gitText(object: string, name: string): string {
  return textOf(name, git(['cat-file', 'blob', object])).text;
}
