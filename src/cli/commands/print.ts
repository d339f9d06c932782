import { InvalidArgumentError, Option, type Command } from 'commander';
import { dirname, join } from 'node:path';
import { handoutParts, type HandoutPart } from '../../book/handouts/handout';
import { handoutsOf, isHandouts, type PrintOptions } from '../../book/handouts/page';
import { papers } from '../../book/handouts/style';
import { alternatives, counted, matchName } from '../../engine/kernel/spelling';
import { stemOf } from '../../logs/paths';
import { Failure } from '../exit';
import { bytesAt, writeAtomically } from '../files';
import { print } from '../output';
import { printProblems, readSaga, requirePlayable } from '../sagas';

function readParts(typed: string, earlier: HandoutPart[] = []): HandoutPart[] {
  const parts = typed.split(',').map((word) => matchName(word.trim(), handoutParts) as HandoutPart | undefined);
  if (parts.every((part) => part !== undefined)) return [...earlier, ...parts];
  throw new InvalidArgumentError(`Choose among ${alternatives(handoutParts)}.`);
}

function writeHandouts(path: string, options: PrintOptions & { out?: string }): void {
  const { file } = readSaga(path);
  if (!file.source.isEmpty) requirePlayable(path, file);
  const { out = join(dirname(path), `${stemOf(path)}-handouts.html`), only = [] } = options;
  const existing = bytesAt(out);
  if (existing && !isHandouts(existing.toString()))
    throw new Failure(
      `fifth: ${out} exists and is not a page of handouts. Remove it, or name another file with --out.`,
    );
  if (/\.pdf$/i.test(out))
    throw new Failure(
      'fifth: the handouts are a web page. Give it a name that ends in ".html", and print that to PDF.',
    );
  const { html, sheets } = handoutsOf(file, options);
  if (!sheets)
    throw new Failure(`fifth: ${path} has no ${alternatives(only)} to print. Leave out --only to see what it has.`);
  writeAtomically(out, html, existing);
  print(`Wrote ${out}, with ${counted(sheets, 'sheet')}. Open it in a browser, and print at 100%.`);
  if (!file.source.isEmpty) printProblems(path, file);
}

export function printCommand(program: Command): void {
  program
    .command('print')
    .description('write the sheets, rules and cards for the table, as one printable page')
    .argument('<file>', 'a saga')
    .option('--out <page>', 'the page to write (default: NAME-handouts.html beside the saga)')
    .addOption(new Option('--paper <size>', 'fill this paper (default: the pages fit both)').choices(papers))
    .option('--only <parts>', `some of these, with commas between: ${handoutParts.join(', ')}`, readParts)
    .action(writeHandouts);
}
