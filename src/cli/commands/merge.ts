import type { Command } from 'commander';
import { readFileSync } from 'node:fs';
import { mergeFiles } from '../../document/merge/bytes';
import { eachOf, type Conflict } from '../../document/merge/pieces';
import { exitCodes } from '../exit';
import { attempt, writeAtomically } from '../files';
import { problemLine, reportOf, type Report } from '../output';
import { libraryFor } from '../sagas';

function merge(base: string, ours: string, theirs: string, path = ours): void {
  const files = eachOf({ base, ours, theirs }, (each) => attempt('read', each, () => readFileSync(each)));
  const { bytes, conflicts, warnings } = mergeFiles(files, libraryFor(path));
  writeAtomically(ours, bytes, files.ours);
  const report = (severity: Report['severity'], { line, why }: Conflict): void => {
    const place = { line, character: 0 };
    console.error(problemLine(reportOf(path, { from: place, to: place, severity, message: why })));
  };
  for (const warning of warnings) report('warning', warning);
  const firsts = conflicts.filter(({ why }, index) => why !== conflicts[index - 1]?.why);
  for (const conflict of firsts) report('error', conflict);
  if (conflicts.length) process.exitCode = exitCodes.refused;
}

export function mergeCommand(program: Command): void {
  program
    .command('merge')
    .description('merge two versions of a saga, as a git merge driver; exit 1 on a conflict')
    .argument('<base>', 'the version that both started from')
    .argument('<ours>', 'our version, which the result replaces')
    .argument('<theirs>', 'their version')
    .argument('[path]', 'where the saga really is, for finding what it "uses"; by default, where ours is')
    .action((base: string, ours: string, theirs: string, path?: string) => merge(base, ours, theirs, path));
}
