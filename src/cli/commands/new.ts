import type { Command } from 'commander';
import { statSync } from 'node:fs';
import { isBundleName } from '../../document/bundles/paths';
import { newBundle } from '../../document/bundles/scaffold';
import { isSagaName, titleFromName } from '../../document/file-names';
import { newSaga, currentEnvironment } from '../../document/steps';
import { Failure } from '../exit';
import { attempt, writeAtomically } from '../files';
import { print } from '../output';
import { ruleSetId } from '../sagas';

export function newCommand(program: Command): void {
  program
    .command('new')
    .description('start a saga, or a bundle if the name ends in .fifth-bundle.yaml')
    .argument('<file>', 'where to write it, such as our-saga.fifth.yaml')
    .option('--rules <rules>', 'the game to play', ruleSetId)
    .option('--title <title>', 'its title; by default, from the name of the file')
    .action((path: string, { rules, title }: { rules?: string; title?: string }) => {
      const found = attempt('read', path, () => statSync(path, { throwIfNoEntry: false }));
      const before = found && '';
      if (found?.size)
        throw new Failure(`fifth: ${path} exists already, and is left as it is. Choose another name.`);
      if (isBundleName(path)) {
        writeAtomically(path, newBundle(title ?? titleFromName(path.replace(/-bundle(?=\.ya?ml$)/i, ''))), before);
        return print(`Started ${path}. "fifth check" runs its scenarios.`);
      }
      writeAtomically(path, newSaga({ title: title ?? titleFromName(path), rules, ...currentEnvironment() }), before);
      print(`Started ${path}. Open it in VS Code, or see "fifth moves".`);
      if (!isSagaName(path)) print('VS Code shows the table only for names that end in .fifth.yaml.');
    });
}
