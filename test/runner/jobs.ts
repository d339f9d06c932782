import { existsSync, readdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { repository } from '../../scripts/folders';

export const suites = ['browser', 'host', 'table', 'unit'] as const;

export type Suite = (typeof suites)[number];

/** What a worker runs in one go: one file, or all the host tests, as they share a window. */
export interface Job {
  name: string;
  suite: Suite;
  files: string[];
}

/** These start first, so that a run does not end with one long file and idle workers. */
const longest = [
  'test/release/installing.test.ts',
  'test/vscode/browser/phones.test.ts',
  'test/vscode/browser/git.test.ts',
  'test/vscode/browser/at-the-table.test.ts',
  'test/vscode/browser/at-home.test.ts',
  'test/vscode/browser/oldest.test.ts',
  'test/table/phone-game.test.ts',
  'test/table/whole-game.test.ts',
  'test/table/prose.test.ts',
  'test/table/screens.test.ts',
  'test/git/merging.test.ts',
];

export function nameOf(file: string): string {
  return relative(repository, file).replaceAll(sep, '/');
}

export function suiteOf(file: string): Suite | undefined {
  const [top, folder, suite] = nameOf(file).split('/');
  if (top !== 'test') return undefined;
  if (folder !== 'vscode') return folder === 'table' ? folder : 'unit';
  return suite === 'host' || suite === 'browser' ? suite : undefined;
}

export function testFilesAt(path: string): string[] {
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

/** In the order in which to start them. A suite with no files gets a job with none, which fails. */
export function jobsFor(wanted: readonly Suite[], files: string[]): Job[] {
  const jobs = wanted.flatMap((suite) => {
    const own = files.filter((file) => suiteOf(file) === suite);
    if (suite === 'host' || own.length === 0) return [{ name: `the ${suite} tests`, suite, files: own }];
    return own.map((file) => ({ name: nameOf(file), suite, files: [file] }));
  });
  return jobs.sort((a, b) => Number(longest.includes(b.name)) - Number(longest.includes(a.name)));
}
