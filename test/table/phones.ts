import assert from 'node:assert/strict';
import { join } from 'node:path';
import { repository } from '../../scripts/folders';
import { launchChromium } from '../../scripts/hosts/chromium';
import { patience, until } from '../../scripts/until';

export const handheld = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

let browser;
const contexts = new Set();

/** A browser of its own at a link. It is a phone unless `options` say otherwise. */
export async function browse(link, options = handheld) {
  const context = await (await (browser ??= launchChromium())).newContext(options);
  contexts.add(context);
  context.setDefaultTimeout(patience);
  // A phone reaches the host by plain http, where these are missing. Loopback counts as secure.
  await context.addInitScript('delete Crypto.prototype.randomUUID; delete Navigator.prototype.clipboard');
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(link);
  const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' }).first();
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
      await target.tap();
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

/** For an `afterEach`. A failed test leaves a picture of each screen. */
export async function closeBrowsers() {
  const name = this.currentTest.title.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 100);
  for (const [index, context] of [...contexts].entries()) {
    const path = join(repository, 'test-results', `${name}-${index}.png`);
    if (this.currentTest.state !== 'passed') await context.pages()[0]?.screenshot({ path });
  }
  contexts.clear();
  await (await browser)?.close();
  browser = undefined;
}
