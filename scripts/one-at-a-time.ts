import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { lock } from 'proper-lockfile';

/** Works while no other process does so for the same `path`, so that none takes what another has half made. */
export async function oneAtATime<T>(path: string, work: () => Promise<T>): Promise<T> {
  mkdirSync(dirname(path), { recursive: true });
  const retries = { retries: 3600, factor: 1, minTimeout: 500 };
  const release = await lock(path, { realpath: false, stale: 60_000, retries });
  return work().finally(release);
}
