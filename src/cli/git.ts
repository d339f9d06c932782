import { spawnSync } from 'node:child_process';
import { Failure } from './exit';

interface GitOptions {
  cwd?: string;
  input?: Uint8Array;
}

/** What git printed, or why it refused. */
export function tryGit(args: string[], options: GitOptions = {}): { output: Buffer } | { refused: string } {
  const { error, status, stdout, stderr } = spawnSync('git', args, { ...options, maxBuffer: 256 * 2 ** 20 });
  if (error) throw new Failure(`fifth: cannot run git: ${error.message}. Is it installed?`);
  return status === 0
    ? { output: stdout }
    : {
        refused: stderr
          .toString()
          .trim()
          .replace(/^fatal: /, ''),
      };
}

export function git(args: string[], options?: GitOptions): Buffer {
  const result = tryGit(args, options);
  if ('refused' in result) throw new Failure(`fifth: git ${args[0]} failed: ${result.refused}`);
  return result.output;
}
