import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cache } from '../folders';
import { findOnPath, run, startService, type Command, type Service } from '../processes';
import { until } from '../until';
import { condaFile } from './conda';
import { profileFlags } from './profile';

export interface CodeServer {
  kind: 'code-server';
  cli: Command;
}

export interface Server extends Service {
  url: string;
}

/** Finds code-server in our cache or on PATH, or else installs it from conda-forge. */
export async function findCodeServer(): Promise<CodeServer> {
  const installed = !existsSync(join(cache, 'code-server')) && findOnPath('code-server');
  if (installed) return { kind: 'code-server', cli: [installed] };
  const { prefix, path } = await condaFile('code-server', 'share/code-server/out/node/entry.js');
  // The package's own launcher splits arguments at spaces, and takes whichever Node is on PATH.
  return { kind: 'code-server', cli: [join(prefix, 'bin', 'node'), path] };
}

/** Without a password, the server is open to anyone on this computer: that is for throwaway test hosts only. */
function configure(profile: string, password?: string): string[] {
  const config = join(profile, 'code-server.yaml');
  mkdirSync(profile, { recursive: true });
  writeFileSync(config, JSON.stringify(password ? { auth: 'password', password } : { auth: 'none' }), { mode: 0o600 });
  return [`--config=${config}`, ...profileFlags(profile)];
}

export function environment(profile: string): NodeJS.ProcessEnv {
  // These would override our address or password, or hand the command to the editor whose terminal we are in.
  const overriding = /^(PORT|PASSWORD|HASHED_PASSWORD|CODE_SERVER_.*|VSCODE_.*)$/;
  const inherited = Object.entries(process.env).filter(([name]) => !overriding.test(name));
  return { ...Object.fromEntries(inherited), EXTENSIONS_GALLERY: '{}', XDG_DATA_HOME: join(profile, 'share') };
}

export async function installInCodeServer({ cli }: CodeServer, profile: string, vsix: string): Promise<void> {
  await run([...cli, ...configure(profile), '--install-extension', vsix, '--force'], { env: environment(profile) });
}

/** Serves the profile on a free loopback port. */
export async function serve(
  { cli }: CodeServer,
  profile: string,
  { password, args = [] }: { password?: string; args?: string[] },
): Promise<Server> {
  const flags = [
    '--bind-addr=127.0.0.1:0',
    '--disable-telemetry',
    '--disable-update-check',
    '--disable-getting-started-override',
    '--disable-proxy',
    '--ignore-last-opened',
  ];
  const service = startService([...cli, ...configure(profile, password), ...flags, ...args], environment(profile));
  let running = true;
  void service.ended.finally(() => (running = false));
  const address = (): string | undefined => /listening on (http:\/\/127\.0\.0\.1:\d+)/.exec(service.output())?.[1];
  await until(() => address() ?? !running, 'code-server to listen');
  const url = address();
  if (!url) throw new Error(`code-server did not start.\n${service.output()}`);
  return { ...service, url };
}
