import type { Command } from 'commander';
import { BundleLoader, type Fetch } from '../../document/bundles/loader';
import { isBundleName } from '../../document/bundles/paths';
import { libraryAt } from '../../document/bundles/resolver';
import { problemsWithScenarios } from '../../document/bundles/scenarios';
import { isSagaName } from '../../document/file-names';
import { pathFrom } from '../../document/paths';
import { SagaFile } from '../../document/saga-file';
import { isError } from '../../engine/kernel/problem';
import { holdsLog } from '../../logs/log-format';
import { isMarkdownName } from '../../logs/paths';
import { fetchBundle } from '../bundles';
import { failOn, markerReports, unmergedReports } from '../conflicts';
import { exitCodes, Failure } from '../exit';
import { git, gitText } from '../git';
import { problemLine, reportOf, type Report } from '../output';
import { wholePath } from '../paths';
import { replayed } from '../sagas';
import { progress } from '../progress';

function pathsFrom(...args: string[]): string[] {
  return git([...args, '-z'])
    .toString()
    .split('\0');
}

function stagedText(path: string): string {
  return gitText(`:0:${path}`, path);
}

/** A bundle as the commit will have it. One that is outside the repository, or ignored, is read from the disk. */
function stagedBundles(staged: Set<string>): Fetch {
  const untracked = new Set(pathsFrom('ls-files', '--others', '--exclude-standard'));
  return (whole) => {
    const path = pathFrom(wholePath('.'), whole);
    if (untracked.has(path)) return { refused: 'it has not been added to git' };
    return staged.has(path) ? { text: stagedText(path) } : fetchBundle(whole);
  };
}

function check(path: string, fetch: Fetch): Report[] {
  const [whole, text] = [wholePath(path), stagedText(path)];
  const placedProblems = isBundleName(path)
    ? problemsWithScenarios(new BundleLoader(fetch).read(whole, text))
    : replayed(SagaFile.read(text, libraryAt(whole, fetch))).placedProblems;
  return placedProblems.map((placed) => reportOf(path, placed));
}

/** A log that is behind its saga is still worth committing, so only conflict markers stop one. */
function checkLog(path: string): Report[] {
  return holdsLog(git(['cat-file', 'blob', `:0:${path}`])) ? markerReports(path, stagedText(path)) : [];
}

function checkStaged(): void {
  process.chdir(git(['rev-parse', '--show-toplevel']).toString().replace(/\n$/, ''));
  const staged = new Set(pathsFrom('ls-files'));
  const changed = pathsFrom('diff', '--cached', '--name-only', '--no-renames');
  // A change to a bundle can break a saga that has not changed.
  const sagas = (changed.some(isBundleName) ? [...staged] : changed).filter(isSagaName);
  const paths = [...sagas, ...changed.filter(isBundleName)].filter((path) => staged.has(path));
  const markdown = changed.filter((path) => isMarkdownName(path) && staged.has(path));
  if (!paths.length && !markdown.length) return;
  failOn([...paths, ...markdown].flatMap(unmergedReports));

  const fetch = stagedBundles(staged);
  const errors = [
    ...paths.flatMap((path) => check(path, fetch)),
    ...progress.flatMap('Checking the logs', markdown, checkLog),
  ].filter(isError);
  if (!errors.length) return;
  const advice = 'Fifth stopped this commit. Mend what it found, or commit as it is with "git commit --no-verify".';
  throw new Failure([...errors.map(problemLine), advice].join('\n'), exitCodes.refused);
}

export function checkStagedCommand(program: Command): void {
  program
    .command('check-staged')
    .description('check the sagas, bundles and logs that are about to be committed, as the pre-commit hook does')
    .action(checkStaged);
}
