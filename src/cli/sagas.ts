import { libraryAt } from '../document/bundles/resolver';
import { SagaFile, type ObserverFor } from '../document/saga-file';
import { isError } from '../engine/kernel/problem';
import type { Library } from '../engine/kernel/replay';
import { builtIn } from '../engine/library';
import { fetchBundle } from './bundles';
import { failOn, unmergedReports } from './conflicts';
import { exitCodes, Failure } from './exit';
import { readText } from './files';
import { printError, problemLines } from './output';
import { progress } from './progress';
import { wholePath } from './paths';

/** The rules that the saga at a path may use. */
export function libraryFor(path: string): Library {
  return libraryAt(wholePath(path), fetchBundle);
}

/** Parses and replays a saga now, where its progress can be shown. */
export function replayed(file: SagaFile): SagaFile {
  progress.of('Reading the saga', file.work());
  return file;
}

/** Fails unless a saga has a table to show. */
export function requirePlayable(path: string, file: SagaFile): SagaFile {
  const { unplayable } = file;
  if (!file.source.hasConflict) failOn(unmergedReports(path));
  if (!unplayable) return file;
  const lines = problemLines(path, file.placedProblems);
  throw new Failure(lines.join('\n') || `${path}:1:1: error: ${unplayable}`, exitCodes.refused);
}

export function readSaga(path: string, observerFor?: ObserverFor): { file: SagaFile } {
  const file = SagaFile.read(readText(path).text, libraryFor(path));
  return { file: replayed(observerFor ? file.observedBy(observerFor) : file) };
}

export function readPlayable(path: string, observerFor?: ObserverFor): { file: SagaFile } {
  return { file: requirePlayable(path, readSaga(path, observerFor).file) };
}

/** Prints a saga's problems beside a command's own output, and fails if any is an error. */
export function printProblems(path: string, file: SagaFile): void {
  for (const line of problemLines(path, file.placedProblems)) printError(line);
  if (file.placedProblems.some(isError)) process.exitCode = exitCodes.refused;
}

export function ruleSetId(typed: string): string {
  const ids = builtIn.ruleSets.map(({ id }) => id);
  if (ids.includes(typed.toLowerCase())) return typed.toLowerCase();
  throw new Failure(`fifth: there is no game called "${typed}". Choose one of: ${ids.join(', ')}.`);
}
