import type { Command } from 'commander';
import { secretOf, whyNoSecret } from '../../views/table-view';
import { exitCodes, Failure } from '../exit';
import { print } from '../output';
import { printProblems, readPlayable } from '../sagas';

export function peekCommand(program: Command): void {
  program
    .command('peek')
    .description("show the Other's hidden need, to her player")
    .argument('<file>', 'a saga')
    .action((path: string) => {
      const { file } = readPlayable(path);
      const secret = secretOf(file);
      printProblems(path, file);
      if (!secret) throw new Failure(`fifth: there is nothing to peek at. ${whyNoSecret(file)}`, exitCodes.refused);
      print([secret]);
    });
}
