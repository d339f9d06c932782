import type { Command } from 'commander';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { chronicleOf, isChronicle, leftOutOf } from '../../book/page';
import { pictureType } from '../../book/prose/render';
import { logsOf } from '../../logs/folder';
import { LogAnalysis } from '../../logs/log-analysis';
import { stemOf } from '../../logs/paths';
import { requireMergedLogs } from '../conflicts';
import { exitCodes, Failure } from '../exit';
import { attempt, writeAtomically } from '../files';
import { isFile, logReports, printWarnings, readLogFolder } from '../logs';
import { print, printable, problemLine } from '../output';
import { printProblems, readPlayable } from '../sagas';

interface Options {
  out?: string;
  logs?: string;
}

function pictureAt(path: string, type?: string): string | undefined {
  if (isFile(path)) return `data:${type};base64,${attempt('read', path, () => readFileSync(path, 'base64'))}`;
  console.error(printable(`fifth: there is no picture at ${path}, so the chronicle shows its caption.`));
  return undefined;
}

function writeChronicle(path: string, options: Options): void {
  const { file } = readPlayable(path);
  const { out = join(dirname(path), `${stemOf(path)}.html`) } = options;
  if (options.logs !== undefined && !existsSync(options.logs))
    throw new Failure(`fifth: cannot read ${options.logs}: there is no such folder.`);
  const existing = existsSync(out) ? attempt('write', out, () => readFileSync(out)) : undefined;
  if (existing && !isChronicle(existing.toString()))
    throw new Failure(`fifth: ${out} exists and is not a chronicle. Remove it, or name another file with --out.`);

  const folder = readLogFolder(path, options.logs);
  const logs = folder.path;
  const told = logsOf(file, folder);
  const conflicts = told.flatMap(({ name, before = '', conflict }) =>
    conflict ? logReports(join(logs, name), before, new LogAnalysis(before, file).problems) : [],
  );
  for (const report of conflicts) console.error(problemLine(report));
  if (conflicts.length)
    throw new Failure('fifth: no chronicle is written while a log holds a conflict.', exitCodes.refused);
  requireMergedLogs(logs, folder, false);
  const page = chronicleOf(file, folder, (picture) => pictureAt(join(logs, picture), pictureType(picture)));
  writeAtomically(out, page, existing);
  const hasLogs = told.some(({ before }) => before !== undefined);
  print(
    `Wrote ${out}, ${hasLogs ? `with the prose in ${logs}` : `without prose: this saga has no logs in ${logs}`}.${leftOutOf(told)}`,
  );
  printWarnings(folder);
  printProblems(path, file);
}

export function chronicleCommand(program: Command): void {
  program
    .command('chronicle')
    .description('write the whole saga, with the prose of its logs, as one printable page')
    .argument('<file>', 'a saga')
    .option('--out <file>', 'the page to write (default: NAME.html beside the saga)')
    .option('--logs <folder>', 'where the logs are (default: logs/NAME beside the saga)')
    .action(writeChronicle);
}
