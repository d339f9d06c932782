import type { Command } from 'commander';
import { counted } from '../../engine/kernel/spelling';
import { Lore } from '../../lore/lore';
import { recapOf } from '../../lore/recap';
import { Failure } from '../exit';
import { print } from '../output';
import { printProblems, readPlayable } from '../sagas';
import { loreObserver } from '../../lore/passages';

function showRecap(path: string, options: { game?: string }): void {
  const { file } = readPlayable(path, loreObserver);
  const count = file.games.length;
  const number = Number(options.game ?? count);
  if (options.game !== undefined && !(Number.isInteger(number) && number >= 1 && number <= count)) {
    throw new Failure(`fifth: this saga has ${counted(count, 'game')}, so there is no game ${options.game}.`);
  }
  const { title, lines, threads, moreThreads } = recapOf(new Lore(file, [], number - 1));
  print([
    `Previously, ${number ? `in game ${number}${title ? `, ${title}` : ''}` : 'before the first game'}…`,
    ...lines.map(({ setting, text }) => (setting ? `${setting}: ${text}` : text)),
    ...(lines.length ? [] : ['No words were written down.']),
    ...threads.map(({ name }) => `Still open: ${name}`),
    ...(moreThreads ? [`And ${counted(moreThreads, 'more open thread')}.`] : []),
  ]);
  printProblems(path, file);
}

export function recapCommand(program: Command): void {
  program
    .command('recap')
    .description('tell "Previously…", short enough to read aloud')
    .argument('<file>', 'a saga')
    .option('--game <number>', 'up to the end of this game (default: the last)')
    .action(showRecap);
}
