import type { Command } from 'commander';
import { isPackOf, pack } from '../../document/bundles/pack';
import { bundleEnding, isBundleName } from '../../document/bundles/paths';
import { isRefused } from '../../engine/kernel/problem';
import { listed } from '../../engine/kernel/spelling';
import { loadSoundBundle } from '../bundles';
import { exitCodes, Failure } from '../exit';
import { bytesAt, writeAtomically } from '../files';
import { print, printable } from '../output';

function writePack(path: string, { out }: { out: string }): void {
  if (!isBundleName(out))
    throw new Failure(`fifth: a pack is a bundle. Give it a name that ends in "${bundleEnding}".`);
  const loaded = loadSoundBundle(path);
  const existing = bytesAt(out);
  if (existing?.length && !isPackOf(loaded, existing.toString()))
    throw new Failure(
      `fifth: ${out} is not an unedited pack of this bundle, and is left as it is. Name another file with --out.`,
    );
  const packed = pack(loaded);
  if (isRefused(packed)) throw new Failure(printable(`fifth: ${packed.refused}`), exitCodes.refused);
  writeAtomically(out, packed.text, existing);
  print(`Wrote ${out}, with ${listed(loaded.needs.flatMap(({ bundle }) => bundle?.title ?? []).reverse())}.`);
}

export function packCommand(program: Command): void {
  program
    .command('pack')
    .description('write a bundle and all the homebrew that it depends on as one file')
    .argument('<bundle>', 'a bundle')
    .requiredOption('--out <file>', `the file to write, whose name ends in ${bundleEnding}`)
    .action(writePack);
}
