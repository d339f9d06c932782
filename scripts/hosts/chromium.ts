import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Browser, type BrowserContext, type BrowserContextOptions } from 'playwright-core';
import { temporaryFolder } from '../folders';
import { findOnPath } from '../processes';
import { patience } from '../until';
import { installUnless } from './debian';

const flags = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  // The table must work offline, so the tests give it nothing but the loopback address.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

function findChromium(): string | undefined {
  return (
    process.env.FIFTH_CHROMIUM ??
    findOnPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable') ??
    [
      chromium.executablePath(),
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      `${process.env.ProgramFiles}\\Google\\Chrome\\Application\\chrome.exe`,
    ].find(existsSync)
  );
}

export async function chromiumPath(): Promise<string> {
  await installUnless(findChromium, ['chromium', 'chromium-headless-shell', 'fonts-dejavu-core']);
  const executablePath = findChromium();
  if (!executablePath) {
    throw new Error('Found no Chromium. Run `npx playwright-core install chromium`, or set FIFTH_CHROMIUM to one.');
  }
  return executablePath;
}

export async function launchChromium(program = process.env.FIFTH_CHROMIUM): Promise<Browser> {
  const whole = program ?? (await chromiumPath());
  // The headless shell has no tabs or toolbars to set up, and so costs much less for each page.
  const executablePath = program ?? findOnPath('chromium-headless-shell') ?? whole;
  return chromium.launch({ executablePath, args: flags, timeout: patience });
}

/** A browser with a profile on disk. Any other context is incognito, where a frame from another site has no service worker. */
export async function launchWithProfile(options: BrowserContextOptions, ownFlags: string[]): Promise<BrowserContext> {
  const profile = temporaryFolder();
  mkdirSync(join(profile, 'Default'));
  writeFileSync(join(profile, 'Default', 'Preferences'), JSON.stringify({ profile: { cookie_controls_mode: 0 } }));
  const executablePath = await chromiumPath();
  const args = [...flags, ...ownFlags];
  return chromium.launchPersistentContext(profile, { ...options, executablePath, args, timeout: patience });
}
