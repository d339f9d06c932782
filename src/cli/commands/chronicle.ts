import { InvalidArgumentError, Option, type Command } from 'commander';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { normalize } from 'pathe';
import { wrongCase } from '../../document/paths';
import { quoted } from '../../engine/kernel/spelling';
import { buildBook, sagaPictures } from '../../book/book';
import { epubOf } from '../../book/epub';
import { whyNoSuchGames } from '../../book/extent';
import { leftOutOf } from '../../book/log-prose';
import { editions, type Plan } from '../../book/model';
import { isChronicle, pageOf } from '../../book/page';
import { pictureType, type Pictures } from '../../book/prose/render';
import type { ObserverFor, SagaFile } from '../../document/saga-file';
import { logsOf, type Folder } from '../../logs/folder';
import { logObserver } from '../../logs/glimpses';
import { LogAnalysis } from '../../logs/log-analysis';
import { stemOf } from '../../logs/paths';
import { loreObserver } from '../../lore/passages';
import { whyBadFile } from '../../lore/pictures';
import { requireMergedLogs } from '../conflicts';
import { exitCodes, Failure } from '../exit';
import { attempt, writeAtomically } from '../files';
import { defaultLogFolder, isFile, logReports, printWarnings, readLogFolder } from '../logs';
import { print, printable, printError, problemLine } from '../output';
import { spelledFrom } from '../paths';
import { findPicture } from '../pictures';
import { progress } from '../progress';
import { printProblems, readPlayable } from '../sagas';

interface Options extends Plan {
  out?: string;
  logs?: string;
}

function readGames(typed: string): Plan['games'] {
  const [, from, to = from] = /^(\d+)(?:\s*[-–]\s*(\d+))?$/.exec(typed.trim()) ?? [];
  if (!from) throw new InvalidArgumentError('Give the number of a game, as in 3, or a range, as in 2-4.');
  return { from: Number(from), to: Number(to) };
}

/** Reads pictures from disk, and adds to `warnings` for each that cannot be had. */
function picturesOf(saga: string, file: SagaFile, folder: Folder & { path: string }, warnings: Set<string>): Pictures {
  const ofSaga = sagaPictures(file, folder);
  return (picture) => {
    const own = ofSaga.get(picture);
    const [home, typed] = own ? [dirname(saga), own] : [folder.path, picture];
    const path = join(home, normalize(typed));
    const spelled = spelledFrom(home, typed);
    if (spelled !== normalize(typed) && isFile(join(home, spelled))) {
      warnings.add(printable(`fifth: The picture ${quoted(typed)} ${wrongCase(spelled, isFile(path))}`));
      if (!isFile(path)) return undefined;
    }
    const missing = `there is no picture at ${path}, so the chronicle shows its caption.`;
    const fault = own ? whyBadFile(own, findPicture(saga, own)) : !isFile(path) && missing;
    if (fault) return void warnings.add(printable(`fifth: ${fault}`));
    return `data:${pictureType(picture)};base64,${attempt('read', path, () => readFileSync(path, 'base64'))}`;
  };
}

/** Gathers what the book needs while the saga is replayed. Prose finds its place by the parts of its log. */
function observerFor(path: string, { edition, games, logs = defaultLogFolder(path) }: Options): ObserverFor {
  const tellsLogs = edition === 'full' || existsSync(logs);
  return (game, raw) => {
    const isBound = !games || (game + 1 >= games.from && game + 1 <= games.to);
    return {
      ...loreObserver(game, raw),
      ...(isBound && tellsLogs && logObserver(game, raw)),
      ...(isBound && edition === 'story' && { story: true }),
    };
  };
}

function writeChronicle(path: string, options: Options): void {
  const { file } = readPlayable(path, observerFor(path, options));
  const refusal = whyNoSuchGames(file, options);
  if (refusal) throw new Failure(`fifth: ${refusal}`);
  const { out = join(dirname(path), `${stemOf(path)}.html`) } = options;
  if (options.logs !== undefined && !existsSync(options.logs))
    throw new Failure(`fifth: cannot read ${options.logs}: there is no such folder.`);
  const existing = existsSync(out) ? attempt('write', out, () => readFileSync(out)) : undefined;
  if (existing && !isChronicle(existing))
    throw new Failure(`fifth: ${out} exists and is not a chronicle. Remove it, or name another file with --out.`);

  const folder = readLogFolder(path, file, options.logs);
  const logs = folder.path;
  const told = logsOf(file, folder);
  const conflicts = told.flatMap(({ name, before = '', conflict }) =>
    conflict ? logReports(join(logs, name), before, new LogAnalysis(before, file).problems) : [],
  );
  for (const report of conflicts) printError(problemLine(report));
  if (conflicts.length)
    throw new Failure('fifth: no chronicle is written while a log holds a conflict.', exitCodes.refused);
  requireMergedLogs(logs, folder, false);
  const warnings = new Set<string>();
  const pictures = picturesOf(path, file, folder, warnings);
  const book = progress.of('Binding the book', buildBook(file, folder, options, pictures));
  for (const warning of warnings) printError(warning);
  writeAtomically(out, /\.epub$/i.test(out) ? epubOf(book) : pageOf(book), existing);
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
    .description('bind a saga, with the prose of its logs, as a book: a printable page or an EPUB')
    .argument('<file>', 'a saga')
    .addOption(new Option('--edition <edition>', 'every move, or only the story').choices(editions).default('full'))
    .option('--games <range>', 'one game or some, as in 3 or 2-4 (default: all)', readGames)
    .option('--out <file>', 'NAME.html or NAME.epub (default: NAME.html beside the saga)')
    .option('--logs <folder>', 'where the logs are (default: logs/NAME beside the saga)')
    .action(writeChronicle);
}
