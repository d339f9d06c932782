import { existsSync, readdirSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { runBrowserSuite } from '../test/vscode/runner/browser-suite';
import { runHostSuite } from '../test/vscode/runner/host-suite';
import { runMocha, type Tally } from '../test/vscode/runner/mocha';
import { Stage } from '../test/vscode/stage';
import { repository } from './folders';
import { build } from './package';
import { patience } from './until';

const suites = {
  unit: (files: string[]) => runMocha(files, { reporter: 'dot', timeout: 120_000 }),
  table: (files: string[]) => runMocha(files, { reporter: 'spec', timeout: 10 * patience, slow: patience }),
  host: runHostSuite,
  browser: runBrowserSuite,
};

/** They need Debian's or conda-forge's programs, or network namespaces. */
const linuxOnly = ['table/other-browsers', 'table/network', 'book/epubcheck', 'platform/actionlint', 'vscode/browser/oldest'].map((name) =>
  join(repository, 'test', `${name}.test.ts`),
);

type Suite = keyof typeof suites;

function suiteOf(file: string): Suite | undefined {
  const [top, folder, suite] = relative(repository, file).split(sep);
  if (top !== 'test') return undefined;
  if (folder !== 'vscode') return folder === 'table' ? folder : 'unit';
  return suite === 'host' || suite === 'browser' ? suite : undefined;
}

function testFilesAt(path: string): string[] {
  if (!existsSync(path)) throw new Error(`There is no ${path}.`);
  const files = path.endsWith('.ts')
    ? [path]
    : readdirSync(path, { recursive: true, encoding: 'utf8' })
        .filter((name) => name.endsWith('.test.ts'))
        .map((name) => join(path, name));
  if (files.length === 0) throw new Error(`There are no tests in ${path}.`);
  const stray = files.find((file) => !suiteOf(file));
  if (stray) throw new Error(`${stray} belongs to no suite. See docs/testing.md.`);
  return files.sort();
}

async function runSuite(suite: Suite, files: string[]): Promise<Tally> {
  console.log(`\nRunning the ${suite} tests`);
  try {
    if (files.length === 0) throw new Error('There are none.');
    const tally = await suites[suite](files);
    if (tally.passed + tally.failed === 0) throw new Error('Their files hold no test.');
    return tally;
  } catch (error) {
    console.error(`The ${suite} tests could not run.`, error);
    return { passed: 0, failed: 1 };
  }
}

/** Takes test files or folders. With none it runs every suite, or with `--vscode` those that need VS Code. */
export async function main(args: string[]): Promise<void> {
  const named = args
    .filter((arg) => !['--vscode', '--no-linux', '--no-browser'].includes(arg))
    .map((path) => resolve(process.env.INIT_CWD ?? '', path));
  const files = [...new Set((named.length > 0 ? named : [join(repository, 'test')]).flatMap(testFilesAt))];
  const leftOut = args.includes('--no-linux') ? files.filter((file) => linuxOnly.includes(file)) : [];
  const filesOf = (suite: Suite): string[] =>
    files.filter((file) => suiteOf(file) === suite && !leftOut.includes(file));
  const wanted = (['unit', 'table', 'host', 'browser'] as const).filter((suite) =>
    named.length > 0 ? filesOf(suite).length > 0 : ['host', 'browser'].includes(suite) || !args.includes('--vscode'),
  ).filter((suite) => suite !== 'browser' || !args.includes('--no-browser'));

  // A run that dies before its last line must not look like a success.
  process.exitCode = 1;
  await build();
  const release = Stage.hold({ built: true });
  const total: Tally = { passed: 0, failed: 0 };
  for (const suite of wanted) {
    const { passed, failed } = await runSuite(suite, filesOf(suite));
    total.passed += passed;
    total.failed += failed;
  }
  await release();
  for (const file of leftOut) console.log(`Left out by --no-linux: ${relative(repository, file)}`);
  process.stdout.write(`\n${total.passed} passed, ${total.failed} failed\n`, () => process.exit(total.failed ? 1 : 0));
}
