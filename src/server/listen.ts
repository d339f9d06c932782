import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Entrance, Listening } from '../room/invitation';
import { addressesOf } from './addresses';
import { servePages, type Assets } from './pages';
import { Sockets } from './sockets';

/** Outside the range that a system hands out by itself, so it is likely to be free again after a restart. */
export const usualPort = 5055;

export interface ListenOptions {
  host: string;
  /** The first that is free is taken. 0 is any. */
  ports: number[];
  assets: Assets;
}

async function bind(server: Server, host: string, [port = 0, ...others]: number[]): Promise<void> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    if (!others.length) throw error;
    await bind(server, host, others);
  }
}

export async function listen(entrance: Entrance, { host, ports, assets }: ListenOptions): Promise<Listening> {
  const timeouts = { headersTimeout: 10_000, requestTimeout: 10_000, connectionsCheckingInterval: 2000 };
  const server = createServer(timeouts, servePages(entrance, assets));
  await bind(server, host, ports);
  const sockets = new Sockets(entrance);
  server.on('upgrade', (request, stream, head) => sockets.upgrade(request, stream, head));
  const { port } = server.address() as AddressInfo;
  return {
    port,
    addresses: addressesOf(host, port),
    dropAll: () => sockets.dropAll(),
    close: async () => {
      sockets.close();
      server.close();
      server.closeAllConnections();
    },
  };
}
