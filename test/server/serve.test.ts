import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { get } from 'node:http';
import { until } from '../../scripts/until';
import { SagaFile } from '../../src/document/saga-file';
import { serverLimits } from '../../src/server/limits';
import { folderWith } from '../cli/fifth';
import { whaleRoad } from '../play';
import { saga, serve, visit } from './serving';

const diving = whaleRoad.slice(0, whaleRoad.indexOf('      - dangerous'));
const seatedAt = async ({ links }, player) => (await visit(links.join)).sit(player);
const told = (guest, words) => until(() => JSON.stringify(guest.view.play.story).includes(words), words);
const hosting = (host, action) => host.post({ type: 'hosting', action });

/** The path goes out as it is written, where fetch would tidy it. */
const statusOf = (link, path) =>
  new Promise((resolve) => get(link, { path }, (response) => resolve(response.resume().statusCode)));

describe('fifth serve', () => {
  it('gives three links on loopback, and nothing without a key or beside its own assets', async () => {
    const { links, folder } = await serve(diving);
    assert.deepEqual(Object.keys(links), ['host', 'join', 'watch']);
    assert.equal(new Set(Object.values(links)).size, 3);
    const { hostname, origin, pathname } = new URL(links.join);
    assert.equal(hostname, '127.0.0.1');
    for (const path of [
      '/',
      '/browser.js',
      `/${'0'.repeat(32)}/`,
      `${pathname}${saga}`,
      `${pathname}../${saga}`,
      `${pathname}constructor`,
    ])
      assert.equal(await statusOf(origin, path), 404, path);
    await assert.rejects(visit(`${origin}/${'0'.repeat(32)}/`), /404/);
    const page = await fetch(links.join.slice(0, -1));
    assert.equal(page.url, links.join);
    assert.doesNotMatch(await page.text(), /Whale/);
    assert.deepEqual(readdirSync(folder), [saga]);
  });

  it('seats a name once, adds a new one to the saga, and lets the host free a seat', async () => {
    const server = await serve(diving);
    const [host, north, other] = [
      await visit(server.links.host),
      await seatedAt(server, 'North'),
      await visit(server.links.join),
    ];
    other.post({ type: 'sit', player: ' north ' });
    await until(() => /another phone/.test(other.last('seats').refused));
    await other.sit('Wes: #1');
    assert.ok(SagaFile.read(server.read()).position.table.players.includes('Wes: #1'));
    await until(() => host.last('invitation').invitation.seats.filter(({ isThere }) => isThere).length === 2);
    hosting(north, { type: 'stop' });
    hosting(host, { type: 'free', player: 'North' });
    await until(() => north.traffic.at(-1).type === 'seats');
    await seatedAt(server, 'North');
    assert.ok(![north, other].some(({ last }) => last('invitation')));
  });

  it('ends the old links with a new one, shows a public address, and stops', async () => {
    const server = await serve(diving);
    const [host, north] = [await visit(server.links.host), await seatedAt(server, 'North')];
    hosting(host, { type: 'address', address: 'tunnel.example/ours' });
    await until(() => host.last('invitation').invitation.links[0].join.startsWith('https://tunnel.example/ours/'));
    hosting(host, { type: 'renew' });
    await until(() => north.closed);
    for (const link of ['join', 'watch']) assert.equal((await fetch(server.links[link])).status, 404);
    const again = await visit(server.links.host);
    const { join } = again.last('invitation').invitation.links[1];
    assert.equal((await visit(join, north.token)).view.seat, undefined);
    hosting(again, { type: 'stop' });
    await until(() => fetch(join).then(() => false, Boolean));
  });

  it('has the same links and seats after it is killed, and plays a resend once', async () => {
    const server = await serve(diving);
    const north = await seatedAt(server, 'North');
    await north.play({ say: 'Gulls wheel.' }, 'once');
    await server.kill();
    assert.deepEqual(await server.start(), server.links);
    const back = await visit(server.links.join, north.token);
    assert.equal(back.view.seat.player, 'North');
    assert.equal(await back.play({ say: 'Gulls wheel.' }, 'once'), undefined);
    assert.equal(server.read().split('Gulls wheel.').length, 2);
  });

  it('loses nothing of six who type at once', async () => {
    const server = await serve(diving);
    const seats = await Promise.all(
      ['North', 'East', 'South', 'Ada', 'Bo', 'Cy'].map((name) => seatedAt(server, name)),
    );
    const lines = seats.flatMap((seat, who) => [1, 2, 3, 4].map((line) => [seat, `Line ${line} of ${who}.`]));
    const answers = await Promise.all(lines.map(([seat, say]) => seat.play({ say })));
    assert.deepEqual(answers.filter(Boolean), []);
    assert.deepEqual(
      lines.filter(([, say]) => server.read().split(say).length !== 2),
      [],
    );
    assert.deepEqual(SagaFile.read(server.read()).findings, []);
  });

  it('passes on "I don\'t see it" to all alike, even with nothing left to take back', async () => {
    const server = await serve(diving);
    const all = [await seatedAt(server, 'North'), await visit(server.links.watch), await visit(server.links.host)];
    for (const guest of all.slice(0, 2)) await guest.play({ veto: '' });
    for (const { traffic } of all) {
      const heard = () => traffic.filter(({ type }) => type === 'veto');
      await until(() => heard().length === 2);
      assert.deepEqual(heard(), [{ type: 'veto' }, { type: 'veto' }]);
    }
  });

  it('brings a git pull to every seat, and pauses while git has a conflict', async () => {
    const server = await serve(diving);
    const git = (...words) =>
      execFileSync('git', ['-c', 'user.name=A', '-c', 'user.email=a@example.com', ...words], {
        cwd: server.folder,
        stdio: 'pipe',
      });
    const commit = (words) => (server.write(saga, `${diving}      - say: ${words}\n`), git('commit', '-am', words));
    git('init', '-b', 'main');
    git('add', '.');
    git('commit', '-m', 'Begin');
    for (const branch of ['rival', 'friend']) {
      git('checkout', '-b', branch, 'main');
      commit(`From a ${branch}.`);
    }
    git('checkout', 'main');
    const north = await seatedAt(server, 'North');
    git('pull', '--ff-only', '.', 'friend');
    await told(north, 'From a friend.');
    assert.throws(() => git('merge', 'rival'));
    git('checkout', '--ours', saga);
    assert.ok(await north.play({ say: 'Too soon.' }));
    await until(() => north.view.readOnly && north.view.play);
    git('add', saga);
    await until(async () => (await north.play({ say: 'On we go.' })) === undefined);
  });

  it('gives a guest the pictures that the saga names, and no path', async () => {
    const files = { 'art/our-land.png': 'picture', 'art/private.png': 'private' };
    const server = await serve(`map:\n  picture: art/our-land.png\n${diving}`, { files });
    const north = await seatedAt(server, 'North');
    north.post({ type: 'look', focus: { page: 'map' } });
    const path = await until(() => north.view.play.piece.picture.file);
    north.post({ type: 'picture', path });
    assert.equal((await until(() => north.last('picture'))).url, `data:image/png;base64,${btoa('picture')}`);
    assert.doesNotMatch(JSON.stringify(north.traffic), /our-land/);
    north.post({ type: 'picture', path: 'art/private.png' });
    assert.equal((await until(() => north.traffic.find(({ path }) => path === 'art/private.png'))).url, undefined);
  });

  it('refuses the one client that passes a limit, and the others play on', async () => {
    const server = await serve(diving);
    const north = await seatedAt(server, 'North');
    const [long, hasty, garbled] = await Promise.all(['East', 'South', 'Ada'].map((name) => seatedAt(server, name)));
    long.post({
      type: 'intent',
      id: 'long',
      intent: { type: 'play', move: { say: 'x'.repeat(serverLimits.guestMessageBytes) } },
    });
    for (let count = 0; count <= serverLimits.messagesPerWindow; count++) hasty.post({ type: 'ping' });
    garbled.socket.send('{');
    await until(() => long.closed && hasty.closed && garbled.closed);
    assert.deepEqual([long.closed, hasty.closed, garbled.closed], [1009, 'hasty', 'failed']);
    await Promise.all(Array.from({ length: serverLimits.visitorsPerLink }, () => visit(server.links.join)));
    assert.equal((await visit(server.links.join)).closed, 'full');
    assert.equal((await visit(server.links.join, long.token)).view.seat.player, 'East');
    assert.equal(await north.play({ say: 'Still here.' }), undefined);
    assert.doesNotMatch(server.read(), /xxxx/);
  });

  it('says why it cannot start', async () => {
    const { links } = await serve(diving);
    const { fifth, folder } = folderWith({ [saga]: diving });
    const before = process.env.XDG_DATA_HOME;
    process.env.XDG_DATA_HOME = folder;
    const runs = [['none.fifth.yaml'], [saga, '--port', 'x'], [saga, '--port', new URL(links.join).port]].map((words) =>
      fifth('serve', ...words),
    );
    if (before === undefined) delete process.env.XDG_DATA_HOME;
    else process.env.XDG_DATA_HOME = before;
    assert.deepEqual(
      runs.map(({ status }) => status),
      [2, 2, 2],
    );
    for (const [index, cause] of [/no such file/, /from 0 to 65535/, /another program has that port/].entries())
      assert.match(runs[index].stderr, cause);
  });
});
