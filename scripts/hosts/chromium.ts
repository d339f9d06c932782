import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Browser, type BrowserContext, type BrowserContextOptions } from 'playwright-core';
import { temporaryFolder } from '../folders';
import { findOnPath, run } from '../processes';
import { patience } from '../until';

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

async function installChromium(): Promise<string | undefined> {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return undefined;
  console.log('Installing Chromium…');
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  await run(['apt-get', 'update'], { env });
  await run(['apt-get', 'install', '-y', 'chromium', 'fonts-dejavu-core'], { env });
  return findChromium();
}

export async function chromiumPath(): Promise<string> {
  const executablePath = findChromium() ?? (await installChromium());
  if (!executablePath) {
    throw new Error('Found no Chromium. Run `npx playwright-core install chromium`, or set FIFTH_CHROMIUM to one.');
  }
  return executablePath;
}

export async function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: await chromiumPath(), args: flags, timeout: patience });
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
