import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The built command, which `npm test` builds first. */
export const cli = join(__dirname, '../../dist/cli.js');

const folders = [];
process.on('exit', () => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A temporary folder with these files, and the `fifth` command run in it. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'fifth-cli-'));
  folders.push(folder);
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return {
    folder,
    read: (name) => readFileSync(join(folder, name), 'utf8'),
    fifth: (...words) => spawnSync(process.execPath, [cli, ...words], { cwd: folder, encoding: 'utf8' }),
  };
}
