import type { Command } from 'commander';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { version } from '../../../package.json';
import { isPending, planSetup, toCommit, type Area, type Clone } from '../../document/git/plan';
import { isRefused } from '../../engine/kernel/problem';
import { listed } from '../../engine/kernel/spelling';
import { Failure } from '../exit';
import { attempt, bytesAt, writeAtomically } from '../files';
import { git, tryGit } from '../git';
import { print } from '../output';

function foldersOf(cwd: string): Record<Area, string> {
  attempt('read', cwd, () => readdirSync(cwd));
  const found = tryGit(['rev-parse', '--show-toplevel', '--git-common-dir'], cwd);
  if (isRefused(found))
    throw new Failure(`fifth: cannot set up ${resolve(cwd)}: ${found.refused}\nTo start a repository, run "git init".`);
  const [tree = '', gitFolder = ''] = found.toString().split('\n');
  return { tree, git: resolve(cwd, gitFolder) };
}

/** `seen` gathers what each file held when the plan was made. */
function cloneIn(folders: Record<Area, string>, seen: Map<string, Buffer | undefined>): Clone {
  return {
    read: async (area, name) => {
      const path = join(folders[area], name);
      if (!seen.has(path)) seen.set(path, bytesAt(path));
      return seen.get(path);
    },
    setting: async (key) => {
      const found = tryGit(['config', '--get', key], folders.tree);
      return isRefused(found) ? undefined : found.toString().trim();
    },
  };
}

async function confirm(): Promise<boolean> {
  process.stdout.write('\nGo ahead? [y/N] ');
  const lines = createInterface({ input: process.stdin });
  const { value } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return /^y(es)?$/i.test(String(value).trim());
}

async function init(folder: string, { yes, dryRun }: { yes?: boolean; dryRun?: boolean }): Promise<void> {
  const folders = foldersOf(folder);
  const program = readFileSync(__filename, 'utf8');
  const seen = new Map<string, Buffer | undefined>();
  const steps = await planSetup(cloneIn(folders, seen), { version, program, runtime: process.execPath });
  const hasWork = steps.some(isPending);
  const heading = hasWork ? `In ${folders.tree}, Fifth will:` : `${folders.tree} is already set up.`;
  print([heading, ...steps.map((step) => `  ${isPending(step) ? '+' : '='} ${step.says}`)]);
  if (!hasWork || dryRun) return;
  if (!yes && !(await confirm()))
    throw new Failure('\nfifth: nothing was changed. To go ahead, run "fifth init --yes".');

  for (const { files = [], setting } of steps) {
    for (const { area, path, content, executable } of files) {
      const target = join(folders[area], path);
      writeAtomically(target, content, seen.get(target));
      if (executable) attempt('write', target, () => chmodSync(target, 0o755));
    }
    if (setting) git(['config', '--local', setting.key, setting.value], folders.tree);
  }
  const fresh = toCommit(steps);
  print(`\nDone.${fresh.length ? ` Commit ${listed(fresh)}.` : ''}`);
}

export function initCommand(program: Command): void {
  program
    .command('init')
    .description('set up a git repository for sagas: attributes, merge drivers, checks before commits and CI workflow')
    .argument('[folder]', 'any folder of the repository', '.')
    .option('-y, --yes', 'do it without asking')
    .option('--dry-run', 'only show what it would do')
    .action(init);
}
