import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../package.json';
import { repository } from './folders';
import { build } from './package';

const samples = join(repository, 'test/samples');
const folder = join(samples, version);

const node = (cwd: string, ...words: string[]): Buffer => execFileSync(process.execPath, words, { cwd });
const fifth = (...words: string[]): Buffer => node(folder, join(repository, 'dist/cli.js'), ...words);

const uses = (...names: string[]): string[] => ['--uses', ...names.map((name) => `${name}.fifth-bundle.yaml`)];

/** What the bots play, by the name of the saga that is kept. */
const botSagas = {
  'every-bundle': ['--games', '3', '--unlock', 'all', ...uses('packed')],
  playset: ['--games', '1', ...uses('drowned-coast')],
  secrets: ['--games', '2', ...uses('debts-and-secrets')],
  wanderer: ['--games', '1', '--rules', 'wanderer'],
  drifter: ['--games', '1', '--rules', 'drifter'],
};

function keepBotSaga(name: string, flags: string[]): void {
  fifth('playtest', '--sagas', '1', '--seed', name, '--out', '.', ...flags);
  renameSync(join(folder, 'saga-1.fifth.yaml'), join(folder, `${name}.fifth.yaml`));
}

/** Keeps what this version writes and offers, for every later one to be tested against. */
export async function main(): Promise<void> {
  await build();
  // This fails if the version is frozen already.
  mkdirSync(folder);
  for (const name of ['drowned-coast', 'debts-and-secrets'].map((id) => `${id}.fifth-bundle.yaml`))
    cpSync(join(repository, 'examples', name), join(folder, name));
  for (const name of ['ferry-house.fifth.yaml', 'logs/ferry-house'])
    cpSync(join(repository, 'examples', name), join(folder, name), { recursive: true });
  fifth('pack', join(repository, 'examples/smokehouse.fifth-bundle.yaml'), '--out', 'packed.fifth-bundle.yaml');
  for (const [name, flags] of Object.entries(botSagas)) keepBotSaga(name, flags);
  for (const name of ['ferry-house', ...Object.keys(botSagas)]) {
    fifth('log', `${name}.fifth.yaml`);
    writeFileSync(join(folder, `${name}.state.json`), fifth('state', `${name}.fifth.yaml`, '--json'));
  }
  const offered = node(repository, '--require', 'tsx/cjs', 'test/release/offered.ts');
  writeFileSync(join(samples, 'releases', `${version}.txt`), offered);
}
