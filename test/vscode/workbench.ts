import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Frame, FrameLocator, Locator, Page } from 'playwright-core';
import type { OldestServer } from '../../scripts/hosts/openvscode-server';
import { writeSettings } from '../../scripts/hosts/profile';
import { until } from '../../scripts/until';
import { isSagaName } from '../../src/document/file-names';
import { openFixtures } from '../runner/hooks';
import {
  closeWindow,
  loadWindow,
  makeWorkspace,
  newPage,
  settingsFor,
  writeInto,
  type WindowOptions,
} from './open-window';
import { Stage } from './stage';
import { extensionId } from './extension-id';

export type { WindowOptions };

const themes = {
  light: { name: 'Light Modern', className: 'vs' },
  dark: { name: 'Dark Modern', className: 'vs-dark' },
  'high-contrast': { name: 'Dark High Contrast', className: 'hc-black' },
};

/**
 * Opens a real VS Code window on a fresh folder, with the packaged extension installed. It is closed after the test.
 * The windows of one process share their user settings, so keep one open at a time.
 *
 * It also works in a plain script: it builds and starts what it needs, and closing the last window stops that.
 * `Stage.hold` keeps it up between windows.
 */
export async function openWorkbench(options: WindowOptions = {}): Promise<Workbench> {
  const letGo = Stage.hold();
  let oldest: OldestServer | undefined;
  const release = (): Promise<unknown> => Promise.all([oldest?.stop(), letGo()]);
  try {
    const stage = Stage.current;
    oldest = options.oldest ? await stage.oldestServer() : undefined;
    const { url } = oldest ?? (await stage.server());
    const folder = await makeWorkspace(options);
    writeSettings(stage.profile, settingsFor(options));
    const bench = new Workbench(await newPage(stage, options, oldest?.browserFlags), folder, release);
    openFixtures.add(bench);
    await loadWindow(bench.page, url, options.noFolder ? undefined : folder);
    return bench;
  } catch (error) {
    await release();
    throw error;
  }
}

export class Workbench {
  /** Polls until the function returns something truthy without throwing, and returns that. */
  readonly until = until;

  constructor(
    readonly page: Page,
    readonly folder: string,
    private readonly release: () => Promise<unknown>,
  ) {}

  /** Opens the same folder in another window, with an extension host of its own. */
  async secondWindow(): Promise<Workbench> {
    const stage = Stage.current;
    const bench = new Workbench(await newPage(stage, {}), this.folder, Stage.hold());
    openFixtures.add(bench);
    await loadWindow(bench.page, (await stage.server()).url, this.folder);
    return bench;
  }

  /** Opens a file from the Explorer, and waits for a saga's table. `logs/one.md` unfolds `logs` first. */
  async openFile(name: string, { atTable = isSagaName(name) } = {}): Promise<void> {
    const explorer = this.page.locator('.explorer-folders-view');
    if (!(await explorer.isVisible())) await this.command('File: Focus on Files Explorer');
    const parts = name.split('/');
    for (const [depth, part] of parts.entries()) {
      const label = this.page.getByText(part, { exact: true });
      const row = explorer.locator(`[role=treeitem][aria-level="${depth + 1}"]`).filter({ has: label });
      if (depth === parts.length - 1) {
        await row.dblclick();
        await this.page.locator('.editor-group-container.active .tab.active').filter({ has: label }).waitFor();
      } else if ((await row.getAttribute('aria-expanded')) !== 'true') await row.click();
    }
    if (atTable) await this.page.locator('.editor-group-container.active [aria-label^="Show the Text"]').waitFor();
  }

  /** The visible table; `index` chooses among several, in the order they were opened. */
  table(index = 0): FrameLocator {
    return this.webview(index).contentFrame().frameLocator('#active-frame');
  }

  /** The same as a Frame, whose `evaluate` can load axe-core in spite of the webview's content security policy. */
  tableFrame(index = 0): Promise<Frame> {
    return until(async () => {
      const body = await this.table(index).locator('body').elementHandle();
      return body?.ownerFrame();
    }, 'the table');
  }

