import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import * as https from 'node:https';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { engines } from '../../package.json';
import { run, startService } from '../processes';
import { until } from '../until';
import { environment, type Server } from './code-server';
import { condaFile } from './conda';
import { profileFlags } from './profile';

/** The oldest VS Code that we promise to run in. */
export const oldestVersion = engines.vscode.replace('^', '');

export interface OldestServer extends Server {
  /** With these, Chromium finds the frames of webviews on the loopback address, and still nothing beyond it. */
  browserFlags: string[];
}

const out = 'share/openvscode-server/out';

/** This VS Code takes the frame of every webview from a CDN, over https. We serve the package's own copy instead. */
async function serveFrames(prefix: string, profile: string): Promise<https.Server> {
  const [key, cert] = [join(profile, 'key.pem'), join(profile, 'cert.pem')];
  const request = ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-subj', '/CN=Fifth tests'];
  await run([join(prefix, 'bin', 'openssl'), ...request, '-keyout', key, '-out', cert]);
  const folder = join(prefix, out, 'vs/workbench/contrib/webview/browser/pre');
  const server = https.createServer({ key: readFileSync(key), cert: readFileSync(cert) }, ({ url = '' }, response) => {
    const name = readdirSync(folder).find((each) => url.split('?')[0]?.endsWith(`/${each}`));
    if (!name) return void response.writeHead(404).end();
    response.setHeader('content-type', name.endsWith('.js') ? 'text/javascript' : 'text/html');
    response.end(readFileSync(join(folder, name)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

/** Installs the extension in that VS Code, and serves the profile on a free loopback port. */
export async function serveOldest(profile: string, vsix: string): Promise<OldestServer> {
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
  const frames = await serveFrames(prefix, profile);
  return {
    ...service,
    url: `http://127.0.0.1:${port}`,
    browserFlags: [
      `--host-resolver-rules=MAP *.vscode-cdn.net 127.0.0.1:${(frames.address() as AddressInfo).port}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      '--ignore-certificate-errors',
    ],
    stop: () => (frames.close(), service.stop()),
  };
}
