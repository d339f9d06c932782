import { existsSync } from 'node:fs';
import { findOnPath, run } from '../processes';

/** The path of a program. As root on Debian, its packages are installed if it is missing. */
export async function debianProgram(name: string, packages: string[]): Promise<string> {
  const install = ['apt-get', 'install', '-y', '--no-install-recommends', ...packages] as const;
  if (!findOnPath(name) && process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    console.log(`Installing ${packages.join(', ')}…`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    await run(['apt-get', 'update'], { env });
    await run(install, { env });
  }
  const path = findOnPath(name);
  if (path) return path;
  throw new Error(
    `Found no ${name}. On Debian, run \`sudo ${install.join(' ')}\`. Elsewhere, run \`npm test -- --no-linux\`.`,
  );
}
