import assert from 'node:assert/strict';
import axe from 'axe-core';
import { renderSaga } from '../../src/document/render';
import { beginAt, draws, newGame, unlocked, won } from '../engine/fifth-world/bundle-play';
import { play, sample } from '../play';
import { openTable, saga } from './open-table';

it('plays a move of each bundle from its panel', async () => {
  const bench = await openTable(sample('five-bundles.fifth.yaml'));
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

  await play(await opened('Mysteries'), 'Reed verifies clue 3', /- verify: 3\n(.*\n)* +drew: /);
  await play(panel('Moves'), /^Reed: “It happened/, /- encounter: Reed/);
  await play(await opened('Endeavors'), /^Work on A bridge/, /- work: A bridge over the gorge/);
  await play(await opened('The hunt'), /^Read the tracks of Old Tusk/, /- other: Old Tusk/);
  await (await opened('Endeavors')).getByRole('img', { name: '2 of 3 done' }).waitFor();

  await (await opened('Knowledge')).getByRole('button', { name: 'Reed learns from the story' }).click();
  const form = table.getByRole('dialog');
  await form.getByLabel('What she learns').fill('She guards a dead farrow');
  await play(form, 'Done', /- learn: She guards a dead farrow\n +about: Old Tusk\n +suit: clubs/);
  await (
    await opened('The hunt')
  )
    .getByRole('img', { name: '1 in clubs, 0 in hearts, 1 in diamonds, 1 in spades' })
    .waitFor();

  await play(panel('Moves'), /Close$/, /- close/);
  await play(panel('Moves'), /^Stay at/, /- stay/);
  await play(panel('Moves'), /^Heron: “It happened/, /- encounter: Heron/);
  await play(panel('Journeys'), /^Travel on/, /- travel: \d+[CHDS]/);
  await panel('Journeys').getByText('day 1 of about 10').waitFor();

  const frame = await bench.tableFrame();
  await frame.evaluate(axe.source);
  const violations = await frame.evaluate('axe.run(".rail").then((all) => all.violations.map(({ id }) => id))');
  assert.deepEqual(violations, []);
});

it("shows a hunt's trail in its panel once the prey is found", async () => {
  const declared = [newGame(), '{hunt: Old Tusk, card: KD}', ...draws, ...beginAt('7D', 'home'), 'encounter: Reed'];
  const tracked = ['{seek: Old Tusk, drew: diamonds}', 'other: Old Tusk', won, 'close', '{follow: 2H, drew: hearts}'];
  const { page } = await openTable(renderSaga(play(unlocked(['hunt']), [...declared, ...tracked]).saga));
  await page.getByRole('group', { name: 'Panels' }).getByRole('button', { name: 'The hunt' }).click();
  const panel = page.getByRole('region', { name: 'The hunt' });
  await panel.getByText(/^Found at/).waitFor();
  const [whole, trail] = [
    await panel.boundingBox(),
    await panel.getByRole('list', { name: 'The trail' }).boundingBox(),
  ];
  assert.ok(trail.y > whole.y && trail.y < whole.y + whole.height, 'The trail is outside its panel.');
});
