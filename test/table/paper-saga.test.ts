import assert from 'node:assert/strict';
import { renderSaga } from '../../src/document/render';
import { saltmarsh } from '../play';
import { button, savedState, violations } from './actions';
import { openTable, saga } from './open-table';

it('takes a paper saga in the middle of a crisis, with no YAML', async () => {
  const bench = await openTable(renderSaga(saltmarsh()));
  const { page } = bench;
  const part = (name) => page.getByRole('region', { name, exact: true });
  const entry = (name) => page.getByRole('group', { name, exact: true });
  const saved = async (action) => {
    const before = bench.read(saga);
    await action;
    await bench.until(() => bench.read(saga) !== before, 'the saved file');
  };
  const tick = (within, name) => saved(within.getByLabel(name).click());
  const choose = (within, name, label) => saved(within.getByLabel(name, { exact: true }).selectOption({ label }));
  const type = async (within, name, words) => {
    await within.getByLabel(name, { exact: true }).click({ clickCount: 3 });
    await page.keyboard.type(words);
    await saved(page.keyboard.press('Enter'));
  };

  await button(bench, 'Family').click();
  await tick(entry('Deeds toward a milestone'), 'Solve a mystery');
  await tick(entry('Bundles unlocked without their milestone'), 'Crisis');
  await type(page, 'Generation', '2');
  await type(page, 'Marks of diamonds', '3');
  await choose(page, 'The crisis', 'The Curse');
  await type(page, 'Power', '4');
  await choose(page, 'The crisis', 'The Sickness');
  await tick(entry('Tasks done'), 'Learn of a cure');
  await tick(entry('Paths chosen'), 'Brewing medicine');
  await type(page, 'Sick, 1', 'Heron');

  await type(page, 'Another endeavor', 'A weir');
  await type(entry('A weir').getByRole('group', { name: 'Labor that it takes' }), 'clubs', '2');
  await type(entry('A weir').getByRole('group', { name: 'Labor done' }), 'diamonds', '1');
  await type(page, 'Another prey', 'Old Tusk');
  await saved(entry('Old Tusk').getByLabel('Trail').selectOption('4S'));
  await type(page, 'Another question', 'Who cut the nets?');
  await saved(button(bench, 'Add a clue').click());
  await type(entry('Clue 1'), 'Text', 'A shell knife');
  await choose(entry('Clue 1'), 'Verified as', 'False');
  await type(page, 'Another question', 'A slip');
  await saved(button(bench, 'Remove A slip').click());
  await type(page, 'Another destination', 'Farland');
  await tick(entry('Party'), 'Narluga');
  await type(entry('Farland'), 'Days', '7');
  assert.deepEqual(await violations(bench), []);

  await button(bench, 'Characters').click();
  await type(page, 'Another person or place', 'Ash');
  await type(entry('Ash'), 'Heart (hearts), 1', 'Misses the river');
  await tick(page, 'She was played before');

  await button(bench, 'Table').click();
  for (const [panel, words] of Object.entries({
    Crisis: 'Collect and brew the medicine',
    Endeavors: 'A weir',
    'The hunt': 'Old Tusk',
    Mysteries: 'A shell knife',
    Journeys: 'Farland',
    Knowledge: 'Ash',
    Milestones: 'Turning the Wheel',
  })) {
    await button(bench, panel).click();
    await part(panel).getByText(words).first().waitFor({ state: 'attached' });
  }

  const state = savedState(bench, saga);
  assert.deepEqual([state.crisis.generation, state.crisis.marks.diamonds, state.crisis.tasks.cure], [2, 3, 'done']);
  assert.doesNotMatch(bench.read(saga), /power|A slip/);
  assert.equal(state.characters.Heron.capacity, 4);
  assert.deepEqual([state.endeavors.open['A weir'].scale, state.endeavors.open['A weir'].done.diamonds], ['medium', 1]);
  assert.equal(state.hunts.open['Old Tusk'].at, '4S');
  assert.deepEqual(state.mysteries.open['Who cut the nets?'].clues, [
    { text: 'A shell knife', color: 'red', holds: false },
  ]);
  assert.deepEqual([state.journeys.open.Farland.party, state.journeys.open.Farland.days], [['Reed', 'Narluga'], 7]);
  assert.deepEqual(state.knowledge.Reed.people.Ash.hearts, ['Misses the river']);
});
