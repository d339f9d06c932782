import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { jobsFor, nameOf, suiteOf, suites, testFilesAt } from '../test/runner/jobs';
import { runJobs, type Result } from '../test/runner/pool';
import { reserveVsix } from '../test/runner/vsix';
import { repository } from './folders';
import { build } from './package';

/** They need Debian's or conda-forge's programs, or network namespaces. */
const linuxOnly = [
  'table/other-browsers',
  'table/network',
  'book/epubcheck',
  'platform/actionlint',
  'vscode/browser/oldest',
].map((name) => join(repository, 'test', `${name}.test.ts`));

function workerCount(): number {
  const count = Number(process.env.FIFTH_WORKERS ?? Math.min(availableParallelism() + 1, 6));
  if (!Number.isInteger(count) || count < 1) throw new Error('FIFTH_WORKERS must be a whole number, 1 or more.');
  return count;
}

function printResult({ name, outcomes, retried, seconds }: Result, everyTest: boolean): void {
  const mark = outcomes.some(({ error }) => error !== undefined) ? '✘' : '✔';
  console.log(`${mark} ${name} (${outcomes.length} in ${seconds.toFixed(1)} s)`);
  for (const { title, error = '' } of retried) console.log(`  First try: ${title}\n${error.replace(/^/gm, '      ')}`);
  for (const { title, error } of outcomes) {
    if (error !== undefined) console.log(`  ✘ ${title}\n${error.replace(/^/gm, '      ')}`);
    else if (everyTest) console.log(`  ✔ ${title}`);
  }
}

function printSlowest(results: Result[]): void {
  console.log('\nSlowest:');
  for (const { name, seconds } of results.toSorted((a, b) => b.seconds - a.seconds).slice(0, 10))
    console.log(`${seconds.toFixed(0).padStart(5)} s  ${name}`);
}

/** Takes test files or folders. With none it runs every suite, or with `--vscode` those that need VS Code. */
export async function main(args: string[]): Promise<void> {
  const named = args
    .filter((arg) => !['--vscode', '--no-linux', '--no-browser'].includes(arg))
    .map((path) => resolve(process.env.INIT_CWD ?? '', path));
  const found = [...new Set((named.length > 0 ? named : [join(repository, 'test')]).flatMap(testFilesAt))];
  const leftOut = args.includes('--no-linux') ? found.filter((file) => linuxOnly.includes(file)) : [];
  const files = found.filter((file) => !leftOut.includes(file));
  const wanted = suites
    .filter((suite) =>
      named.length > 0
        ? files.some((file) => suiteOf(file) === suite)
        : ['host', 'browser'].includes(suite) || !args.includes('--vscode'),
    )
    .filter((suite) => suite !== 'browser' || !args.includes('--no-browser'));
  const workers = workerCount();

  // A run that dies before its last line must not look like a success.
  process.exitCode = 1;
  await build();
  reserveVsix();
  const results: Result[] = [];
  await runJobs(jobsFor(wanted, files), workers, (result) => {
    results.push(result);
    printResult(result, named.length > 0);
  });

  if (results.length > 1) printSlowest(results);
  for (const { name, retried } of results) if (retried.length > 0) console.log(`Needed a second try: ${name}`);
  for (const file of leftOut) console.log(`Left out by --no-linux: ${nameOf(file)}`);
  const all = results.flatMap(({ name, outcomes }) => outcomes.map((outcome) => ({ name, ...outcome })));
  const failed = all.filter(({ error }) => error !== undefined);
  if (failed.length > 0) console.log('\nFailed:');
  for (const { name, title } of failed) console.log(`  ${name}: ${title}`);
  console.log(`\n${all.length - failed.length} passed, ${failed.length} failed`);
  process.exitCode = failed.length > 0 ? 1 : 0;
}
