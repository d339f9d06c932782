import { join } from 'node:path';
import type { Context } from 'mocha';
import { repository } from '../../../scripts/folders';
import { patience } from '../../../scripts/until';
import { Stage } from '../stage';
import { openWorkbenches, type Workbench } from '../workbench';
import { runMocha, type Tally } from './mocha';

async function photograph(bench: Workbench, title: string): Promise<void> {
  const path = join(repository, 'test-results', `${title.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 120)}.png`);
  await bench.screenshot(path).then(
    () => console.log(`      Screenshot: ${path}`),
    (error: unknown) => console.log(`      No screenshot: ${String(error)}`),
  );
}

/** Runs the browser tests. A window opened in a test or a `beforeEach` is closed after that test. */
export async function runBrowserSuite(files: string[]): Promise<Tally> {
  const { url } = await Stage.current.server();
  const browser = await Stage.current.browser();
  console.log(`Host: code-server at ${url}, in Chromium ${browser.version()}`);

  let shared = new Set<Workbench>();
  const rootHooks = {
    beforeEach(): void {
      shared = new Set(openWorkbenches);
    },
    async afterEach(this: Context): Promise<void> {
      const test = this.currentTest;
      for (const [index, bench] of [...openWorkbenches].entries()) {
        if (test?.state !== 'passed') await photograph(bench, `${test?.fullTitle()}${index ? ` ${index}` : ''}`);
        if (!shared.has(bench)) await bench.close();
      }
    },
    async afterAll(): Promise<void> {
      for (const bench of openWorkbenches) await bench.close();
    },
  };
  return runMocha(files, { reporter: 'spec', timeout: 10 * patience, slow: patience, rootHooks });
}
