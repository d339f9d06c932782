import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { until } from '../../scripts/until';
import { serve, visit } from '../server/serving';
import { diving } from './actions';
import { browse, seatedAt } from './phones';

const prefix = '/games/fifth';
let stopProxy;

/** A reverse proxy that has a link under a path, and nothing elsewhere. */
async function proxyFor(link, { strips = true, onSocket = (_) => undefined } = {}) {
  const { port, pathname } = new URL(link);
  const [sockets, strays] = [[], []];
  const pathOf = ({ url }) => {
    if (!url.startsWith(`${prefix}/`)) strays.push(url);
    return strips ? url.slice(prefix.length) : url;
  };
  const server = createServer((asked, response) => {
    const options = { host: '127.0.0.1', port, path: pathOf(asked), method: asked.method, headers: asked.headers };
    const onward = request(options, (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers)));
    asked.pipe(onward.on('error', () => response.destroy()));
  });
  server.on('upgrade', (asked, phone) => {
    const host = connect(Number(port), '127.0.0.1');
    const headers = Object.entries(asked.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    host.write(`GET ${pathOf(asked)} HTTP/1.1\r\n${headers.join('')}\r\n`);
    for (const end of [phone, host]) end.on('error', () => undefined);
    phone.pipe(host).pipe(phone);
    sockets.push({ phone, host });
    onSocket({ phone, host });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  stopProxy = () => {
    for (const { phone, host } of sockets) for (const end of [phone, host]) end.destroy();
    server.close().closeAllConnections();
  };
  const silence = () => sockets.forEach(({ phone, host }) => (phone.unpipe(), host.unpipe()));
  return { link: `http://127.0.0.1:${server.address().port}${prefix}${pathname}`, sockets, strays, silence };
}

describe('a seat behind a proxy', () => {
  afterEach(() => stopProxy?.());

  for (const strips of [true, false]) {
    it(`plays under a path that the proxy ${strips ? 'strips' : 'keeps'}, from a link without its last slash`, async () => {
      const table = await serve(diving);
      const proxy = await proxyFor(table.links.join, { strips });
      const phone = await seatedAt(proxy.link.slice(0, -1), 'Zed');
      await phone.type('Six foxes cross.');
      await until(() => table.read().includes('Six foxes cross.'));
      assert.deepEqual([phone.page.url(), proxy.strays, phone.errors], [proxy.link, [], []]);
    });
  }

  it('notices on waking that its socket has died, and catches up', async () => {
    const table = await serve(diving);
    const proxy = await proxyFor(table.links.join);
    const phone = await browse('about:blank');
    // With no heartbeat, only the waking can tell it.
    await phone.page.addInitScript('window.setInterval = () => 0');
    await phone.page.goto(proxy.link);
    await phone.sit('Zed');
    proxy.silence();
    await (await visit(table.links.host)).play({ say: 'The tide turns.' });
    assert.equal(proxy.sockets.length, 1);
    await phone.page.evaluate('document.dispatchEvent(new Event("visibilitychange"))');
    await phone.shows('The tide turns.');
    assert.equal(proxy.sockets.length, 2);
  });

  it('waits longer each time on a line so slow that it first gives up', async () => {
    const table = await serve(diving);
    let isSlow = false;
    // The handshake gets through, and then nothing for longer than a seat waits at first.
    const onSocket = ({ phone }) => isSlow && (phone.pause(), setTimeout(() => phone.resume(), 12_000).unref());
    const proxy = await proxyFor(table.links.join, { onSocket });
    const phone = await seatedAt(proxy.link, 'Zed');
    proxy.silence();
    isSlow = true;
    await phone.type('Six foxes cross.');
    await phone.shows('Cut off from the table');
    await phone.page.locator('.last-line', { hasText: 'Six foxes cross.' }).waitFor();
    assert.equal(table.read().split('Six foxes cross.').length, 2);
  });
});
