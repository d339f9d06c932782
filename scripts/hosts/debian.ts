import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { cache } from '../folders';
import { oneAtATime } from '../one-at-a-time';
import { findOnPath, run } from '../processes';

const install = ['apt-get', 'install', '-y', '--no-install-recommends'] as const;

/** Installs packages unless `find` finds their program. It does nothing except as root on Debian. */
export async function installUnless(find: () => string | undefined, packages: string[]): Promise<void> {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return;
  await oneAtATime(join(cache, 'apt'), async () => {
    if (find()) return;
    console.log(`Installing ${packages.join(', ')}…`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    await run(['apt-get', 'update'], { env });
    await run([...install, ...packages], { env });
  });
}

/** The path of a program. As root on Debian, its packages are installed if it is missing. */
export async function debianProgram(name: string, packages: string[]): Promise<string> {
  await installUnless(() => findOnPath(name), packages);
  const path = findOnPath(name);
  if (path) return path;
  const command = ['sudo', ...install, ...packages].join(' ');
  throw new Error(`Found no ${name}. On Debian, run \`${command}\`. Elsewhere, run \`npm test -- --no-linux\`.`);
}
