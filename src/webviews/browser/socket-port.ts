import { applyPatch } from 'fast-json-patch';
import ReconnectingSocket from 'partysocket/ws';
import type { CloseReason, ToBrowser, ToRoom } from '../../room/protocol';
import type { TableView } from '../../views/view-models';
import type { Heard, Kept, TablePort } from '../port';
import { stored } from './storage';

/* The table's port in a browser: a socket that notices when it has died, comes back, and sends again what is unanswered. */

const heartbeatMs = 3000;
/** After this long without an answer, the page says that it is cut off. */
const silenceMs = 4000;
/** How long a silent socket is kept. One that has been in the background is likelier dead than slow. */
const [patienceMs, patienceOnWakingMs] = [8000, 2000];

const cutOff = 'Cut off from the table. What you type is kept, and this page keeps trying.';
const notices: Record<CloseReason | 'gone', string> = {
  full: 'Too many have this link open. This page keeps trying.',
  hasty: 'This page sent too much at once. It comes back in a moment, and what you type is kept.',
  failed: cutOff,
  gone: 'This link no longer works. Ask the host for the new one. What you typed is kept on this phone.',
};

const state = stored<Kept>('state');
const token = stored<string>('token');
// A plain-http origin has no randomUUID.
token.set(token.get() ?? crypto.getRandomValues(new Uint32Array(5)).join('-').padEnd(16, '0'));

const address = new URL(`socket?token=${token.get()}`, location.href).href.replace(/^http/, 'ws');
const socket = new ReconnectingSocket(address, [], {
  minReconnectionDelay: 500,
  maxReconnectionDelay: 3000,
  connectionTimeout: patienceMs,
  maxEnqueuedMessages: 0,
});

const listeners: ((message: Heard) => void)[] = [];
const tell = (message: Heard): void => listeners.forEach((listener) => listener(message));
const unanswered = new Map<string, ToRoom>();
let view = {};
let isListening = false;
/** What is on screen has come over the socket that is open now. */
let isLive = false;
let hasScreen = false;
/** Sockets given up since a ping was last answered. Each doubles the patience, so that a slow line gets through in the end. */
let givenUp = 0;
let deadlines: number[] = [];

const send = (message: unknown): void => void socket.send(JSON.stringify(message));

function stopWaiting(): void {
  for (const deadline of deadlines) clearTimeout(deadline);
  deadlines = [];
}

function lose(notice: string): void {
  isLive = false;
  tell({ type: 'line', trouble: notice });
}

function giveUp(): void {
  givenUp = Math.min(givenUp + 1, 5);
  lose(cutOff);
  socket.reconnect();
}

/** iOS ends a background socket without a word, so only an answer shows that it is alive. */
function probe(patience = patienceMs): void {
  if (socket.readyState !== socket.OPEN || deadlines.length) return;
  send({ type: 'ping' });
  deadlines = [window.setTimeout(() => lose(cutOff), silenceMs), window.setTimeout(giveUp, patience * 2 ** givenUp)];
}

function greet(): void {
  if (!isListening || socket.readyState !== socket.OPEN) return;
  send({ type: 'ready', focus: state.get()?.focus });
  for (const message of unanswered.values()) send(message);
}

function hear(message: ToBrowser): void {
  stopWaiting();
  // A socket keeps its order, so one that was only slow has missed nothing.
  hasScreen ||= message.type === 'patch' || message.type === 'seats';
  if (hasScreen && !isLive) tell({ type: 'line' });
  isLive = hasScreen;
  receive(message);
}

function receive(message: ToBrowser): void {
  if (message.type === 'pong') return void (givenUp = 0);
  if (message.type === 'done') unanswered.delete(message.id);
  if (message.type !== 'patch' && message.type !== 'seats') return tell(message);
  if (message.type === 'patch') {
    view = applyPatch(view, message.patch, false, false).newDocument;
    return tell({ type: 'view', view: view as TableView, stamp: message.stamp });
  }
  for (const id of unanswered.keys()) receive({ type: 'done', id, refused: 'Your seat was freed. Sit down again.' });
  tell(message);
}

function postMessage(message: Parameters<TablePort['postMessage']>[0]): void {
  if (message.type === 'keep') return;
  if (message.type === 'ready') {
    isListening = true;
    return greet();
  }
  if (message.type !== 'intent') return send(message);
  // Nothing is played on a table that may have moved on unseen.
  if (!isLive)
    return tell({
      type: 'done',
      id: message.id,
      refused: 'That was not sent, as you are cut off. Try again once you are back.',
    });
  unanswered.set(message.id, message);
  send(message);
  probe();
}

socket.addEventListener('open', () => {
  view = {};
  greet();
});
socket.addEventListener('message', ({ data }) => hear(JSON.parse(data as string) as ToBrowser));
socket.addEventListener('close', ({ reason, code }) => {
  stopWaiting();
  hasScreen = false;
  if (code === 1009) {
    // Sent again, it would end the next socket too.
    const [longest] = [...unanswered].sort((one, other) => JSON.stringify(other).length - JSON.stringify(one).length);
    if (longest)
      receive({ type: 'done', id: longest[0], refused: 'That is too long to send at once. Send it in parts.' });
  }
  // After a refusal, partysocket's copy of the event has an object for its reason.
  const notice = notices[reason as CloseReason] as string | undefined;
  if (isLive || notice) lose(notice ?? cutOff);
  else void explainRefusal();
});

/** A browser does not say why a socket was refused, but the page's own address does. */
async function explainRefusal(): Promise<void> {
  const asking = new AbortController();
  setTimeout(() => asking.abort(), silenceMs);
  const response = await fetch('.', { method: 'HEAD', signal: asking.signal }).catch(() => undefined);
  if (!isLive) lose(response?.status === 404 ? notices.gone : cutOff);
}

function wake(): void {
  if (document.hidden) return;
  if (socket.readyState === socket.OPEN) {
    stopWaiting();
    probe(isLive ? patienceOnWakingMs : patienceMs);
  } else if (socket.readyState !== socket.CONNECTING) socket.reconnect();
}
setInterval(() => document.hidden || probe(), heartbeatMs);
document.addEventListener('visibilitychange', wake);
window.addEventListener('online', wake);
window.addEventListener('pageshow', wake);
window.addEventListener('offline', () => {
  lose(cutOff);
  socket.reconnect();
});

const fifthPort: TablePort = {
  postMessage,
  onMessage: (listener) => void listeners.push(listener),
  getState: state.get,
  setState: state.set,
};
Object.assign(window, { fifthPort });
