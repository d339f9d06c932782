import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { relative } from 'pathe';
import type { Decoded } from '../document/encoding';
import { problemLimit } from '../document/place-problems';
import type { SagaFile } from '../document/saga-file';
import type { LineAndColumn } from '../document/source';
import { isRefused, refuse, type Result } from '../engine/kernel/problem';
import { sagasNamedIn, type Folder } from '../logs/folder';
import { holdsLog, readLog } from '../logs/log-format';
import { folderFor, isMarkdownName } from '../logs/paths';
import { LogAnalysis, sagaIsMissing, withoutSaga, type LogProblem } from '../logs/log-analysis';
import { attempt, readText, Unreadable } from './files';
import { reportOf, type Report } from './output';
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

export function readLogFolder(saga: string, path: string): Folder & { logs: Map<string, Decoded | undefined> } {
  const real = attempt('read', path, () => realFolder(resolve(path)));
  const names = existsSync(path) ? attempt('read', path, () => readdirSync(path)).sort() : [];
  const read = (file: string): Decoded | undefined => (isLogFile(file) ? readText(file) : undefined);
  const logs = new Map(names.map((name) => [name, read(join(path, name))]));
  const files = new Map([...logs].map(([name, log]) => [name, log?.text]));
  const missing = new Set([...sagasNamedIn(files)].filter((named) => !isFile(resolve(real, named))));
  const target = join(realFolder(resolve(dirname(saga))), basename(saga));
  return { saga: relative(real, target), files, missing, logs };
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

function trySaga(path: string): Result<SagaFile> {
  if (!isFile(path)) return refuse(sagaIsMissing);
  try {
    const { file } = readSaga(path);
    return file.unplayable ? refuse(file.unplayable) : file;
  } catch (error) {
    if (error instanceof Unreadable) return refuse(error.why);
    throw error;
  }
}

/** A folder's logs share their saga, so it is read once. */
let lastSaga: { path: string; file: Result<SagaFile> } | undefined;

export function checkLog(path: string): Report[] {
  if (isFile(path) && !isLogFile(path)) return [];
  const { text } = readText(path);
  const log = readLog(text);
  const named = log.head?.marks.saga;
  if (named === undefined) return logReports(path, text, [withoutSaga(log, '')]);
  const saga = resolve(realFolder(resolve(dirname(path))), named);
  if (lastSaga?.path !== saga) lastSaga = { path: saga, file: trySaga(saga) };
  const { file } = lastSaga;
  const problems = isRefused(file) ? [withoutSaga(log, file.refused)] : new LogAnalysis(text, file).problems;
  return logReports(path, text, problems);
}
