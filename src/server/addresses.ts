import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

export const loopback = '127.0.0.1';
export const everyNetwork = '0.0.0.0';

/** Home networks first. 172 is more often a container's or a virtual machine's. */
const likelyPrefixes = ['192.168.', '10.', ''];

function ownAddresses(): string[] {
  const all = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  const outer = all.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address);
  return [...new Set(likelyPrefixes.flatMap((prefix) => outer.filter((address) => address.startsWith(prefix))))];
}

/** Where a server that listens at `host` is reached. */
export function addressesOf(host: string, port: number): string[] {
  const hosts = host === everyNetwork || host === '::' ? [...ownAddresses(), loopback] : [host];
  return hosts.map((each) => `http://${isIPv6(each) ? `[${each}]` : each}:${port}/`);
}