  /** Runs a command from the palette, by its title as shown there; the category may be left off. */
  async command(title: string): Promise<void> {
    const box = this.quickInput();
    // The palette lists what is available as it opens, so a command that is not yet there needs a new one.
    // So does one that has closed because a table finished loading and took the focus.
    await until(async () => {
      await this.page.keyboard.press('F1');
      await box.fill(`>${title}`, { timeout: 5000 });
      try {
        await this.row(title).click({ trial: true, timeout: 5000 });
        await this.answer(() => this.row(title).click({ timeout: 15_000 }));
      } catch (error) {
        await this.page.keyboard.press('Escape');
        throw error;
      }
      return true;
    }, `"${title}" in the palette`);
  }

  /** Chooses from the open quick pick, by label. */
  async pick(label: string): Promise<void> {
    await until(async () => {
      // Only the rows in view exist in the page, so filtering is the way to reach the others.
      if (!(await this.row(label).isVisible())) await this.quickInput().fill(label, { timeout: 5000 });
      await this.row(label).click({ trial: true, timeout: 2000 });
      return true;
    }, `"${label}" in a quick pick`);
    await this.answer(() => this.row(label).click());
  }

  /** Answers the open input box. Where one box follows another, `prompt` (some of its text) says which to wait for. */
  async type(text: string, prompt?: string): Promise<void> {
    const widget = this.page.locator('.quick-input-widget');
    await widget.locator('.quick-input-message:visible').waitFor();
    if (prompt)
      await widget.getByText(prompt).or(widget.getByPlaceholder(prompt)).filter({ visible: true }).first().waitFor();
    await this.quickInput().fill(text);
    await this.answer(() => this.quickInput().press('Enter'));
  }

  /** Reads from disk, so it does not see unsaved edits. */
  read(name: string): string {
    return readFileSync(join(this.folder, name), 'utf8');
  }

  /** Writes to disk behind the editor's back, as a checkout would. */
  write(name: string, content: string | Uint8Array): void {
    writeInto(this.folder, name, content);
  }

  async setTheme(theme: keyof typeof themes): Promise<void> {
    const { name, className } = themes[theme];
    await this.command('Preferences: Color Theme');
    await this.pick(name);
    await this.page.locator(`.monaco-workbench.${className}`).waitFor();
    if (await this.webview(0).isVisible())
      await this.table().locator(`body.vscode-${theme}`).waitFor({ state: 'attached' });
  }

  async screenshot(path: string): Promise<void> {
    await this.page.screenshot({ path });
  }

  async close(): Promise<void> {
    if (!openFixtures.delete(this)) return;
    await closeWindow(this.page).finally(this.release);
  }

  /** A prompt stays up until the extension has heard the answer, and the next answer must not land in it. */
  private async answer(give: () => Promise<void>): Promise<void> {
    const shown = (): Promise<string> =>
      this.page.locator('.quick-input-widget').evaluate((widget: HTMLElement) => {
        const input = widget.querySelector<HTMLInputElement>('.quick-input-box input');
        return [widget.style.display, widget.textContent, input?.placeholder, input?.value].join('\n');
      });
    const before = await shown();
    await give();
    // Left where it is, the pointer would bring up a tab's tooltip over the page.
    await this.page.mouse.move(0, 0);
    // A refused answer changes nothing, and that is for the test to judge.
    await until(async () => (await shown()) !== before, 'the prompt to change', 10_000).catch(() => undefined);
  }

  private webview(index: number): Locator {
    return this.page.locator(`iframe.webview[src*="extensionId=${extensionId}"]:visible`).nth(index);
  }

  private quickInput(): Locator {
    return this.page.locator('.quick-input-widget .quick-input-box input');
  }

  /** The whole label must match, apart from an icon or a category before it. */
  private row(label: string): Locator {
    const literal = label.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
    const hasText = new RegExp(`^\\s*([^:]+: )?${literal}\\s*$`);
    return this.page.locator('.quick-input-list .label-name:visible', { hasText }).first();
  }
}
