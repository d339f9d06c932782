import { repository } from './folders';
import { build } from './package';
import { run } from './processes';

/** Makes what `npm pack`, and an install from a git URL, put in the package. */
export async function main(): Promise<void> {
  await build();
  await run([process.execPath, require.resolve('typescript/bin/tsc'), '--project', 'tsconfig.types.json'], {
    cwd: repository,
  });
}
