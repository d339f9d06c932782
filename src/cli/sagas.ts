import { libraryAt } from '../document/bundles/resolver';
import type { Decoded } from '../document/encoding';
import { SagaFile, type ObserverFor } from '../document/saga-file';
import { isError } from '../engine/kernel/problem';
import type { Library } from '../engine/kernel/replay';
import { builtIn } from '../engine/library';
import { fetchBundle } from './bundles';
import { failOn, unmergedReports } from './conflicts';
import { exitCodes, Failure } from './exit';
import { readText } from './files';
import { problemLines } from './output';
import { wholePath } from './paths';
import { withProgress } from './progress';

/** The rules that the saga at a path may use. */
export function libraryFor(path: string): Library {
  return libraryAt(wholePath(path), fetchBundle);
}

export function readSaga(path: string, observerFor?: ObserverFor): Decoded & { file: SagaFile } {
  const decoded = readText(path);
  const file = SagaFile.read(decoded.text, libraryFor(path));
  return { ...decoded, file: observerFor ? file.observedBy(observerFor) : file };
}

/** Reads a saga that has a table to show. */
export function readPlayable(path: string, observerFor?: ObserverFor): ReturnType<typeof readSaga> {
  const saga = readSaga(path, observerFor);
  withProgress('Reading the saga', saga.file.work());
  const { unplayable, placedProblems } = saga.file;
  if (!saga.file.source.hasConflict) failOn(unmergedReports(path));
  if (!unplayable) return saga;
  const lines = problemLines(path, placedProblems);
  throw new Failure(lines.join('\n') || `${path}:1:1: error: ${unplayable}`, exitCodes.refused);
}

/** Prints a saga's problems beside a command's own output, and fails if any is an error. */
export function printProblems(path: string, file: SagaFile): void {
  for (const line of problemLines(path, file.placedProblems)) console.error(line);
  if (file.placedProblems.some(isError)) process.exitCode = exitCodes.refused;
}

export function ruleSetId(typed: string): string {
  const ids = builtIn.ruleSets.map(({ id }) => id);
  if (ids.includes(typed.toLowerCase())) return typed.toLowerCase();
  throw new Failure(`fifth: there is no game called "${typed}". Choose one of: ${ids.join(', ')}.`);
}
