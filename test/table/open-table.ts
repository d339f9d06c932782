import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { repository, temporaryFolder } from '../../scripts/folders';
import { until } from '../../scripts/until';
import { FileStore } from '../../src/cli/file-store';
import { picturesBeside } from '../../src/cli/pictures';
import { Connection } from '../../src/room/connection';
import { Room } from '../../src/room/room';
import { openFixtures } from '../runner/hooks';
import { newContext } from './browser';
import { themed } from './themes';

export const saga = 'a.fifth.yaml';

const html = `<!doctype html>
<html lang="en"><meta charset="utf-8"><title>Fifth</title><link rel="stylesheet" href="table.css">
<body><div id="table"></div>
<script>
  const fifthPort = {
    postMessage: (message) => toRoom(JSON.stringify(message)),
    onMessage: (listener) => (window.toTable = (message) => listener(JSON.parse(message))),
    getState: () => JSON.parse(sessionStorage.state ?? '{}'),
    setState: (state) => (sessionStorage.state = JSON.stringify(state)),
  };
</script><script src="table.js"></script>`;

function preference(value) {
  return { get: () => value, set: (changed) => (value = changed) };
}

/**
 * The built table in Chromium, joined by a pair of functions to a room on a file. It is closed after the test.
 * It has the members of a `Workbench` that need no editor, and its `room`. `files` go beside the saga.
 */
export async function openTable(
  text,
  { files = {}, viewport = { width: 1100, height: 800 }, physicalDeck = false, theme = 'dark', host = {} } = {},
) {
  const folder = temporaryFolder();
  for (const [name, content] of Object.entries({ [saga]: text, ...files })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  const context = await newContext({ viewport });
  const page = await context.newPage();
  const room = new Room(new FileStore(join(folder, saga)), {
    physicalDeck: preference(physicalDeck),
    drafts: preference({}),
    pictures: picturesBeside(join(folder, saga)),
    ...host,
  });
  const connection = new Connection(room, {
    // A page that is closing or reloading has nobody to tell.
    send: (message) => page.evaluate((json) => window.toTable(json), JSON.stringify(message)).catch(() => undefined),
  });
  await page.exposeFunction('toRoom', (message) => connection.receive(JSON.parse(message)));
  await page.route('http://127.0.0.1/*', (route) => {
    const name = new URL(route.request().url()).pathname;
    return route.fulfill(
      name === '/' ? { body: html, contentType: 'text/html' } : { path: join(repository, 'dist', name) },
    );
  });

  const bench = {
    page,
    room,
    until,
    table: () => page,
    tableFrame: async () => page.mainFrame(),
    read: (name = saga) => readFileSync(join(folder, name), 'utf8'),
    write: (name, content) => writeFileAtomic.sync(join(folder, name), content),
    setTheme: (name) =>
      page.evaluate(({ class: className, style }) => {
        document.body.className = className;
        document.documentElement.style.cssText = style;
      }, themed(name)),
    screenshot: (path) => page.screenshot({ path }),
    close: () => (connection.close(), context.close()),
  };
  openFixtures.add(bench);
  await page.goto('http://127.0.0.1/');
  await bench.setTheme(theme);
  return bench;
}
