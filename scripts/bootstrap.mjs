// Runs a TypeScript script, after `npm ci` if need be. It must work on a fresh clone, so it imports only Node.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const repository = fileURLToPath(new URL('..', import.meta.url));
const modules = join(repository, 'node_modules');
const packagesOf = (lockfile) => JSON.parse(readFileSync(lockfile, 'utf8')).packages;

/** Compares versions, not dates: a checkout touches the lockfile without changing what it asks for. */
function isInstalled() {
  // npm runs `prepare` as part of installing, before it has written its record.
  if (process.env.npm_lifecycle_event === 'prepare' && existsSync(join(modules, 'tsx'))) return true;
  const record = join(modules, '.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = packagesOf(record);
  return Object.entries(packagesOf(join(repository, 'package-lock.json'))).every(([path, wanted]) =>
    installed[path] ? installed[path].version === wanted.version : path === '' || wanted.optional,
  );
}

function install() {
  if (lstatSync(modules, { throwIfNoEntry: false })?.isSymbolicLink()) {
    console.error('node_modules is out of date, and is a link. Run `npm ci` in the checkout that owns it.');
    process.exit(1);
  }
  console.log('Installing dependencies…');
  // The flags undo those of an outer `npm install --global`, and keep `prepare` from starting this script again.
  // On Windows npm is a batch file, which only a shell can start.
  const npm = spawnSync('npm ci --include=dev --global=false --ignore-scripts --no-audit --no-fund', {
    cwd: repository,
    stdio: 'inherit',
    shell: true,
  });
  if (npm.status !== 0) process.exit(npm.status ?? 1);
}

if (!isInstalled()) install();

const [script] = process.argv.splice(2, 1);
const require = createRequire(import.meta.url);
require('tsx/cjs');
try {
  await require(join(repository, script)).main(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
