import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { applyPatch } from 'fast-json-patch';
import { WebSocket } from 'ws';
import { temporaryFolder } from '../../scripts/folders';
import { until } from '../../scripts/until';
import { cli } from '../cli/fifth';
import { openFixtures } from '../runner/hooks';

export const saga = 'a.fifth.yaml';

const running = new Set();
process.on('exit', () => running.forEach((server) => server.kill('SIGKILL')));

/** Ends every server that `serve` has started. */
export function stopServers() {
  running.forEach((server) => server.kill('SIGKILL'));
}

/** The built `fifth serve` on a saga in a fresh folder, with a home folder of its own. `via` is a command to run it under. It ends after the test. */
export async function serve(text, { files = {}, flags = ['--port', '0'], via = [] } = {}) {
  const [folder, home] = [temporaryFolder(), temporaryFolder()];
  const write = (name, content) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  };
  for (const [name, content] of Object.entries({ [saga]: text, ...files })) write(name, content);
  let server;
  openFixtures.add({ close: () => server?.kill('SIGKILL') });
  const start = async () => {
    const env = { ...process.env, HOME: home, XDG_DATA_HOME: home, LOCALAPPDATA: home };
    const [command, ...words] = [...via, process.execPath, cli, 'serve', saga, '--json', ...flags];
    const child = (server = spawn(command, words, { cwd: folder, env, stdio: ['ignore', 'pipe', 'inherit'] }));
    running.add(child);
    child.on('exit', () => running.delete(child));
    for await (const line of createInterface(child.stdout)) return JSON.parse(line);
    throw new Error('fifth serve ended before it printed its links.');
  };
  return {
    folder,
    home,
    links: await start(),
    start,
    write,
    read: (name = saga) => readFileSync(join(folder, name), 'utf8'),
    signal: (name) => server.kill(name),
    kill: () => (server.kill('SIGKILL'), once(server, 'exit')),
  };
}

let count = 0;

/** What a browser does at a link, without one. */
export async function visit(link, token = `a-token-of-test-${++count}`) {
  const socket = new WebSocket(`${link.replace(/^http/, 'ws')}socket?token=${token}`);
  const guest = {
    socket,
    token,
    traffic: [],
    view: {},
    stamp: undefined,
    closed: undefined,
    last: (type) => guest.traffic.findLast((message) => message.type === type),
    post: (message) => socket.send(JSON.stringify(message)),
    send: async (intent, id = `${token} ${++count}`) => {
      const from = guest.traffic.length;
      guest.post({ type: 'intent', id, seen: guest.stamp, intent });
      const answer = () => guest.traffic.slice(from).find((message) => message.type === 'done' && message.id === id);
      return (await until(answer, 'an answer')).refused;
    },
    play: (move, id?) => guest.send({ type: 'play', move }, id),
    sit: async (player) => {
      guest.post({ type: 'sit', player });
      await until(() => guest.view.seat?.player === player, `${player} to be seated`);
      return guest;
    },
  };
  socket.on('message', (data) => {
    const message = JSON.parse(data);
    guest.traffic.push(message);
    if (message.type !== 'patch') return;
    guest.view = applyPatch(guest.view, structuredClone(message.patch), false, false).newDocument;
    guest.stamp = message.stamp;
  });
  socket.on('close', (code, reason) => (guest.closed = String(reason) || code));
  await once(socket, 'open');
  socket.on('error', () => undefined);
  guest.post({ type: 'ready' });
  await until(() => guest.closed || guest.last('patch') || guest.last('seats'), 'the first screen');
  return guest;
}
