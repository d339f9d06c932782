import type { Command } from 'commander';
import { exportedPage, isRulesPage } from '../../views/bundles/exported-page';
import { loadSoundBundle } from '../bundles';
import { Failure } from '../exit';
import { bytesAt, writeAtomically } from '../files';
import { print } from '../output';

function writeRules(path: string, { out }: { out: string }): void {
  if (!/\.html?$/i.test(out))
    throw new Failure('fifth: the rules are a web page. Give it a name that ends in ".html".');
  const loaded = loadSoundBundle(path);
  const existing = bytesAt(out);
  if (existing?.length && !isRulesPage(existing.toString()))
    throw new Failure(`fifth: ${out} is not a page of rules, and is left as it is. Name another file with --out.`);
  writeAtomically(out, exportedPage(loaded), existing);
  print(`Wrote ${out}. Open it in a browser.`);
}

export function rulesCommand(program: Command): void {
  program
    .command('rules')
    .description("write a bundle's rules, credits and licences as one web page")
    .argument('<bundle>', 'a bundle')
    .requiredOption('--out <page>', 'the page to write, whose name ends in .html')
    .action(writeRules);
}
