import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../../scripts/folders';
import { oneAtATime } from '../../scripts/one-at-a-time';
import { pack } from '../../scripts/package';

/** Where this process, and the workers that it goes on to start, keep their one .vsix. */
export function reserveVsix(): string {
  return (process.env.FIFTH_RUN_VSIX ??= join(temporaryFolder(), 'fifth.vsix'));
}

/** What was last built, as a .vsix. The first to ask packs it. */
export async function packedVsix(): Promise<string> {
  const vsix = reserveVsix();
  await oneAtATime(vsix, async () => {
    if (!existsSync(vsix)) await pack(vsix);
  });
  return vsix;
}
