import { basename } from 'node:path';
import { openWorkbench } from '../../test/vscode/workbench';
import { figureOf, type Comparison } from './figures';
import type { BenchSaga } from './sagas';

/** Runs in the table's page: clicks, waits for the story to grow, and then for the frame that paints it. */
const clickToPaint = `new Promise((resolve) => {
  const story = document.querySelector('.story > ol');
  const start = performance.now();
  const observer = new MutationObserver(() => {
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  });
  observer.observe(story, { childList: true });
  document.querySelector('.box .offers button').click();
})`;

/** Players do not click faster than this, and it lets the last move's save finish. */
const pause = 700;

export async function measureClicks(short: BenchSaga, long: BenchSaga): Promise<Comparison> {
  const bench = await openWorkbench({
    files: Object.fromEntries([short, long].map(({ path, text }) => [basename(path), text])),
  });
  const samples = new Map([short, long].map((saga): [BenchSaga, number[]] => [saga, []]));
  try {
    for (const saga of [short, long, short, long]) {
      await bench.openFile(basename(saga.path));
      await bench
        .table()
        .locator('.status', { hasText: new RegExp(`^Game ${saga.games}\\b`) })
        .waitFor();
      const frame = await bench.tableFrame();
      for (let click = -3; click < 12; click++) {
        await frame.locator('#words').fill('The tide turns.');
        await bench.page.waitForTimeout(pause);
        const time = await frame.evaluate<number>(clickToPaint);
        if (click >= 0) samples.get(saga)?.push(time);
      }
    }
  } finally {
    await bench.close();
  }
  const [ours, theirs] = [figureOf(samples.get(long) ?? []), figureOf(samples.get(short) ?? [])];
  return { work: 'Click → painted table in VS Code, 500 games', ours, beside: '1 game', theirs, target: { atMost: 2 } };
}
