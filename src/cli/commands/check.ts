import type { Command } from 'commander';
import { isBundleName } from '../../document/bundles/paths';
import { isSagaName } from '../../document/file-names';
import type { SagaFile } from '../../document/saga-file';
import { isError } from '../../engine/kernel/problem';
import { counted } from '../../engine/kernel/spelling';
import { isMarkdownName } from '../../logs/paths';
import { problemsWithLore } from '../../lore/warnings';
import { checkBundle } from '../bundles';
import { unmergedReports } from '../conflicts';
import { exitCodes, Failure } from '../exit';
import { filesAt, Unreadable } from '../files';
import { checkLog, isLogFile, sharedSagas, type SagaReader } from '../logs';
import { print, printJson, problemLine, reportAt, reportOf, type Report } from '../output';
import { findPicture } from '../pictures';
import { readSaga } from '../sagas';
import { progress } from '../progress';

/** Checks one kind of file. */
interface Checker {
  claims(path: string): boolean;
  check(path: string, read: SagaReader): Report[];
}

const sagas: Checker = {
  claims: isSagaName,
  check: (path, read) => {
    const file = read(path);
    if (file.source.isEmpty)
      return [reportAt(path, 0, 'warning', 'This file is empty. "fifth new" starts a saga in it.')];
    return problemsWithLore(file, { findPicture: (picture) => findPicture(path, picture) }).map((placed) =>
      reportOf(path, placed),
    );
  },
};

const logs: Checker = { claims: isLogFile, check: checkLog };
const checkers: Checker[] = [sagas, { claims: isBundleName, check: checkBundle }, logs];

function check(path: string, read: SagaReader): Report[] {
  try {
    return (checkers.find(({ claims }) => claims(path)) ?? (isMarkdownName(path) ? logs : sagas)).check(path, read);
  } catch (error) {
    if (error instanceof Unreadable) return [reportAt(path, error.line - 1, 'error', error.why)];
    throw error;
  }
}

export function checkCommand(program: Command): void {
  program
    .command('check')
    .description('check files against the format and the rules')
    .argument('<file...>', 'files, or folders to search')
    .option('--json', 'print the result as JSON')
    .option('--allow-empty', 'pass if the folders hold nothing to check')
    .action((paths: string[], { json, allowEmpty }: { json?: boolean; allowEmpty?: boolean }) => {
      const files = paths.flatMap((path) => filesAt(path, (inner) => checkers.some(({ claims }) => claims(inner))));
      if (!files.length && !allowEmpty) throw new Failure(`fifth: there is nothing to check in ${paths.join(', ')}.`);
      const read = files.some(isMarkdownName) ? sharedSagas() : (path: string): SagaFile => readSaga(path).file;
      const problems = progress.flatMap('Checking', files, (path) => [...check(path, read), ...unmergedReports(path)]);
      const errors = problems.filter(isError).length;
      const warnings = problems.length - errors;
      const total = problems.length ? `${counted(errors, 'error')}, ${counted(warnings, 'warning')}` : 'no problems';
      if (json) printJson({ files, errors, warnings, problems });
      else print([...problems.map(problemLine), `Checked ${counted(files.length, 'file')}: ${total}.`]);
      if (errors) process.exitCode = exitCodes.refused;
    });
}
