import type { Command } from 'commander';
import { readFileSync } from 'node:fs';
import { basename } from 'pathe';
import { isNewer, sharedProgram, versionOf } from '../../document/git/scripts';
import { mergeFiles } from '../../document/merge/bytes';
import { mergeSagas, type Merged } from '../../document/merge/merge';
import { eachOf, type Conflict, type Versions } from '../../document/merge/pieces';
import { isRefused } from '../../engine/kernel/problem';
import { holdsLog } from '../../logs/log-format';
import { mergeLogs } from '../../logs/merge/merge-logs';
import { isMarkdownName } from '../../logs/paths';
import { exitCodes } from '../exit';
import { attempt, writeAtomically } from '../files';
import { tryGit } from '../git';
import { librariesInMerge } from '../merging-bundles';
import { printError, problemLine, reportAt, type Report } from '../output';
import { replayed } from '../sagas';

function mergeAsGit({ base, ours, theirs }: Versions<string>): void {
  const result = tryGit(['merge-file', '-L', 'ours', '-L', 'base', '-L', 'theirs', '--', ours, base, theirs]);
  if (isRefused(result)) process.exitCode = exitCodes.refused;
}

function keepNewerCopy(paths: Versions<string>, files: Versions<Buffer>): void {
  const { ours, theirs } = eachOf(files, String);
  const version = versionOf(ours);
  if (!version || !versionOf(theirs)) mergeAsGit(paths);
  else if (isNewer(theirs, version)) writeAtomically(paths.ours, files.theirs, files.ours);
}

function merge(base: string, ours: string, theirs: string, path = ours): void {
  const paths = { base, ours, theirs };
  const files = eachOf(paths, (each) => attempt('read', each, () => readFileSync(each)));
  if (basename(path) === basename(sharedProgram)) return keepNewerCopy(paths, files);
  const isMarkdown = isMarkdownName(path);
  if (isMarkdown && !(holdsLog(files.ours) && holdsLog(files.theirs))) return mergeAsGit(paths);

  const { merged, ownLibraries } = librariesInMerge(path, theirs);
  const mergeTexts = isMarkdown
    ? mergeLogs
    : (texts: Versions<string>): Merged => mergeSagas(texts, merged, { ownLibraries, replayed });
  const { bytes, conflicts, warnings } = mergeFiles(files, mergeTexts);
  writeAtomically(ours, bytes, files.ours);
  const report = (severity: Report['severity'], { line, why }: Conflict): void =>
    printError(problemLine(reportAt(path, line, severity, why)));
  for (const warning of warnings) report('warning', warning);
  const firsts = conflicts.filter(({ why }, index) => why !== conflicts[index - 1]?.why);
  for (const conflict of firsts) report('error', conflict);
  if (conflicts.length) process.exitCode = exitCodes.refused;
}

export function mergeCommand(program: Command): void {
  program
    .command('merge')
    .description('merge two versions of a saga or a log, as a git merge driver; exit 1 on a conflict')
    .argument('<base>', 'the version that both started from')
    .argument('<ours>', 'our version, which the result replaces')
    .argument('<theirs>', 'their version')
    .argument(
      '[path]',
      'where the file really is, which tells its kind and finds what it "uses"; by default, where ours is',
    )
    .action((base: string, ours: string, theirs: string, path?: string) => merge(base, ours, theirs, path));
}
