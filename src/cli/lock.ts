import * as fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { claimPrefix, longestTurn } from '../room/turns';
import { attempt } from './files';

/** The editor's windows take it for one of their claims, and wait. */
const lockName = `${claimPrefix}lock`;
const noticeableWait = 1000;

function isWindowWriting(folder: string): boolean {
  const age = (name: string): number =>
    Date.now() - (fs.statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0);
  return fs
    .readdirSync(folder)
    .some((name) => name.startsWith(claimPrefix) && name !== lockName && Math.abs(age(name)) < longestTurn);
}

/** Runs `work` while nothing else of Fifth's writes to a folder. It is given the lock, a folder that goes if it is lost. */
export async function withLock(folder: string, work: (lock: string) => void, onWait?: () => void): Promise<void> {
  attempt('write to', folder, () => fs.accessSync(folder, fs.constants.W_OK));
  const lockfilePath = join(folder, lockName);
  const notice = setTimeout(() => onWait?.(), noticeableWait);
  const release = await lock(folder, {
    lockfilePath,
    stale: longestTurn,
    retries: { retries: 600, minTimeout: 50, maxTimeout: 50 },
    onCompromised: () => undefined,
    fs: { ...fs, rmdir: (path: string, done: fs.NoParamCallback) => fs.rm(path, { recursive: true }, done) },
  }).finally(() => clearTimeout(notice));
  try {
    while (isWindowWriting(folder)) await pause(20);
    work(lockfilePath);
  } finally {
    // What was written stands even if the lock stays behind, and the next writer clears that away.
    await release().catch(() => undefined);
  }
}
