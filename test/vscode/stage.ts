import type { Browser } from 'playwright-core';
import { temporaryFolder } from '../../scripts/folders';
import { launchChromium } from '../../scripts/hosts/chromium';
import { findCodeServer, installInCodeServer, serve, type Server } from '../../scripts/hosts/code-server';
import { serveOldest, type OldestServer } from '../../scripts/hosts/openvscode-server';
import { addCompanion } from '../../scripts/hosts/profile';
import { build } from '../../scripts/package';
import { packedVsix } from '../runner/vsix';

/** The status bar shows this once a window's extensions have loaded. */
export const readySignal = 'Fifth tests: ready';

/** The setting by which a window is told to run the host suite. */
export const suiteSetting = 'fifthTests.suite';

// The signal is an empty status bar item, so that a test can find it and a screenshot does not show it.
const companion = `const { window, workspace } = require('vscode');
exports.activate = () => {
  const item = window.createStatusBarItem();
  item.text = '\\u200b';
  item.accessibilityInformation = { label: ${JSON.stringify(readySignal)} };
  item.show();
  const suite = workspace.getConfiguration().get(${JSON.stringify(suiteSetting)});
  if (suite) require(suite).run();
};`;

/** What every window of a process shares: one .vsix, one code-server and one browser, each made when first needed. */
export class Stage {
  private static shared: Stage | undefined;

  /** Keeps the stage up until the returned function is called. The last to let go takes it down. */
  static hold({ built = false } = {}): () => Promise<void> {
    const stage = (Stage.shared ??= new Stage(built));
    const holder = Symbol();
    stage.holders.add(holder);
    return async () => {
      if (!stage.holders.delete(holder) || stage.holders.size > 0) return;
      Stage.shared = undefined;
      await Promise.allSettled([
        stage.launched?.then((browser) => browser.close()),
        stage.served?.then((server) => server.stop()),
      ]);
    };
  }

  static get current(): Stage {
    if (!Stage.shared) throw new Error('Nothing holds the stage.');
    return Stage.shared;
  }

  readonly profile = temporaryFolder();
  private readonly holders = new Set<symbol>();
  private packed?: Promise<string>;
  private served?: Promise<Server>;
  private launched?: Promise<Browser>;

  private constructor(private readonly built: boolean) {}

  vsix(): Promise<string> {
    return (this.packed ??= this.pack());
  }

  server(): Promise<Server> {
    return (this.served ??= this.serve());
  }

  browser(): Promise<Browser> {
    return (this.launched ??= launchChromium());
  }

  /** The oldest VS Code that we promise, in a profile of its own. Whoever asks for it stops it. */
  async oldestServer(): Promise<OldestServer> {
    const profile = temporaryFolder();
    addCompanion(profile, 'tests', companion);
    return serveOldest(profile, await this.vsix());
  }

  private async pack(): Promise<string> {
    if (!this.built) await build();
    return packedVsix();
  }

  private async serve(): Promise<Server> {
    const host = await findCodeServer();
    addCompanion(this.profile, 'tests', companion);
    await installInCodeServer(host, this.profile, await this.vsix());
    // By default, the extension host of a page that crashed is kept for three hours.
    return serve(host, this.profile, { args: ['--reconnection-grace-time=60'] });
  }
}
