import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { until } from '../../scripts/until';
import { whaleRoad } from '../play';
import { saga, serve } from '../server/serving';
import { diving, savedState, violations } from './actions';
import { laptop } from './hands';
import { browse, seatedAt } from './phones';
import { playedOn } from './six-players';

const example = (name) => readFileSync(`examples/${name}.yaml`, 'utf8');
const before = (text, line) => text.slice(0, text.indexOf(`      - ${line}`));
const holds = (server, pattern) => until(() => pattern.test(server.read()), `${pattern} in the file`);

async function seat(text, players, options?) {
  const server = await serve(text, options);
  return [server, ...(await Promise.all(players.map((player) => seatedAt(server.links.join, player))))];
}

/** Nothing has to be scrolled to reach it, and it is big enough for a thumb. */
async function assertAtHand(target) {
  const { x, y, width, height } = await target.boundingBox();
  const middle = [x + width / 2, y + height / 2];
  assert.ok(
    await target.evaluate((own, [x, y]) => own.contains(document.elementFromPoint(x, y)), middle),
    `${target} is out of view`,
  );
  assert.ok(height >= 36, `${target} is ${height} px high`);
}

describe('a seat on a phone', () => {
  it("plays a scene of Wanderer, with her own dice first and nobody else's", async () => {
    const text = before(example('lamp-road.fifth'), 'act: Oren');
    const [server, noor, felix, dana] = await seat(text, ['Noor', 'Felix', 'Dana']);
    await dana.shows('Felix rolls for Oren.');
    for (const phone of [noor, dana]) assert.equal(await phone.button('Roll').count(), 0);
    await assertAtHand(felix.button('Roll'));
    await felix.tap(felix.page.locator('.pick', { hasText: 'scramble' }));
    await felix.box.tap();
    await felix.page.keyboard.type('swim across');
    await felix.tap('Roll');
    await holds(server, /- act: Oren\n +to: swim across\n +approach: scramble/);

    await dana.shows(/swim across/);
    await assertAtHand(dana.button("Take the world's turn"));
    assert.equal(await felix.button("Take the world's turn").count(), 0);
    await dana.tap("Take the world's turn");
    await dana.tap('Done');
    await holds(server, /- world/);
    await noor.shows('Day 1 · Turn 2');
    await assertAtHand(noor.button('Roll'));

    await noor.tap('Sheet');
    const rules = noor.page.locator('h2:text("House rules") ~ * :is(input, select)');
    await rules.first().waitFor();
    for (const rule of await rules.all()) assert.ok(await rule.isDisabled());
    savedState(server, saga);
  });

  it("plays a scene of Drifter, with the referee's moves first on her phone", async () => {
    const text = before(example('salt-debt.fifth'), 'check: Korrin');
    const [server, ada, wen] = await seat(text, ['Ada', 'Wen']);
    await assertAtHand(wen.button(/scene/i));
    assert.equal(await wen.button('Roll').count(), 0);
    await assertAtHand(ada.button('Roll'));
    await ada.tap(ada.page.locator('.pick', { hasText: 'wits' }));
    await ada.tap('Roll');
    await ada.page.locator('.box.aimed').waitFor();
    await ada.type('find the stair');
    await holds(server, /- check: Korrin\n(.*\n)* +to: find the stair/);
    await wen.shows(/find the stair/);
    await ada.tap(ada.page.locator('.party-seat', { hasText: 'Sister Pell' }));
    await ada.shows('Ravi rolls for Sister Pell.');
    assert.equal(await ada.button('Roll').count(), 0);
    savedState(server, saga);
  });

  it('plays a move of a homebrew bundle', async () => {
    const text = diving.replace('\nfamily:', '\nuses: [seasons.fifth-bundle.yaml]\n\nfamily:');
    const files = { 'seasons.fifth-bundle.yaml': example('seasons.fifth-bundle') };
    const [server, east, south] = await seat(text, ['East', 'South'], { files });
    await east.tap(/harvest/);
    await holds(server, /- (seasons\/)?harvest/);
    await south.shows(/Narluga brings in a harvest/);

    await south.tap(/That sounds dangerous/);
    await assertAtHand(east.button('Narluga takes a scar'));
  });

  it("puts the place's question in view when she is to describe it", async () => {
    const [, east] = await seat(before(whaleRoad, 'describe'), ['East']);
    await assertAtHand(
      east.page.getByRole('group', { name: 'This place' }).getByRole('button', { name: /What mystery/ }),
    );
  });

  it('shows the need to her who plays the Other, and asks each player for her own words', async () => {
    const text = playedOn(before(whaleRoad, 'other: A bowhead'), { other: 'A whale' });
    const [server, north, east, south] = await seat(text, ['North', 'East', 'South']);
    const watch = await browse(server.links.watch, { viewport: laptop });
    assert.equal(await east.button('I play the Other').count(), 0);
    await south.tap('I play the Other');
    await south.shows(/Only you see this\. Her need is/);
    for (const screen of [north, east, watch]) {
      await screen.shows('played by South');
      assert.doesNotMatch(await screen.page.content(), /Only you see|Her need is|I play the Other/);
    }
    assert.equal(await watch.page.locator('#words, .coach').count(), 0);

    await east.tap(/^What have I overlooked/);
    await south.page.locator('.box.aimed').waitFor();
    for (const phone of [north, east]) {
      await phone.page.locator('.last-line', { hasText: 'overlooked' }).waitFor();
      await phone.page.getByRole('textbox', { name: 'Tell the story' }).waitFor();
    }
    await south.type('She is alone.');
    await holds(server, /- ask: What have I overlooked\?\n(.*\n)? +answer: She is alone\./);
  });

  it('shows "I don\'t see it" on every screen, and the same on the one that said it', async () => {
    const [server, north, south] = await seat(diving, ['North', 'South']);
    const screens = [north, south];
    for (const link of [server.links.watch, server.links.host]) screens.push(await browse(link, { viewport: laptop }));
    for (const screen of screens) await screen.button("I don't see it").waitFor();
    await south.tap("I don't see it");
    await Promise.all(screens.map((screen) => screen.shows('Someone does not see it')));
    const look = (phone) =>
      phone.button("I don't see it").evaluate((own) => {
        const style = getComputedStyle(own);
        return [...style].map((key) => `${key}: ${style.getPropertyValue(key)}`);
      });
    assert.deepEqual(await look(south), await look(north));
    await holds(server, /- veto/);
    assert.doesNotMatch(server.read().slice(server.read().indexOf('- veto')), /South|Heron/);
  });

  it('has "I don\'t see it" within reach while a form is open, and keeps the form', async () => {
    const [server, north] = await seat(diving, ['North']);
    await north.type('/adjust');
    const form = north.page.getByRole('dialog');
    const veto = form.getByRole('button', { name: "I don't see it" });
    await assertAtHand(veto);
    await north.tap(veto);
    await holds(server, /- veto/);
    await north.page.locator(':popover-open', { hasText: 'Someone does not see it' }).waitFor();
    assert.ok(await form.isVisible());
  });

  it("lets her write on her own sheet, under a new name too, and not on another's", async () => {
    const [server, north] = await seat(diving, ['North']);
    const retype = async (label, words) => {
      await north.tap(north.page.getByLabel(label).first());
      await north.page.keyboard.press('ControlOrMeta+a');
      await north.page.keyboard.type(`${words}\n`);
    };
    await north.tap('Sheet');
    await retype(/^Name/, 'Rush');
    await north.page.getByRole('heading', { name: 'Rush · North' }).waitFor();
    await retype(/^Pronouns/, 'they/them');
    await holds(server, /Rush:\n +player: North\n +pronouns: they\/them/);
    await north.tap('Heron');
    const sheet = north.page.getByRole('region', { name: 'Heron' });
    await sheet.waitFor();
    assert.equal(await sheet.locator(':is(input, textarea, select):enabled').count(), 0);
  });

  it('says when it is cut off, keeps what is typed, plays nothing, and comes back', async () => {
    const [server, north] = await seat(diving, ['North']);
    await server.kill();
    await north.shows('Cut off from the table');
    await north.tap(/That sounds dangerous/);
    await north.shows('That was not sent');
    await north.type('The tide turns.');
    await until(async () => (await north.box.inputValue()) === 'The tide turns.', 'her words to come back');

    assert.equal((await server.start()).join, server.links.join);
    await north.page.locator('.banner').waitFor({ state: 'detached' });
    await north.page.reload();
    assert.equal(await north.box.inputValue(), 'The tide turns.');
    assert.equal(server.read(), diving);
    await north.tap('Send');
    await holds(server, /- say: The tide turns\./);
  });

  it('keeps names and words as text', async () => {
    const [name, words] = ['<img src=x onerror=alert(1)>', '<b id="bold">Hi</b> & <script>bye()</script>'];
    const [server, newcomer, north] = await seat(diving, [name, 'North']);
    const host = await browse(server.links.host, { viewport: laptop });
    await newcomer.page.getByRole('heading', { name }).waitFor();
    await newcomer.type(words);
    await host.button('Seats: 2').click();
    await host.shows(name);
    for (const screen of [newcomer, north, host]) {
      await screen.shows(words);
      assert.equal(await screen.page.locator('#bold, img[src=x]').count(), 0);
      assert.deepEqual(screen.errors, []);
    }
    savedState(server, saga);
  });

  it('passes axe-core on joining, at the seat and in the invitation, in light and dark', async () => {
    const server = await serve(diving);
    const [phone, host] = [await browse(server.links.join), await browse(server.links.host, { viewport: laptop })];
    const found = [];
    const inspect = async (screen, what) => {
      for (const colorScheme of ['light', 'dark']) {
        await screen.page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
        await screen.page.locator(`body.vscode-${colorScheme}`).waitFor();
        found.push(...(await violations(screen)).map((fault) => `${what}, ${colorScheme}: ${fault}`));
      }
    };
    await phone.shows('Who are you?');
    await inspect(phone, 'joining');
    await phone.sit('North');
    await inspect(phone, 'the seat');
    await host.button('Seats: 1').click();
    await host.shows('Scan to take a seat');
    await inspect(host, 'the invitation');
    assert.deepEqual(found, []);
  });
});
