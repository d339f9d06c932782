import assert from 'node:assert/strict';
import { setImmediate as settled } from 'node:timers/promises';
import { applyPatch } from 'fast-json-patch';
import { SagaFile } from '../../src/document/saga-file';
import { chance } from '../../src/engine/kernel/chance';
import { offers } from '../../src/engine/kernel/offers';
import { guestView } from '../../src/room/guest-views';
import { Invitation } from '../../src/room/invitation';
import { Room } from '../../src/room/room';
import { viewPatcher } from '../../src/server/view-patches';
import { secretOf } from '../../src/views/table-view';
import { whaleRoad } from '../play';
import { MemoryStore, roomOn } from './seated';

const players = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];
const seed = 'seed-for-the-host-only';
const wire = (message) => JSON.parse(JSON.stringify(message));

/** A game that has begun. That of The Fifth World has come as far as an Other with a secret need. */
async function firstGame(rules) {
  const { room, store } = roomOn(`fifth: 1\ntitle: Six\nrules: ${rules}\nseed: ${seed}\n`);
  const play = async (move) => assert.equal((await room.play(move)).refused, undefined);
  for (const move of [{ 'quick-start': players }, { game: 'One', id: 'one' }]) await play(move);
  if (rules === 'fifth-world') {
    for (const verb of ['draw', 'need', 'begin', 'encounter']) {
      const offered = () => offers(store.file.position).find((offer) => offer.verb === verb);
      while (offered()) await play(offered().move);
    }
    await play({ other: 'A stranger' });
  }
  return store.file.source.text;
}

/** Six phones play over a network that drops, repeats and delays, while the host is killed again and again. */
async function storm(rules, name, turns) {
  const luck = chance(name);
  const disk = { text: await firstGame(rules), saved: undefined, receipts: [] };
  const seen = { kills: 0, killsAfterSaving: 0, secrets: 0, acknowledged: [], refused: [] };
  let inFlight = [];
  let host;

  const startHost = async () => {
    const store = new MemoryStore(disk.text);
    const own = { store, isDead: false };
    const alive =
      (work) =>
      (...given) =>
        own.isDead || work(...given);
    const write = store.write.bind(store);
    // It dies at every few saves, by turns just before the save, and just after it and before anyone is told.
    let savesLeft = 3 + luck.roll(12);
    const diesAfterSaving = seen.kills % 2 === 0;
    store.write = async (base, written) => {
      const lives = --savesLeft > 0;
      const isLastSave = savesLeft === 0 && diesAfterSaving;
      if ((lives || isLastSave) && base === store.file) disk.text = written.file.source.text;
      if (lives) return write(base, written);
      if (isLastSave) seen.killsAfterSaving++;
      own.isDead = true;
      return new Promise(() => undefined);
    };
    own.invitation = await Invitation.open(new Room(store), {
      files: {
        saved: { get: () => disk.saved, set: alive((saved) => (disk.saved = wire(saved))) },
        journal: {
          read: () => disk.receipts,
          append: alive((receipt) => disk.receipts.push(receipt)),
          replace: alive((receipts) => (disk.receipts = receipts)),
        },
      },
      listen: async () => ({ port: 1, addresses: [], dropAll() {}, async close() {} }),
    });
    host = own;
  };

  const hear = (phone, message) => {
    if (message.type === 'patch') {
      phone.view = applyPatch(phone.view, message.patch, false, false).newDocument;
      phone.stamp = message.stamp;
    }
    if (message.type === 'seats' && !phone.view.seat) post(phone, { type: 'sit', player: phone.player });
    const sent = message.type === 'done' && phone.unanswered.get(message.id);
    if (!sent) return;
    phone.unanswered.delete(message.id);
    (message.refused ? seen.refused : seen.acknowledged).push(sent);
  };
  const inspect = (player, message, { file }) => {
    const json = JSON.stringify(message);
    assert.ok(!json.includes(seed), 'The seed was sent.');
    const secret = secretOf(file);
    if (!secret || !json.includes(secret)) return;
    const { table } = file.position;
    const { playedBy } = table.encounter.other;
    assert.equal(table.characters.get(playedBy)?.player ?? playedBy, player);
    seen.secrets++;
  };
  const post = (phone, message) => {
    const { line } = phone;
    for (let copies = luck.pick([0, 1, 1, 1, 1, 2]); copies > 0; copies--)
      inFlight.push({ line, deliver: () => void line.visitor.receive(wire(message)) });
  };
  const connect = (phone) => {
    phone.line?.visitor.close();
    const [patched, own] = [viewPatcher(), host];
    const line = { arrived: [], phone };
    line.visitor = own.invitation.enter('join', `token of ${phone.player}`, {
      send: (message) => {
        if (own.isDead) return;
        inspect(phone.player, message, own.store);
        line.arrived.push({
          sent: wire(patched(message)),
          whole: message.view && luck.fraction() < 0.1 && wire(message.view),
        });
        // A socket keeps its order, or is lost as a whole.
        const deliver = () => {
          const { sent, whole } = line.arrived.shift();
          hear(phone, sent);
          if (whole) assert.deepEqual(phone.view, whole);
        };
        inFlight.push({ line, deliver });
      },
    });
    Object.assign(phone, { line, view: {} });
    inFlight.push({ line, deliver: () => void line.visitor.receive({ type: 'ready' }) });
    for (const { message } of phone.unanswered.values()) post(phone, message);
  };
  const deliverOne = async () => {
    const [{ line, deliver }] = inFlight.splice(Math.floor(luck.fraction() * Math.min(inFlight.length, 12)), 1);
    if (line.phone.line === line) deliver();
    await settled();
    if (!host.isDead) return;
    seen.kills++;
    inFlight = [];
    await startHost();
    phones.forEach(connect);
  };
  const act = (phone, words) => {
    const { play, seat } = phone.view;
    if (!play) return;
    const meeting = seat.other === 'open' && play.story.findLast(({ ref }) => ref.verb === 'other');
    const choices = play.offers.filter(({ group }) => !/Any time|evening|Corrections|Characters|new game/.test(group));
    const offer = luck.fraction() < 0.8 && luck.pick(choices);
    const intent = meeting
      ? { type: 'amend', ref: meeting.ref, key: 'played-by', was: '', text: phone.player }
      : { type: 'play', move: offer ? { ...offer.move, text: words } : { say: words } };
    const message = { type: 'intent', id: `${phone.player} ${words}`, seen: phone.stamp, intent };
    phone.unanswered.set(message.id, { message, words: meeting ? undefined : words, isLine: !meeting && !offer });
    post(phone, message);
  };

  const phones = players.map((player) => ({ player, unanswered: new Map(), view: {} }));
  await startHost();
  phones.forEach(connect);
  for (let turn = 0; turn < turns; turn++) {
    act(luck.pick(phones), `Words (${turn}).`);
    if (luck.fraction() < 0.1) connect(luck.pick(phones));
    for (let count = luck.roll(30); count > 0 && inFlight.length; count--) await deliverOne();
  }
  while (phones.some(({ unanswered }) => unanswered.size)) {
    phones.filter(({ unanswered }) => unanswered.size).forEach(connect);
    while (inFlight.length) await deliverOne();
  }
  return { ...seen, text: disk.text };
}

