import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { normalize } from 'pathe';
import type { Decoded } from '../document/encoding';
import { isSagaName } from '../document/file-names';
import { pathFrom } from '../document/paths';
import { problemLimit } from '../document/place-problems';
import type { SagaFile } from '../document/saga-file';
import type { LineAndColumn } from '../document/source';
import { isRefused, refuse, type Result } from '../engine/kernel/problem';
import type { Folder } from '../logs/folder';
import { logObserver } from '../logs/glimpses';
import { gatherLogs, onDemand, sagasNamedIn } from '../logs/owners';
import { holdsLog, readLogStart } from '../logs/log-format';
import { folderFor, isMarkdownName } from '../logs/paths';
import { LogAnalysis, sagaIsMissing, withoutSaga, type LogProblem } from '../logs/log-analysis';
import { exitCodes, Failure } from './exit';
import { filesNear } from './nearby';
import { attempt, readText, Unreadable } from './files';
import { printError, reportOf, type Report } from './output';
import { spelledPath } from './paths';
import { readSaga } from './sagas';

export function defaultLogFolder(saga: string): string {
  return join(dirname(saga), folderFor(saga));
}

export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

export function isLogFile(path: string): boolean {
  return isMarkdownName(path) && isFile(path) && holdsLog(attempt('read', path, () => readFileSync(path)));
}

/** As `realpath`, for a folder that need not exist yet. */
function realFolder(path: string): string {
  const isRoot = dirname(path) === path;
  return existsSync(path) || isRoot ? realpathSync(path) : join(realFolder(dirname(path)), basename(path));
}

export interface LogFolder extends Folder {
  /** As the user would type it. */
  path: string;
  logs: Map<string, Decoded | undefined>;
}

/** A log that is not in the saga's folder may be anyone's, so one that cannot be read stops nothing. */
function strayLogAt(path: string): Decoded | undefined {
  try {
    return isLogFile(path) ? readText(path) : undefined;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    printError(`fifth: ${path} cannot be read, so any prose in it is left out.`);
    return undefined;
  }
}

/**
 * The saga's logs. Unless their folder is given, those that a rename or a move left behind are found too. `known` is
 * the saga, if it has been read.
 */
export function readLogFolder(saga: string, known?: SagaFile, given?: string): LogFolder {
  const expected = given ?? defaultLogFolder(saga);
  const home = spelledPath(attempt('read', expected, () => realFolder(resolve(expected))));
  const target = spelledPath(join(realFolder(resolve(dirname(saga))), basename(saga)));
  const near = filesNear(dirname(target));
  const read = new Map<string, Decoded | undefined>();
  for (const name of existsSync(expected) ? attempt('read', expected, () => readdirSync(expected)) : [])
    read.set(normalize(join(home, name)), isLogFile(join(expected, name)) ? readText(join(expected, name)) : undefined);
  for (const path of given === undefined ? near : []) if (!read.has(path)) read.set(path, strayLogAt(path));

  const files = new Map([...read].map(([path, log]) => [path, log?.text]));
  const readable = (path: string): SagaFile | undefined => {
    const file = trySaga(path, (other) => (known && other === target ? known : readSaga(other).file));
    return isRefused(file) ? undefined : file;
  };
  // A saga that has been renamed only in its capitals is gone from its old path, whatever the disk says.
  const named = [...sagasNamedIn(files)].filter((path) => spelledPath(path) === path);
  const paths = [target, ...near.filter(isSagaName), ...named].filter(isFile);
  const sagas = new Map(paths.map((path) => [path, onDemand(() => readable(path))]));
  const folder = gatherLogs({ saga: target, home, files, sagas });
  if (folder.doubt) throw new Failure(`fifth: ${folder.doubt}`, exitCodes.refused);
  const logs = new Map([...folder.files.keys()].map((name) => [name, read.get(normalize(join(folder.path, name)))]));
  return {
    ...folder,
    logs,
    path: folder.path === home ? expected : pathFrom(realFolder(resolve('.')), folder.path) || '.',
  };
}

export function printWarnings({ warnings = [] }: Folder): void {
  for (const warning of warnings) printError(`fifth: ${warning}`);
}

export function logReports(path: string, text: string, problems: LogProblem[]): Report[] {
  const at = (offset: number): LineAndColumn => {
    const lines = text.slice(0, offset).split('\n');
    return { line: lines.length - 1, character: lines.at(-1)?.length ?? 0 };
  };
  return problems
    .slice(0, problemLimit)
    .map((problem) => reportOf(path, { ...problem, from: at(problem.start), to: at(problem.end) }));
}

export type SagaReader = (path: string) => SagaFile;

function trySaga(path: string, read: SagaReader): Result<SagaFile> {
  if (!isFile(path)) return refuse(sagaIsMissing);
  try {
    const file = read(path);
    return file.unplayable ? refuse(file.unplayable) : file;
  } catch (error) {
    if (error instanceof Unreadable) return refuse(error.why);
    throw error;
  }
}

/** For checking logs: each saga is read once, for itself and all its logs, and told as it is replayed. */
export function sharedSagas(): SagaReader {
  const known = new Map<string, SagaFile>();
  return (path) => {
    const file = known.get(resolve(path)) ?? readSaga(path, logObserver).file;
    known.set(resolve(path), file);
    return file;
  };
}

export function checkLog(path: string, read: SagaReader): Report[] {
  if (isFile(path) && !isLogFile(path)) return [];
  const { text } = readText(path);
  const log = readLogStart(text);
  const named = log.head?.marks.saga;
  if (named === undefined) return logReports(path, text, [withoutSaga(log, '')]);
  const saga = resolve(realFolder(resolve(dirname(path))), named);
  const file = trySaga(saga, read);
  const problems = isRefused(file) ? [withoutSaga(log, file.refused)] : new LogAnalysis(text, file).problems;
  return logReports(path, text, problems);
}
