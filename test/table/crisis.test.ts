import assert from 'node:assert/strict';
import axe from 'axe-core';
import { renderSaga } from '../../src/document/render';
import { allAt, go, onTheBrink, setUp } from '../engine/fifth-world/crisis/facing';
import { openTable, saga } from './open-table';

it('plays a crisis from its panel, and announces a milestone', async () => {
  const family = { mysteries: {}, needs: [{ suit: 'hearts' }, { suit: 'spades' }] };
  const { saga: cursed } = go(onTheBrink('clubs', { family }), [
    setUp('clubs'),
    'crisis: The Curse',
    allAt('8C'),
    'encounter: Reed',
  ]);
  const bench = await openTable(renderSaga(cursed));
  const table = bench.table();
  const panel = (name) => table.getByRole('region', { name, exact: true });
  const opened = async (name) => {
    const tab = table.getByRole('group', { name: 'Panels' }).getByRole('button', { name });
    if ((await tab.getAttribute('aria-expanded')) !== 'true') await tab.click();
    return panel(name);
  };
  const play = async (within, name, written) => {
    const story = () => table.locator('.story > ol').textContent();
    const told = await story();
    await within.getByRole('button', { name }).first().click();
    await bench.until(() => written.test(bench.read(saga)), `${written} in the file`);
    await bench.until(async () => (await story()) !== told, 'the story to follow');
  };

  await play(await opened('Crisis'), 'Declare this mystery', /- mystery: What curse lies upon our family\?/);
  await (await opened('Crisis')).getByRole('button', { name: 'Perform a ceremony (Heron)' }).click();
  await table.getByRole('dialog').getByLabel('How much awareness is spent').first().fill('2');
  await play(table.getByRole('dialog'), 'Done', /- ceremony: 2\n +by: Heron/);
  await (await opened('Crisis')).getByRole('img', { name: 'Power: 1 of 15' }).waitFor();
  await play(panel('Moves'), /Close$/, /- close/);
  await play(await opened('Crisis'), 'An omen of the curse', /- omen: (clubs|hearts|diamonds|spades)/);
  await play(panel('Moves'), /^Stay at/, /- stay/);

  await (
    await opened('Crisis')
  )
    .getByRole('button', { name: 'Count something toward “Learn what the curse is”' })
    .click();
  await table.getByRole('dialog').getByLabel('Why it counts').pressSequentially('Heron dreamed it');
  await play(table.getByRole('dialog'), 'Done', /- task: truth\n +reason: Heron dreamed it/);

  await table.getByText('More moves').click();
  await play(table, 'End the game early', /- adjourn/);
  await play(panel('Moves'), /^End the game$/, /- end:\n +reached: \[Welcome to the Fifth World\]/);
  await panel('Milestones').getByText('A milestone is reached: Welcome to the Fifth World').waitFor();

  const frame = await bench.tableFrame();
  await frame.evaluate(axe.source);
  const violations = await frame.evaluate('axe.run(".rail").then((all) => all.violations.map(({ id }) => id))');
  assert.deepEqual(violations, []);
});
