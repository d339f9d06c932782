import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { temporaryFolder } from '../folders';
import { startService } from '../processes';
import { patience, until } from '../until';
import { debianProgram } from './debian';
import type { DrivenBrowser } from './driven-browser';

const enterKey = '\uE007';

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** One command of the W3C WebDriver protocol. */
async function command<Value>(url: string, body?: object): Promise<Value> {
  const request = body && { method: 'POST', body: JSON.stringify(body) };
  const response = await fetch(url, { ...request, signal: AbortSignal.timeout(patience) });
  const { value } = (await response.json()) as { value: Value };
  if (!response.ok) throw new Error(`WebKit refused ${url}: ${JSON.stringify(value)}`);
  return value;
}

/** WebKitGTK's MiniBrowser, on a display of its own. It has no updates, telemetry or other traffic to switch off. */
export async function launchWebKit(): Promise<DrivenBrowser> {
  const xvfb = await debianProgram('Xvfb', ['xvfb']);
  const program = await debianProgram('WebKitWebDriver', ['webkit2gtk-driver', 'fonts-dejavu-core']);
  const env = { PATH: process.env.PATH, HOME: temporaryFolder(), LANG: 'C.UTF-8' };
  const screen = startService([xvfb, '-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1024x768x24'], env);
  const display = await until(() => /^\d+$/m.exec(screen.output())?.[0], 'a display');
  const port = await freePort();
  const driver = startService([program, '--host=127.0.0.1', `--port=${port}`], {
    ...env,
    DISPLAY: `:${display}`,
    NO_AT_BRIDGE: '1',
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  });
  const address = `http://127.0.0.1:${port}`;
  await until(() => command(`${address}/status`), 'WebKitWebDriver');
  const { sessionId } = await command<{ sessionId: string }>(`${address}/session`, { capabilities: {} });
  const ask = <Value>(path: string, body?: object): Promise<Value> =>
    command(`${address}/session/${sessionId}/${path}`, body);
  await ask('window/rect', { width: 360, height: 680 });
  return {
    open: (url) => ask('url', { url }),
    click: async (xpath) => {
      const [element] = Object.values(await ask<Record<string, string>>('element', { using: 'xpath', value: xpath }));
      return ask(`element/${element}/click`, {});
    },
    type: (keys) => {
      const actions = [...keys.replaceAll('\n', enterKey)].flatMap((value) => [
        { type: 'keyDown', value },
        { type: 'keyUp', value },
      ]);
      return ask('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    evaluate: (expression) => ask('execute/sync', { script: `return ${expression}`, args: [] }),
    screenshot: async () => Buffer.from(await ask<string>('screenshot'), 'base64'),
    close: () => driver.stop().then(screen.stop),
  };
}
