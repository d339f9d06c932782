import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { get } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { WebSocket, WebSocketServer } from 'ws';
import { parse } from 'yaml';
import { servedRoom } from '../../src/cli/served-room';
import { SagaFile } from '../../src/document/saga-file';
import { Source } from '../../src/document/source';
import { botPlay } from '../../src/engine/kernel/bot';
import { playersOf } from '../../src/engine/kernel/fields';
import { MemorySaga } from '../../src/engine/kernel/memory-saga';
import { propose } from '../../src/engine/kernel/propose';
import { builtIn } from '../../src/engine/library';
import { loreObserver } from '../../src/lore/passages';
import { Invitation } from '../../src/room/invitation';
import type { ToBrowser } from '../../src/room/protocol';
import { asPlayedBy } from '../../src/room/rights';
import { loopback } from '../../src/server/addresses';
import { invitationFilesOf } from '../../src/server/invitation-files';
import { listen } from '../../src/server/listen';
import { repository, temporaryFolder } from '../folders';
import { startService } from '../processes';
import { until } from '../until';
import { figureOf, timed, type Comparison } from './figures';
import type { BenchSaga } from './sagas';
import { step } from './steps';

type Move = Parameters<typeof asPlayedBy>[1];

/** A browser's socket, without the page. */
class Client {
  stamp?: string;
  lastPatch = '';
  readonly socket: WebSocket;
  private wire?: Socket;
  private counted = 0;

  constructor(address: string) {
    this.socket = new WebSocket(address).on('upgrade', ({ socket }) => (this.wire = socket));
    this.socket.on('message', (bytes) => {
      const message = JSON.parse(String(bytes)) as ToBrowser;
      if (message.type === 'patch') [this.stamp, this.lastPatch] = [message.stamp, String(bytes)];
      this.socket.emit(message.type, message);
    });
  }

  static async seat(link: string, player: string): Promise<Client> {
    const client = new Client(`${link.replace('http', 'ws')}socket?token=${player.padEnd(16, '-')}`);
    await once(client.socket, 'open');
    client.socket.send(JSON.stringify({ type: 'sit', player }));
    await once(client.socket, 'patch');
    return client;
  }

  /** What has crossed its TCP socket, either way, since this was last asked. */
  kilobytes(): number {
    const before = this.counted;
    this.counted = (this.wire?.bytesRead ?? NaN) + (this.wire?.bytesWritten ?? NaN);
    return (this.counted - before) / 1000;
  }
}

const allHear = (clients: Client[]): Promise<unknown> =>
  Promise.all(clients.map(({ socket }) => once(socket, 'patch')));

async function tap(seats: Client[], { socket, stamp }: Client, move: Move): Promise<void> {
  const [heard, done] = [allHear(seats), once(socket, 'done')];
  socket.send(JSON.stringify({ type: 'intent', id: crypto.randomUUID(), seen: stamp, intent: { type: 'play', move } }));
  const [{ refused }] = await done;
  if (refused) throw new Error(`${JSON.stringify(move)}: ${refused}`);
  await heard;
}

async function bareBroadcaster(): Promise<{ send(text: string): Promise<unknown>; close(): void }> {
  const server = new WebSocketServer({ host: loopback, port: 0 });
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const clients = Array.from({ length: 6 }, () => new Client(`ws://${loopback}:${port}`));
  await Promise.all(clients.map(({ socket }) => once(socket, 'open')));
  return {
    send: (text) => {
      for (const socket of server.clients) socket.send(text);
      return allHear(clients);
    },
    close: () => {
      for (const socket of server.clients) socket.terminate();
      server.close();
    },
  };
}

function mayPlay(file: SagaFile, move: Move, player: string): boolean {
  const hers = asPlayedBy(file, move, player, false);
  return 'move' in hers && !('refused' in propose(file.position, hers.move, builtIn.ruleSets, { player }));
}

function within(work: string, kilobytes: number[], allowed: number): Comparison {
  const [ours, theirs] = [figureOf(kilobytes, 'kB'), figureOf([allowed], 'kB')];
  return { work, ours, beside: 'The allowance', theirs, target: { atMost: 1 } };
}

