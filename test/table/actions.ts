import assert from 'node:assert/strict';
import axe from 'axe-core';
import { SagaFile } from '../../src/document/saga-file';
import { summaryOf } from '../../src/engine/kernel/saga';
import { whaleRoad } from '../play';

export const diving = whaleRoad.slice(0, whaleRoad.indexOf('      - dangerous'));

export const button = (bench, name) =>
  bench
    .table()
    .getByRole('button', { name, exact: typeof name === 'string' })
    .first();

/** Does something that writes to the saga, and waits until the table shows it and the file is saved. */
export async function writing(bench, saga, action) {
  const shown = () => bench.table().locator('main').innerText();
  const [text, view] = [bench.read(saga), await shown()];
  await action();
  await bench.until(() => bench.read(saga) !== text && bench.read(saga) !== '', 'the saved file');
  await bench.until(async () => (await shown()) !== view, 'the table to follow');
  await bench.table().locator('dialog').waitFor({ state: 'detached' });
}

/** The state of a saved saga, which must check clean. */
export function savedState(bench, saga) {
  const file = SagaFile.read(bench.read(saga));
  assert.deepEqual(file.findings, []);
  return summaryOf(file.position);
}

/** What axe-core finds serious or critical on the screen, and whether it is wider than its window. */
export async function violations(bench) {
  const frame = await bench.tableFrame();
  if (!(await frame.evaluate('typeof axe === "object"'))) await frame.evaluate(axe.source);
  const { violations } = await frame.evaluate('axe.run(document, { resultTypes: ["violations"] })');
  const overflows = await frame.evaluate(
    '[...document.querySelectorAll("main, .play, dialog")].some((part) => part.scrollWidth > part.clientWidth + 1)',
  );
  return [
    ...violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    ...(overflows ? ['it scrolls sideways'] : []),
  ];
}
