import { join } from 'node:path';
import type { Context } from 'mocha';
import { repository } from '../../scripts/folders';

interface Fixture {
  screenshot?(path: string): Promise<unknown>;
  close(): unknown;
}

/** The windows, tables, phones and servers that are open. Each adds itself. */
export const openFixtures = new Set<Fixture>();

async function photograph(fixture: Fixture, title: string): Promise<void> {
  const path = join(repository, 'test-results', `${title.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 120)}.png`);
  await fixture.screenshot?.(path).then(
    () => console.log(`Screenshot: ${path}`),
    (error: unknown) => console.log(`No screenshot: ${String(error)}`),
  );
}

async function close(fixture: Fixture): Promise<void> {
  try {
    await fixture.close();
  } finally {
    openFixtures.delete(fixture);
  }
}

let shared = new Set<Fixture>();

/**
 * Closes each fixture after the test that opened it, or after the file if a `before` hook did.
 * A failed test leaves a picture of every screen in `test-results/`.
 */
export const mochaHooks = {
  beforeEach(): void {
    shared = new Set(openFixtures);
  },
  async afterEach(this: Context): Promise<void> {
    const test = this.currentTest;
    const fixtures = [...openFixtures];
    if (test?.state !== 'passed')
      for (const [index, fixture] of fixtures.entries()) await photograph(fixture, `${index + 1} ${test?.fullTitle()}`);
    for (const fixture of fixtures) if (!shared.has(fixture)) await close(fixture);
  },
  async afterAll(): Promise<void> {
    for (const fixture of openFixtures) await close(fixture);
  },
};
