import { join } from 'node:path';
import manifest from '../package.json';
import { repository } from './folders';
import { marketplacePage, writeManual } from './manual';
import { run } from './processes';

export async function build(): Promise<void> {
  await run([process.execPath, 'esbuild.mjs'], { cwd: repository, stdio: 'inherit' });
}

/** Packs what `build` last made. */
export async function pack(vsix: string, stdio: 'pipe' | 'inherit' = 'pipe'): Promise<void> {
  const vsce = require.resolve('@vscode/vsce/vsce');
  writeManual('repository' in manifest);
  const flags = ['--no-dependencies', '--allow-missing-repository', '--readme-path', marketplacePage];
  await run([process.execPath, vsce, 'package', ...flags, '--out', vsix], {
    cwd: repository,
    stdio: ['ignore', stdio, stdio],
  });
}

export async function main(): Promise<void> {
  await build();
  await pack(join(repository, 'fifth.vsix'), 'inherit');
}
