import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Page } from 'playwright-core';
import { temporaryFolder } from '../../scripts/folders';
import { launchWithProfile } from '../../scripts/hosts/chromium';
import { quietSettings, type Settings } from '../../scripts/hosts/profile';
import { patience } from '../../scripts/until';
import { readySignal, type Stage } from './stage';
import { extensionId } from './extension-id';

export interface WindowOptions {
  /** The workspace's files, by relative path. */
  files?: Record<string, string | Uint8Array>;
  /** User settings. VS Code's own auto save is off unless set here. */
  settings?: Settings;
  /** `sagas` by default. */
  folderName?: string;
  /** 1440 × 900 by default. */
  viewport?: { width: number; height: number };
  /** Opens an empty window. The files are still written. */
  noFolder?: boolean;
  /** Opens the folder in Restricted Mode. */
  untrusted?: boolean;
  /** Runs the extension in the web-worker host, as vscode.dev does. */
  webWorker?: boolean;
  /** Opens the oldest VS Code that we promise. It keeps user settings in the browser, so `settings` do not reach it. */
  oldest?: boolean;
  /** Runs after the files are written and before the window opens, for example to make a git repository. */
  prepare?(folder: string): unknown;
}

export function settingsFor({ settings, untrusted = false, webWorker }: WindowOptions): Settings {
  return {
    ...quietSettings,
    // The web workbench saves by itself, unlike the desktop, which would hide a missing save.
    'files.autoSave': 'off',
    'files.hotExit': 'off',
    'explorer.compactFolders': false,
    'editor.minimap.enabled': false,
    'editor.cursorBlinking': 'solid',
    'workbench.reduceMotion': 'on',
    'window.autoDetectColorScheme': false,
    'npm.autoDetect': 'off',
    'task.autoDetect': 'off',
    'remote.autoForwardPorts': false,
    'security.workspace.trust.enabled': untrusted,
    'security.workspace.trust.startupPrompt': 'never',
    ...(webWorker && { 'remote.extensionKind': { [extensionId]: ['web'] } }),
    ...settings,
  };
}

export function writeInto(folder: string, name: string, content: string | Uint8Array): void {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), content);
}

export async function makeWorkspace({ files = {}, folderName = 'sagas', prepare }: WindowOptions): Promise<string> {
  const folder = join(temporaryFolder(), folderName);
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeInto(folder, name, content);
  await prepare?.(folder);
  return folder;
}

/** A page in a context of its own, so that it remembers nothing of an earlier test. */
export async function newPage(stage: Stage, { viewport }: WindowOptions, ownFlags?: string[]): Promise<Page> {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const options = {
    viewport: viewport ?? { width: 1440, height: 900 },
    permissions,
    reducedMotion: 'reduce' as const,
    // Or the server compresses the whole workbench again for every window.
    extraHTTPHeaders: { 'accept-encoding': 'identity' },
  };
  const context = ownFlags
    ? await launchWithProfile(options, ownFlags)
    : await (await stage.browser()).newContext(options);
  context.setDefaultTimeout(patience);
  const page = await context.newPage();
  page.on('dialog', (dialog) => void dialog.accept().catch(() => undefined));
  return page;
}

/** Loads the workbench, and waits for its extensions. */
export async function loadWindow(page: Page, url: string, folder: string | undefined): Promise<void> {
  await page.goto(`${url}/?${new URLSearchParams(folder ? { folder } : { ew: 'true' })}`, { waitUntil: 'commit' });
  await page.locator(`.statusbar [aria-label="${readySignal}"]`).first().waitFor({ state: 'attached' });
}

export async function closeWindow(page: Page): Promise<void> {
  // Leaving the page tells the server to end its extension host; just closing it looks like a lost connection.
  await page.goto('about:blank', { timeout: 10_000 }).catch(() => undefined);
  await page.context().close();
}
