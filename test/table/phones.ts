import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import { until } from '../../scripts/until';
import { openFixtures } from '../runner/hooks';
import { newContext } from './browser';

export const handheld = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** A browser of its own at a link. It is a phone unless `options` say otherwise. It is closed after the test. */
export async function browse(link, options = handheld, browser?) {
  const context = await newContext(options, browser);
  // A phone reaches the host by plain http, where these are missing. Loopback counts as secure.
  await context.addInitScript('delete Crypto.prototype.randomUUID; delete Navigator.prototype.clipboard');
  const page = await context.newPage();
  openFixtures.add({ screenshot: (path) => page.screenshot({ path }), close: () => context.close() });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(link);
  const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' }).first();
  let lastTap = 0;
  const phone = {
    page,
    context,
    errors,
    button,
    table: () => page,
    tableFrame: async () => page.mainFrame(),
    box: page.locator('#words'),
    shows: (text) => page.getByText(text).first().waitFor(),
    /** A thumb scrolls up and down, and never sideways. */
    tap: async (name) => {
      const target = typeof name === 'string' || name instanceof RegExp ? button(name) : name;
      await target.waitFor();
      assert.ok(await page.evaluate('document.documentElement.scrollWidth <= innerWidth'), 'The page is too wide.');
      // A second tap this soon would be the second half of a double one, which the table ignores.
      await delay(Math.max(0, lastTap + 500 - Date.now()));
      await target.tap();
      lastTap = Date.now();
    },
    type: async (words) => {
      await phone.box.tap();
      await page.keyboard.type(`${words}\n`);
    },
    sit: async (player) => {
      await page.getByRole('heading', { name: 'Who are you?' }).waitFor();
      if (await button(player).count()) await phone.tap(player);
      else {
        await page.getByRole('textbox').tap();
        await page.keyboard.type(`${player}\n`);
      }
      await until(() => phone.box.isVisible(), `${player}'s seat`);
      return phone;
    },
  };
  return phone;
}

export async function seatedAt(link, player) {
  return (await browse(link)).sit(player);
}
