import '../server/node-18';
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { checkCommand } from './commands/check';
import { checkStagedCommand } from './commands/check-staged';
import { diffCommand } from './commands/diff';
import { initCommand } from './commands/init';
import { mergeCommand } from './commands/merge';
import { chronicleCommand } from './commands/chronicle';
import { logCommand } from './commands/log';
import { loreCommand } from './commands/lore';
import { recapCommand } from './commands/recap';
import { movesCommand } from './commands/moves';
import { newCommand } from './commands/new';
import { packCommand } from './commands/pack';
import { rulesCommand } from './commands/rules';
import { peekCommand } from './commands/peek';
import { playCommand } from './commands/play';
import { playtestCommand } from './commands/playtest';
import { printCommand } from './commands/print';
import { serveCommand } from './commands/serve';
import { stateCommand } from './commands/state';
import { exitCodes, Failure } from './exit';

const program = new Command('fifth')
  .description('Play, check and keep sagas. Exit 0 is fine, 1 means errors or a refused move, 2 that it could not run.')
  .version(version)
  .exitOverride();

newCommand(program);
checkCommand(program);
stateCommand(program);
peekCommand(program);
movesCommand(program);
playCommand(program);
serveCommand(program);
loreCommand(program);
recapCommand(program);
logCommand(program);
chronicleCommand(program);
printCommand(program);
playtestCommand(program);
packCommand(program);
rulesCommand(program);
diffCommand(program);
mergeCommand(program);
initCommand(program);
checkStagedCommand(program);

// A reader that stops early, such as `head`, is no failure.
process.stdout.on('error', () => process.exit());

// Left to find the arguments itself, commander miscounts them where VS Code's binary stands in for Node.
program.parseAsync(process.argv).catch((error: Error) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode && exitCodes.couldNotRun;
    return;
  }
  console.error(error instanceof Failure ? error.message : `fifth: ${error.message}`);
  process.exitCode = error instanceof Failure ? error.exitCode : exitCodes.couldNotRun;
});
