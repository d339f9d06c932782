import assert from 'node:assert/strict';
import { sample } from '../play';
import { button, savedState, violations, writing } from './actions';
import { openTable, saga } from './open-table';

async function sitDown(text) {
  const bench = await openTable(text);
  const table = bench.table();
  const click = (name) => writing(bench, saga, () => button(bench, name).click());
  /** Opens a move's form, answers it by label, and plays it. */
  const answer = async (name, answers = {}) => {
    await button(bench, name).click();
    for (const [label, value] of Object.entries(answers))
      await table.getByRole('dialog').getByLabel(label).first().fill(value);
    await click('Done');
  };
  const pick = (name) => table.getByRole('radio', { name }).check();
  const shows = (name, text) => table.getByRole('group', { name }).filter({ hasText: text }).waitFor();
  const useRealDice = async () => {
    await table.getByLabel('Real dice', { exact: true }).click();
    await button(bench, 'Record the roll').waitFor();
  };
  return { bench, table, click, answer, pick, shows, useRealDice };
}

/** Looks over the board and the sheets in three themes, one of them at 280 px. */
async function assertAccessible(bench) {
  const found = [];
  for (const [theme, width] of [
    ['light', 1400],
    ['high-contrast', 800],
    ['dark', 280],
  ]) {
    await bench.setTheme(theme);
    await bench.page.setViewportSize({ width, height: 900 });
    for (const [page, region] of [
      ['Table', 'The scene'],
      ['Sheets', 'Sheets'],
    ]) {
      await button(bench, page).click();
      await bench.table().getByRole('region', { name: region, exact: true }).waitFor();
      found.push(...(await violations(bench)).map((what) => `${theme}, ${page}: ${what}`));
    }
  }
  assert.deepEqual(found, []);
}

describe('the other two games', function () {
  this.timeout(600_000);

  it('plays a scene of Wanderer, from an empty saga', async () => {
    const { bench, table, click, answer, pick, shows, useRealDice } = await sitDown(
      'fifth: 1\nseed: s\nrules: wanderer\n',
    );
    await answer('Create a character', {
      Name: 'Wyn',
      Poise: '2',
      'Rare things': 'Snares',
      'this journey ask': 'Carry no coin',
    });
    await button(bench, 'Sheets').click();
    await table.getByLabel('Hunt').selectOption('d8');
    await table.getByLabel('A new possession').fill('Bow');
    await button(bench, 'Add the possession').click();
    await button(bench, 'Remove Bow').waitFor();
    await button(bench, 'Table').click();
    await answer('Start the first game');
    await answer('Set the first scene', { 'Where the party is': 'A wood' });

    await pick(/hunt/);
    await pick(/Snares/);
    await shows('Odds of this roll', /Hit 71.9% 23 in 32/);
    await table.getByLabel('Wyn tries to').fill('find supper');
    await click('Roll');
    assert.match(
      bench.read(saga),
      /- act: Wyn\n +to: find supper\n +approach: hunt\n +skill: Snares\n +rolled: \[[1-8], [1-4]\]\n$/,
    );
    await writing(bench, saga, () => table.getByLabel('Carry no coin').click());

    await button(bench, "Take the world's turn").click();
    await table.getByRole('dialog').getByRole('checkbox', { name: 'Wyn' }).check();
    await click('Done');
    await shows('Odds of this roll', /Focus breaks 12.5% 1 in 8/);
    await useRealDice();
    await table.getByLabel('Die 1, the d8, shows').fill('9');
    await button(bench, 'Record the roll').click();
    await table.getByRole('alert').filter({ hasText: 'A d8 cannot show 9' }).waitFor();
    await table.getByLabel('Die 1, the d8, shows').fill('1');
    await click('Record the roll');
    await table.getByRole('img', { name: '1 on a d8' }).first().waitFor();
    await answer('The threat lands on Wyn', { 'If it is a setback': 'Gored' });
    await answer("Take the world's turn");
    await table.getByText('More moves').click();
    await answer(/fatigue/, { 'How many marks': '3' });

    const { focus, setbacks, role, burden, fatigue } = savedState(bench, saga).characters.Wyn;
    assert.deepEqual([focus, setbacks.Gored, role[0].checked, burden, fatigue], [0, 'severe', true, 1, 3]);
    await table.getByText('Impact, position and edges').click();
    await assertAccessible(bench);
  });

  it('plays a scene of Drifter', async () => {
    const { bench, table, click, answer, pick, shows, useRealDice } = await sitDown(sample('salt-debt.fifth.yaml'));
    await shows('Odds of the reaction', /Hostile 11.6%/);
    await click(/Reaction of the Creditor/);
    await table.getByText('52 cards left').waitFor();

    await pick(/agility/);
    await table.getByLabel('Added to the DR').fill('2');
    await table.getByLabel('Disadvantage').check();
    await shows('Odds of this roll', /Success 12.3% 49 in 400/);
    await click('Roll');
    assert.match(
      bench.read(saga),
      /- check: Korrin\n +modifier: 2\n +disadvantage: true\n +stat: agility\n +rolled: \[\d+, \d+\]\n$/,
    );
    await click('Shuffle the Fate Deck');

    await useRealDice();
    await answer(/Korrin uses Torches/, { 'What its die shows, 1': '2' });
    await answer('Harm the Creditor', { 'How many HP': '15' });
    await shows('Odds of the morale check', /Holds/);
    await answer(/Morale of the Creditor/, { 'The two cards, 1': 'kh', 'The two cards, 2': 'black joker' });
    await answer('Give a Joker its value', { 'What the Joker is worth': '14' });
    await answer('Bring in a creature or group', { 'The creature or group': 'Crabs' });

    const { characters, creatures } = savedState(bench, saga);
    assert.deepEqual([characters.Korrin.gear.Torches, creatures['the Creditor'].broken], [undefined, 'flee']);
    await assertAccessible(bench);
  });
});
