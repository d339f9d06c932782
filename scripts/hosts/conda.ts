import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { cache } from '../folders';
import { oneAtATime } from '../one-at-a-time';
import { findOnPath, run } from '../processes';

/** The path of a file of a package from conda-forge, which is installed in our cache if it is not there. */
export async function condaFile(spec: string, file: string): Promise<{ prefix: string; path: string }> {
  const prefix = join(cache, spec.replace('=', '-'));
  const path = join(prefix, file);
  await oneAtATime(join(cache, 'conda'), async () => {
    if (existsSync(path)) return;
    const micromamba = findOnPath('micromamba');
    if (!micromamba) throw new Error(`Found no ${spec}, and no micromamba on PATH to install it. See docs/testing.md.`);
    console.log(`Installing ${spec} in ${prefix}…`);
    await run([micromamba, 'create', '-y', '-q', '-p', prefix, '--override-channels', '-c', 'conda-forge', spec]);
  });
  return { prefix, path };
}
