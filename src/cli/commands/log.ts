import type { Command } from 'commander';
import { join } from 'node:path';
import { isError } from '../../engine/kernel/problem';
import { counted } from '../../engine/kernel/spelling';
import { logsOf } from '../../logs/folder';
import { logObserver } from '../../logs/glimpses';
import { isLog, readLog } from '../../logs/log-format';
import { LogAnalysis, withoutSaga } from '../../logs/log-analysis';
import { requireMergedLogs } from '../conflicts';
import { exitCodes } from '../exit';
import { writeAtomically } from '../files';
import { logReports, printWarnings, readLogFolder } from '../logs';
import { print, printError, problemLine } from '../output';
import { printProblems, readPlayable } from '../sagas';
import { progress } from '../progress';

interface Options {
  out?: string;
  moveEdits?: boolean;
}

function writeLogs(path: string, { out: given, moveEdits }: Options): void {
  const { file } = readPlayable(path, logObserver);
  const folder = readLogFolder(path, file, given);
  const out = folder.path;
  requireMergedLogs(out, folder, true);
  const logs = logsOf(file, folder);
  const headless = [...folder.files].flatMap(([name, text = '']) =>
    !folder.ours?.has(name) && isLog(text) && !readLog(text).head
      ? logReports(join(out, name), text, [withoutSaga(readLog(text), '')])
      : [],
  );
  let written = 0;
  const problems = progress.flatMap('Refreshing the logs', logs, ({ name, before, refreshed }) => {
    const [target, text] = [join(out, name), refreshed({ moveEdits })];
    if (text !== before) {
      writeAtomically(target, folder.logs.get(name)?.encode(text) ?? text, before);
      print(`${before === undefined ? 'Wrote' : 'Refreshed'} ${target}`);
      written++;
    }
    return before === undefined ? [] : logReports(target, text, new LogAnalysis(text, file).problems);
  });
  const reports = [...headless, ...problems];
  printWarnings(folder);
  for (const report of reports) printError(problemLine(report));
  if (!logs.length) print('This saga has no game yet, so there is no log to write.');
  else print(`${counted(logs.length, 'log')} in ${out}: ${written} written, ${logs.length - written} unchanged.`);
  printProblems(path, file);
  if (reports.some(isError)) process.exitCode = exitCodes.refused;
}

export function logCommand(program: Command): void {
  program
    .command('log')
    .description('write or refresh one markdown log for each game, keeping your prose')
    .argument('<file>', 'a saga')
    .option('--out <folder>', 'where the logs are (default: logs/NAME beside the saga)')
    .option('--move-edits', 'refresh parts that were edited by hand too, moving your lines into the prose')
    .action(writeLogs);
}