describe('six seats on a bad network, with a host that is killed', () => {
  for (const rules of ['fifth-world', 'wanderer', 'drifter']) {
    it(`have every acknowledged move of ${rules} in the file once, and no other`, async () => {
      const { text, acknowledged, refused, kills, killsAfterSaving, secrets } = await storm(
        rules,
        `storm ${rules}`,
        rules === 'fifth-world' ? 80 : 50,
      );
      const times = ({ words }) => text.split(words).length - 1;
      const worded = (all) => all.filter(({ words }) => words);
      assert.deepEqual(
        worded(acknowledged).filter((each) => times(each) !== 1),
        [],
      );
      assert.deepEqual(
        worded(refused).filter((each) => times(each) !== 0 || each.isLine),
        [],
      );
      assert.deepEqual(SagaFile.read(text).findings, []);
      const moves = worded(acknowledged).filter(({ isLine }) => !isLine);
      assert.ok(moves.length > 10 && refused.length > 0, `${moves.length} moves, ${refused.length} refused`);
      assert.ok(kills > killsAfterSaving && killsAfterSaving > 0, `${kills} kills, ${killsAfterSaving} after saving`);
      assert.equal(secrets > 0, rules === 'fifth-world', `${secrets} secrets were sent`);
    });
  }

  it('are shown nothing that depends on the seed, but for the need of the Other whom one plays', async () => {
    const text = whaleRoad.replace(/^seed: .*/m, `seed: ${seed}`);
    const cuts = [...text.matchAll(/^ {6}- /gm)].map(({ index }) => index);
    let withSecret = 0;
    for (const cut of cuts) {
      const files = [seed, 'another', 'a-third'].map((each) => SagaFile.read(text.slice(0, cut).replace(seed, each)));
      if (secretOf(files[0])) withSecret++;
      for (const seat of [
        { role: 'watcher' },
        ...['North', 'East', 'South'].map((player) => ({ role: 'player', player })),
      ]) {
        const [own, ...others] = files.map((file) => {
          const view = wire(guestView(file, seat, { focus: { page: 'table' }, physicalDeck: false }));
          if (view.seat.other === 'hers') delete view.seat.secret;
          return view;
        });
        for (const other of others) assert.deepEqual(other, own);
      }
    }
    assert.ok(withSecret > 3);
  });
});
