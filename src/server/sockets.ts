import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Entrance } from '../room/invitation';
import type { CloseReason, Link, ToBrowser } from '../room/protocol';
import { allowance, serverLimits as limits } from './limits';
import { routeOf } from './pages';
import { viewPatcher } from './view-patches';

/** A phone that sleeps says nothing. One that has not answered for this long is counted as away. */
const heartbeatMs = 15_000;

interface Client {
  link: Link;
  token: string;
  isAlive: boolean;
}

function refuse(socket: WebSocket, reason: CloseReason): void {
  socket.close(1008, reason);
}

function socketServer(maxPayload: number): WebSocketServer {
  // Without context takeover, short messages go as they are, and no secret shares a window with another's words.
  const perMessageDeflate = { serverNoContextTakeover: true, clientNoContextTakeover: true, threshold: 8192 };
  return new WebSocketServer({ noServer: true, clientTracking: false, maxPayload, perMessageDeflate });
}

/** Carries the room's messages over WebSockets, and holds each client to the limits. */
export class Sockets {
  private readonly clients = new Map<WebSocket, Client>();
  private readonly forGuests = socketServer(limits.guestMessageBytes);
  private readonly forHosts = socketServer(limits.hostMessageBytes);
  private readonly heartbeat = setInterval(() => this.checkPulses(), heartbeatMs).unref();

  constructor(private readonly entrance: Entrance) {}

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    stream.on('error', () => stream.destroy());
    const route = routeOf(request, this.entrance);
    const token = route?.query.get('token') ?? '';
    if (route?.name !== 'socket' || !/^[\w-]{16,64}$/.test(token)) {
      stream.end('HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n', () => stream.destroy());
      return;
    }
    (route.link === 'host' ? this.forHosts : this.forGuests).handleUpgrade(request, stream, head, (socket) => {
      // An error closes the socket, and concerns nobody else.
      socket.on('error', () => undefined);
      if (this.makeRoomFor(route.link, token)) this.admit(socket, route.link, token);
      else refuse(socket, 'full');
      // Any byte is a sign of life, as a pong may wait behind a long upload.
      const client = this.clients.get(socket);
      if (client) stream.on('data', () => (client.isAlive = true));
    });
  }

  dropAll(): void {
    for (const socket of this.clients.keys()) socket.terminate();
  }

  close(): void {
    clearInterval(this.heartbeat);
    this.dropAll();
  }

  /** A crowd at the link cannot keep a player from her seat, and her oldest socket gives way to her newest. */
  private makeRoomFor(link: Link, token: string): boolean {
    const isSeated = (client: Omit<Client, 'isAlive'>): boolean =>
      client.link === 'join' && this.entrance.isSeated(client.token);
    const others = [...this.clients].filter(([, client]) => client.link === link);
    if (!isSeated({ link, token }))
      return others.filter(([, client]) => !isSeated(client)).length < limits.visitorsPerLink;
    const own = others.filter(([, client]) => client.token === token);
    for (const [socket] of own.slice(0, 1 - limits.socketsPerSeat)) socket.terminate();
    return true;
  }

  private admit(socket: WebSocket, link: Link, token: string): void {
    const client = { link, token, isAlive: true };
    const [patched, mayTalk, mayWrite] = [
      viewPatcher(),
      allowance(limits.messagesPerWindow),
      allowance(limits.intentsPerWindow),
    ];
    const send = (message: ToBrowser): void =>
      socket.bufferedAmount > limits.unsentBytes ? socket.terminate() : socket.send(JSON.stringify(message));
    const visitor = this.entrance.enter(link, token, { send: (message) => send(patched(message)) });
    const receive = async (text: string): Promise<void> => {
      const message = JSON.parse(text) as { type?: unknown } | null;
      if (message?.type === 'ping') return send({ type: 'pong' });
      if (message?.type === 'intent' && !mayWrite()) return refuse(socket, 'hasty');
      return visitor.receive(message);
    };
    this.clients.set(socket, client);
    socket.on('message', (data) => {
      if (socket.readyState !== socket.OPEN) return;
      if (mayTalk()) receive(String(data)).catch(() => refuse(socket, 'failed'));
      else refuse(socket, 'hasty');
    });
    socket.on('close', () => {
      this.clients.delete(socket);
      visitor.close();
    });
  }

  private checkPulses(): void {
    for (const [socket, client] of this.clients) {
      if (client.isAlive) socket.ping();
      else socket.terminate();
      client.isAlive = false;
    }
  }
}