/** Bots finish the last game and play one more, each move from a seat that may make it. */
async function measureTaps({ text, games }: BenchSaga): Promise<Comparison[]> {
  const folder = temporaryFolder();
  const [path, barePath] = [join(folder, 'seats.fifth.yaml'), join(folder, 'bare.yaml')];
  writeFileSync(path, text);
  const room = servedRoom(path);
  const assets = { 'browser.js': '', 'browser.css': '' };
  const invitation = await Invitation.open(room, {
    files: invitationFilesOf(path, temporaryFolder()),
    listen: (entrance) => listen(entrance, { host: loopback, ports: [0], assets }),
  });
  let file = SagaFile.read(text).observedBy(loreObserver);
  const players = [...playersOf(file.position.table), 'West', 'Hearth', 'Door'];
  const seats: Client[] = [];
  for (const player of players) seats.push(await Client.seat(invitation.linkTo('join'), player));
  const broadcaster = await bareBroadcaster();

  const samples: Record<'tap' | 'step' | 'save' | 'broadcast' | 'wire' | 'json', number>[] = [];
  // A new game has a random id, which decides its cards, so the bots start afresh from the file.
  for (const game of [games, games + 1]) {
    const catchUp = async (): Promise<void> =>
      void (file = file.withSource(Source.of((await room.store.read()).source.text, file.source)));
    await catchUp();
    const bots = new MemorySaga(parse(file.source.text), builtIn);
    for (const { asked: move } of botPlay(bots, games + 1, 'seats')) {
      const seat = seats[players.findIndex((player) => mayPlay(file, move, player))];
      if (!seat) throw new Error(`No seat may play ${JSON.stringify(move)}.`);
      for (const each of seats) each.kilobytes();
      const tapped = await timed(() => tap(seats, seat, move));
      const [patch = ''] = seats.map(({ lastPatch }) => lastPatch).sort((one, other) => other.length - one.length);
      const bytes = Buffer.from((await room.store.read()).source.text);
      samples.push({
        tap: tapped,
        step: await timed(() => step(file, move)),
        save: await timed(() => writeFileAtomic.sync(barePath, bytes)),
        broadcast: await timed(() => broadcaster.send(patch)),
        wire: Math.max(...seats.map((each) => each.kilobytes())),
        json: Buffer.byteLength(patch) / 1000,
      });
      await catchUp();
      if (file.position.table.game > game) break;
    }
  }
  broadcaster.close();
  await invitation.close();

  const all = (part: keyof (typeof samples)[number]): number[] => samples.map((sample) => sample[part]);
  const median = (part: Parameters<typeof all>[0]): string => figureOf(all(part)).median.toFixed(1);
  const json = `as plain JSON, ${median('json')} kB and at worst ${Math.max(...all('json')).toFixed(1)} kB`;
  return [
    {
      work: `A tap reaches six seats, saved, ${games} games`,
      ours: figureOf(all('tap')),
      beside: `A step, a bare save and a bare broadcast (${median('step')}, ${median('save')} and ${median('broadcast')} ms)`,
      theirs: figureOf(samples.map((sample) => sample.step + sample.save + sample.broadcast)),
      target: { atMost: 2 },
    },
    within(`A move on a seat's wire (${json})`, all('wire'), 15),
    within('The dearest of those moves', [Math.max(...all('wire'))], 15),
  ];
}

async function download(url: string): Promise<number> {
  const [response] = await once(get(url, { agent: false, headers: { 'Accept-Encoding': 'gzip' } }), 'response');
  if (response.statusCode !== 200) throw new Error(`${url} gave ${response.statusCode}.`);
  const wire = response.socket as Socket;
  await once(response.resume(), 'end');
  return (wire.bytesRead + wire.bytesWritten) / 1000;
}

async function measureFirstLoad({ path }: BenchSaga): Promise<Comparison> {
  const home = temporaryFolder();
  const server = startService(
    [process.execPath, join(repository, 'dist', 'cli.js'), 'serve', path, '--json', '--port', '0'],
    { ...process.env, HOME: home, XDG_DATA_HOME: home, LOCALAPPDATA: home },
  );
  const links = await until(() => JSON.parse(server.output()) as { join: string }, 'the links');
  const files = await Promise.all(['', 'browser.css', 'browser.js'].map((name) => download(links.join + name)));
  const firstView = (await Client.seat(links.join, 'North')).kilobytes();
  await server.stop();
  return within("A seat's first load", [files.reduce((sum, size) => sum + size, firstView)], 200);
}

export async function measureSeats(saga: BenchSaga): Promise<Comparison[]> {
  return [...(await measureTaps(saga)), await measureFirstLoad(saga)];
}
