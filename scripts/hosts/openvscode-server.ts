import { basename, join } from 'node:path';
import type { BrowserContext } from 'playwright-core';
import { engines } from '../../package.json';
import { run, startService } from '../processes';
import { until } from '../until';
import { environment, type Server } from './code-server';
import { condaFile } from './conda';
import { profileFlags } from './profile';

/** The oldest VS Code that we promise to run in. */
export const oldestVersion = engines.vscode.replace('^', '');

export interface OldestServer extends Server {
  /** This server takes the frame of a webview from Microsoft's CDN. The browser is given the package's own copy. */
  supplyWebviews(context: BrowserContext): Promise<unknown>;
}

/** Installs the extension in that VS Code, and serves the profile on a free loopback port. */
export async function serveOldest(profile: string, vsix: string): Promise<OldestServer> {
  const out = 'share/openvscode-server/out';
  const { prefix, path } = await condaFile(`openvscode-server=${oldestVersion}`, `${out}/server-main.js`);
  const cli = [join(prefix, 'bin', 'node'), path, `--server-data-dir=${profile}`, ...profileFlags(profile)] as const;
  const env = environment(profile);
  await run([...cli, '--install-extension', vsix, '--force'], { env });
  const flags = ['--host=127.0.0.1', '--port=0', '--without-connection-token', '--telemetry-level=off'];
  const service = startService([...cli, ...flags, '--disable-workspace-trust'], env);
  const port = await until(
    () => /Server bound to 127\.0\.0\.1:(\d+)/.exec(service.output())?.[1],
    'openvscode-server to listen',
  ).catch((cause: unknown) => Promise.reject(new Error(service.output(), { cause })));
  const frame = 'vs/workbench/contrib/webview/browser/pre';
  return {
    ...service,
    url: `http://127.0.0.1:${port}`,
    supplyWebviews: (context) =>
      context.route(
        ({ hostname, pathname }) => hostname.endsWith('.vscode-cdn.net') && pathname.includes(frame),
        (route) => route.fulfill({ path: join(prefix, out, frame, basename(new URL(route.request().url()).pathname)) }),
      ),
  };
}
