import type { Command } from 'commander';
import { renderFlow } from '../../document/render';
import { offers } from '../../engine/kernel/offers';
import { print, printJson } from '../output';
import { printProblems, readPlayable } from '../sagas';

export function movesCommand(program: Command): void {
  program
    .command('moves')
    .description('list the moves that are legal now, each as "fifth play" takes it')
    .argument('<file>', 'a saga')
    .option('--json', 'print the moves as JSON')
    .action((path: string, { json }: { json?: boolean }) => {
      const { file } = readPlayable(path);
      const { book, table } = file.position;
      const legal = offers(file.position).map(({ verb, label, group, move, questions }) => {
        return { verb, label, group, move, yaml: renderFlow(move), fields: questions.map(({ key }) => key) };
      });
      if (json) printJson(legal);
      else {
        const groups = [...new Set(legal.map(({ group }) => group))];
        const linesOf = (heading: string): string[] =>
          legal.filter(({ group }) => group === heading).map(({ yaml, label }) => `  ${yaml}  # ${label}`);
        print([book.rules.whereabouts(table).next, ...groups.flatMap((heading) => ['', heading, ...linesOf(heading)])]);
      }
      printProblems(path, file);
    });
}
