import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../../scripts/folders';
import { chromiumPath, launchChromium } from '../../scripts/hosts/chromium';
import { makeNetwork } from '../../scripts/hosts/namespaces';
import { run } from '../../scripts/processes';
import { until } from '../../scripts/until';
import { serve, stopServers } from '../server/serving';
import { diving } from './actions';
import { browse, handheld } from './phones';

describe('a phone on another machine', () => {
  let network, browser;
  beforeEach(async () => (network = await makeNetwork()));
  afterEach(() => {
    stopServers();
    network?.remove();
  });
  after(() => browser?.close());

  async function startChromiumOnPhone() {
    const script = join(temporaryFolder(), 'chromium');
    const rules = `--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${network.laptop.address}`;
    const command = `${network.phone.via.join(' ')} '${await chromiumPath()}' "$@" '${rules}' --no-proxy-server`;
    writeFileSync(script, `#!/bin/sh\nexec ${command}\n`, { mode: 0o755 });
    return launchChromium(script);
  }

  it('plays at the printed link, and loses nothing when the network goes silent', async () => {
    const { laptop } = network;
    const table = await serve(diving, { via: laptop.via, flags: ['--lan'] });
    const times = (words) => table.read().split(words).length - 1;
    assert.equal(new URL(table.links.join).hostname, laptop.address);
    browser = await startChromiumOnPhone();
    const phone = await (await browse(table.links.join, handheld, browser)).sit('Zed');
    assert.equal(await phone.page.evaluate('isSecureContext'), false);
    await phone.tap(/That sounds difficult/);
    await until(() => times('- difficult'));
    await phone.type('The swell is high.');
    await phone.page.locator('.last-line', { hasText: 'The swell is high.' }).waitFor();

    // The line arrives and is saved, but the phone never hears so.
    await phone.box.tap();
    await phone.page.keyboard.type('Six foxes cross.');
    laptop.mute();
    await phone.page.keyboard.press('Enter');
    await until(() => times('Six foxes cross.'));
    network.phone.mute();
    await phone.shows('Cut off from the table');
    assert.equal(await phone.page.evaluate('navigator.onLine'), true);
    await phone.page.keyboard.type('Half a thou');
    table.write('a.fifth.yaml', `${table.read()}      - say: The tide turns.\n`);
    // Once it has given up on its socket, only a resend can get it an answer.
    await phone.page.waitForEvent('websocket');

    laptop.unmute();
    network.phone.unmute();
    await phone.shows('The tide turns.');
    await phone.page.getByText('Cut off from the table').waitFor({ state: 'hidden' });
    await phone.page.keyboard.type('ght.\n');
    await until(() => times('Half a thought.'));
    assert.equal(times('Six foxes cross.'), 1);
    assert.deepEqual(phone.errors, []);
  });

  it('cannot reach a table that was served without --lan', async () => {
    const { laptop, phone } = network;
    const { links } = await serve(diving, { via: laptop.via, flags: [] });
    const fetchOn = ({ via }, link) => run([...via, process.execPath, '-e', 'fetch(process.argv[1])', link]);
    await fetchOn(laptop, links.join);
    await assert.rejects(fetchOn(phone, links.join.replace('127.0.0.1', laptop.address)), /ECONNREFUSED/);
  });
});
