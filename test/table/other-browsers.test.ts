import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { repository } from '../../scripts/folders';
import { launchFirefox } from '../../scripts/hosts/firefox';
import { launchWebKit } from '../../scripts/hosts/webkit';
import { until } from '../../scripts/until';
import { serve, visit } from '../server/serving';
import { diving } from './actions';

describe('a seat in another browser', () => {
  let browser;
  afterEach(async () => {
    await browser?.close();
    browser = undefined;
  });

  for (const [name, launch] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit })) {
    it(`plays in ${name}`, async () => {
      const table = await serve(diving);
      browser = await launch();
      const click = (xpath) => until(() => browser.click(xpath).then(() => true), xpath);
      const tap = (label) => click(`//button[contains(., "${label}")]`);
      const shows = (text) =>
        until(async () => (await browser.evaluate('document.body.innerText')).includes(text), text);
      const added = () => table.read().slice(diving.length);

      await browser.open(table.links.join);
      await click('//input[@id="name"]');
      await browser.type('Zed\n');
      await tap('That sounds difficult');
      await until(() => added().includes('- difficult'));
      await click('//*[@id="words"]');
      await browser.type('the swell is high.\n');
      await until(() => table.read().includes('the swell is high.'));

      const host = await visit(table.links.host);
      assert.equal(await host.play({ say: 'Six foxes cross.' }), undefined);
      await shows('Six foxes cross.');
      mkdirSync(join(repository, 'test-results'), { recursive: true });
      writeFileSync(join(repository, 'test-results', `seat-in-${name}.png`), await browser.screenshot());
      assert.ok(await browser.evaluate('document.documentElement.scrollWidth <= innerWidth'), 'The page is too wide.');

      await browser.open(table.links.join);
      await tap('Story');
      await shows('the swell is high.');
    });
  }
});
