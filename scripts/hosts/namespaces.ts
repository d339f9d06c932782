import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { onExit, type Command } from '../processes';
import { debianProgram } from './debian';

/** A machine of the test's own: a network namespace, whose only cable leads to the other one. */
export interface Machine {
  address: string;
  /** Goes before a command that is to run there. */
  via: Command;
  /** Loses all that it sends from now on. The cable stays up, so nothing at either end is told. */
  mute(): void;
  unmute(): void;
}

export interface Network {
  laptop: Machine;
  phone: Machine;
  remove(): void;
}

export async function makeNetwork(): Promise<Network> {
  const program = await debianProgram('ip', ['iproute2']);
  const ip = (words: string): void => void execFileSync(program, words.split(' '), { stdio: 'pipe' });
  const stem = `fifth-${randomBytes(4).toString('hex')}`;
  const made: string[] = [];
  const remove = (): void => made.splice(0).forEach((name) => ip(`netns delete ${name}`));
  onExit(remove);
  for (const name of [`${stem}-1`, `${stem}-2`]) {
    try {
      ip(`netns add ${name}`);
    } catch (cause) {
      throw new Error('Only root can make a network namespace. Or run `npm test -- --no-linux`.', { cause });
    }
    made.push(name);
  }
  ip(`-n ${stem}-1 link add cable type veth peer name cable netns ${stem}-2`);
  const machine = (own: number, other: number): Machine => {
    const [name, address, peer] = [`${stem}-${own}`, `192.168.55.${own}`, `192.168.55.${other}`];
    // An IPv6 address that turns up later would be a change of network, at which Chromium drops its requests.
    ip(`-n ${name} link set cable addrgenmode none`);
    ip(`-n ${name} address add ${address}/24 dev cable`);
    for (const device of ['lo', 'cable']) ip(`-n ${name} link set ${device} up`);
    return {
      address,
      via: [program, 'netns', 'exec', name],
      mute: () => ip(`-n ${name} neighbour replace ${peer} lladdr 02:00:00:00:00:00 dev cable`),
      unmute: () => ip(`-n ${name} neighbour delete ${peer} dev cable`),
    };
  };
  return { laptop: machine(1, 2), phone: machine(2, 1), remove };
}
