import assert from 'node:assert/strict';
import { whaleRoad } from '../play';
import { button, savedState, violations, writing } from './actions';
import { openTable, saga } from './open-table';

it('asks before a sheet changes the past, and takes Escape for no', async () => {
  const bench = await openTable(whaleRoad);
  const { page } = bench;
  const changeAge = async () => {
    await page.getByRole('spinbutton', { name: 'Age' }).fill('9');
    await page.keyboard.press('Enter');
    await page.getByRole('dialog', { name: 'Change what has been played?' }).waitFor();
  };
  await button(bench, 'Characters').click();
  await changeAge();
  assert.deepEqual(await violations(bench), []);
  await page.keyboard.press('Escape');
  await page.getByText('The sheet is left as it was.').waitFor();
  assert.equal(bench.read(saga), whaleRoad);

  await changeAge();
  await writing(bench, saga, () => button(bench, 'Change It from Now On').click());
  assert.equal(savedState(bench, saga).characters.Reed.age, 9);
});

it('keeps what is typed on while it asks, and does not take its Enter for an answer', async () => {
  const bench = await openTable(whaleRoad);
  const { page } = bench;
  await button(bench, 'Characters').click();
  await page.getByRole('spinbutton', { name: 'Age' }).fill('9');
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor();
  await page.keyboard.type('He limps in winter.\n');
  await writing(bench, saga, () => button(bench, 'Change It from Now On').click());
  assert.equal(await page.locator('#words').inputValue(), 'He limps in winter.\n');
});
