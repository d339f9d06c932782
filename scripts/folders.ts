import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onExit } from './processes';

export const repository = resolve(__dirname, '..');

/** Downloaded hosts are shared by every checkout. */
export const cache = join(userCache(), 'fifth');

function userCache(): string {
  if (process.env.XDG_CACHE_HOME) return process.env.XDG_CACHE_HOME;
  if (process.platform === 'win32') return process.env.LOCALAPPDATA ?? join(homedir(), 'AppData', 'Local');
  return process.platform === 'darwin' ? join(homedir(), 'Library', 'Caches') : join(homedir(), '.cache');
}

/** A private folder that is removed when this process ends. */
export function temporaryFolder(): string {
  // The native call also spells out the short names of Windows, such as RUNNER~1, as git does.
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'fifth-')));
  onExit(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}
