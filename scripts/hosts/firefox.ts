import { launch } from 'puppeteer-core';
import { temporaryFolder } from '../folders';
import { patience } from '../until';
import { debianProgram } from './debian';
import type { DrivenBrowser } from './driven-browser';

/** Puppeteer's profile has updates and telemetry off already. With no names resolved, only the test's address is left. */
const offline = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
  'browser.region.network.url': '',
  'media.gmp-manager.updateEnabled': false,
};

export async function launchFirefox(): Promise<DrivenBrowser> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: await debianProgram('firefox-esr', ['firefox-esr', 'fonts-dejavu-core']),
    extraPrefsFirefox: offline,
    env: { ...process.env, HOME: temporaryFolder() },
    defaultViewport: { width: 360, height: 640 },
    timeout: patience,
  });
  const page = await browser.newPage();
  return {
    open: (link) => page.goto(link, { timeout: patience }),
    click: (xpath) => page.click(`xpath/${xpath}`),
    type: (keys) => page.keyboard.type(keys),
    evaluate: (expression) => page.evaluate(expression),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
