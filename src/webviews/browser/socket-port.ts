import { applyPatch } from 'fast-json-patch';
import ReconnectingSocket from 'partysocket/ws';
import type { CloseReason, ToBrowser, ToRoom } from '../../room/protocol';
import type { TableView } from '../../views/view-models';
import type { Heard, Kept, TablePort } from '../port';
import { stored } from './storage';

/* The table's port in a browser: a socket that notices when it has died, comes back, and sends again what is unanswered. */

const [heartbeatMs, patienceMs] = [3000, 4000];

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
  connectionTimeout: 2 * patienceMs,
  maxEnqueuedMessages: 0,
});

const listeners: ((message: Heard) => void)[] = [];
const tell = (message: Heard): void => listeners.forEach((listener) => listener(message));
const unanswered = new Map<string, ToRoom>();
let view = {};
let isListening = false;
/** What is on screen has come over the socket that is open now. */
let isLive = false;
let deadline: number | undefined;

const send = (message: unknown): void => void socket.send(JSON.stringify(message));

function lose(notice: string): void {
  isLive = false;
  clearTimeout(deadline);
  deadline = undefined;
  tell({ type: 'line', trouble: notice });
}

/** iOS ends a background socket without a word, so only an answer shows that it is alive. */
function probe(): void {
  if (socket.readyState !== socket.OPEN || deadline !== undefined) return;
  send({ type: 'ping' });
  deadline = window.setTimeout(() => {
    lose(cutOff);
    socket.reconnect();
  }, patienceMs);
}

function greet(): void {
  if (!isListening || socket.readyState !== socket.OPEN) return;
  send({ type: 'ready', focus: state.get()?.focus });
  for (const message of unanswered.values()) send(message);
}

function receive(message: ToBrowser): void {
  clearTimeout(deadline);
  deadline = undefined;
  if (message.type === 'pong') return;
  if (message.type === 'done') unanswered.delete(message.id);
  if (message.type !== 'patch' && message.type !== 'seats') return tell(message);
  if (!isLive) tell({ type: 'line' });
  isLive = true;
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
socket.addEventListener('message', ({ data }) => receive(JSON.parse(data as string) as ToBrowser));
socket.addEventListener('close', ({ reason, code }) => {
  if (code === 1009) {
    // Sent again, it would end the next socket too.
    const [longest] = [...unanswered].sort((one, other) => JSON.stringify(other).length - JSON.stringify(one).length);
    if (longest)
      receive({ type: 'done', id: longest[0], refused: 'That is too long to send at once. Send it in parts.' });
  }
  // A browser does not say why a socket was refused, but the page's own address does.
  if (isLive || reason) lose(notices[reason as CloseReason] ?? cutOff);
  else
    void fetch('.', { method: 'HEAD' }).then(
      ({ status }) => isLive || lose(status === 404 ? notices.gone : cutOff),
      () => isLive || lose(cutOff),
    );
});

function wake(): void {
  if (document.hidden) return;
  if (socket.readyState === socket.OPEN) probe();
  else if (socket.readyState !== socket.CONNECTING) socket.reconnect();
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
