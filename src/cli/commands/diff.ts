import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { diffSagas } from '../../document/diff/diff';
import { changesAsLines } from '../../document/diff/format';
import { pathFrom } from '../../document/paths';
import { SagaFile } from '../../document/saga-file';
import { Source } from '../../document/source';
import { exitCodes, Failure } from '../exit';
import { readText } from '../files';
import { gitText } from '../git';
import { print, printJson, problemLines } from '../output';
import { wholePath } from '../paths';
import { libraryFor, replayed } from '../sagas';

/** A file, or `REVISION:FILE` with the file's path from the current folder. */
function versionAt(typed: string): { path: string; text: string } {
  const [, revision, path] = /^([^:-][^:]+|@):(.+)$/.exec(typed) ?? [];
  if (existsSync(typed) || !revision || !path) return { path: typed, text: readText(typed).text };
  return { path, text: gitText(`${revision}:./${pathFrom(wholePath('.'), wholePath(path))}`, typed) };
}

function comparable(name: string, file: SagaFile): SagaFile {
  if (file.source.isEmpty || !replayed(file).unplayable) return file;
  const lines = problemLines(name, file.placedProblems);
  throw new Failure(lines.join('\n'), exitCodes.refused);
}

function diff(older: string, newer: string, { json, moves }: { json?: boolean; moves?: boolean }): void {
  const [before, after] = [versionAt(older), versionAt(newer)];
  // The older version is often a temporary copy, with no bundles beside it.
  const old = comparable(older, SagaFile.read(before.text, libraryFor(after.path)));
  const file = comparable(newer, old.withSource(Source.of(after.text, old.source)));
  const changes = diffSagas(old, file, { moves });
  if (json) printJson(changes);
  else print(changesAsLines(changes));
}

export function diffCommand(program: Command): void {
  program
    .command('diff')
    .description("tell what changed between two versions of a saga, in the game's words")
    .argument('<old>', 'a file, or a revision of one such as HEAD:our-saga.fifth.yaml')
    .argument('<new>', 'the same')
    .option('--moves', 'tell every move, however many there are')
    .option('--json', 'print the changes as JSON')
    .action(diff);
}
