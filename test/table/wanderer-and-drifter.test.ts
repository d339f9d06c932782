import assert from 'node:assert/strict';
import { renderSaga } from '../../src/document/render';
import { botPlay, botSaga } from '../../src/engine/kernel/bot';
import { builtIn } from '../../src/engine/library';
import { sample } from '../play';
import { button, savedState, violations, writing } from './actions';
import { openTable, saga } from './open-table';
import { playedOn, players } from './six-players';

const viewport = { width: 930, height: 606 };

async function sitDown(text) {
  const bench = await openTable(text, { viewport });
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
    await table.getByText('More moves').click();
    await table.getByLabel('We use real cards or dice').click();
    await table.getByText('More moves').click();
    await button(bench, 'Record the roll').waitFor();
  };
  const type = async (words) => {
    await table.keyboard.type(words);
    await table.keyboard.press('Enter');
  };
  const tell = (words) => writing(bench, saga, () => type(words));
  return { type, tell, bench, table, click, answer, pick, shows, useRealDice };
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
    const { bench, table, click, answer, pick, shows, useRealDice, type, tell } = await sitDown(
      'fifth: 1\nseed: s\nrules: wanderer\n',
    );
    await button(bench, 'Create a wanderer').click();
    await type('Wyn');
    await table.getByLabel('Poise').fill('2');
    await button(bench, 'Back').click();
    assert.equal(await table.getByLabel('Name').inputValue(), 'Wyn');
    await button(bench, 'Skills').click();
    await table.getByLabel('Rare things').first().fill('Snares');
    await button(bench, 'Finish later').click();
    await button(bench, 'Create a wanderer').click();
    await button(bench, 'Role').click();
    await table.getByLabel('this journey ask').click();
    await type('Carry no coin');
    await table.getByRole('definition').filter({ hasText: 'Snares' }).waitFor();
    await table.keyboard.press('Enter');
    assert.deepEqual(await violations(bench), []);
    assert.doesNotMatch(bench.read(saga), /Wyn/);
    await click('Create Wyn');
    await button(bench, 'Sheets').click();
    await table.getByLabel('Hunt').selectOption('d8');
    await table.getByLabel('A new possession').fill('Bow');
    await button(bench, 'Add the possession').click();
    await button(bench, 'Remove Bow').waitFor();
    await button(bench, 'Table').click();
    await answer('Start the first game');
    await click('Set the first scene');
    await tell('A wood');

    await pick(/hunt/);
    await pick(/Snares/);
    await shows('Odds of this roll', /Hit 71.9% 23 in 32/);
    await table.keyboard.type('find supper');
    await click('Roll');
    assert.match(
      bench.read(saga),
      /- act: Wyn\n +to: find supper\n +approach: hunt\n +skill: Snares\n +rolled: \[[1-8], [1-4]\]\n$/,
    );
    await button(bench, 'Sheet and pack').click();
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
    await answer(/fatigue/, { 'How many marks': '3' });

    const { focus, setbacks, role, burden, fatigue } = savedState(bench, saga).characters.Wyn;
    assert.deepEqual([focus, setbacks.Gored, role[0].checked, burden, fatigue], [0, 'severe', true, 1, 3]);
    await table.getByText('Stakes and edges').click();
    await assertAccessible(bench);
  });

  it('plays a scene of Drifter', async () => {
    const { bench, table, click, answer, pick, shows, useRealDice, tell } = await sitDown(
      sample('salt-debt.fifth.yaml'),
    );
    await shows('Odds of the reaction', /Hostile 11.6%/);
    await click(/Reaction of the Creditor/);
    await table.getByText('52 cards left').waitFor();

    const before = bench.read(saga);
    await button(bench, /^Korrin/).click();
    await pick(/agility/);
    await table.getByLabel('Harder by').fill('2');
    await table.keyboard.press('Enter');
    await table.getByLabel('Disadvantage').check();
    await shows('Odds of this roll', /Success 12.3% 49 in 400/);
    assert.equal(bench.read(saga), before);
    await click('Roll');
    assert.match(
      bench.read(saga),
      /- check: Korrin\n +modifier: 2\n +disadvantage: true\n +stat: agility\n +rolled: \[\d+, \d+\]\n$/,
    );
    await tell('leap the sluice');
    assert.match(bench.read(saga), /to: leap the sluice/);
    await click('Shuffle the Fate Deck');

    await useRealDice();
    await button(bench, 'Sheet and gear').click();
    await answer(/Korrin uses Torches/, { 'What its die shows, 1': '2' });
    await button(bench, /^the Creditor/).click();
    await answer('Harm the Creditor', { 'How many HP': '15' });
    await shows('Odds of the morale check', /Holds/);
    await answer(/Morale of the Creditor/, { 'The two cards, 1': 'kh', 'The two cards, 2': 'black joker' });
    await answer('Give a Joker its value', { 'What the Joker is worth': '14' });
    await answer('Bring in a creature or group', { 'The creature or group': 'Crabs' });

    const { characters, creatures } = savedState(bench, saga);
    assert.deepEqual([characters.Korrin.gear.Torches, creatures['the Creditor'].broken], [undefined, 'flee']);
    await assertAccessible(bench);
  });

  it('removes one drifter, shows the next one’s stats before they are written, and plays a scene from the box', async () => {
    const { bench, table, click, type, tell } = await sitDown('fifth: 1\nseed: s\nrules: drifter\n');
    await button(bench, 'Create a drifter from dice').click();
    await type('Moss');
    await button(bench, 'Result').click();
    await click('Create Moss');
    await button(bench, 'Sheets').click();
    await button(bench, 'Remove Moss').click();
    await click('Remove');
    assert.doesNotMatch(bench.read(saga), /Moss/);
    await button(bench, 'Table').click();

    await button(bench, 'Create a drifter from cards').click();
    await type('Sable');
    const might = await table.locator('.so-far div', { hasText: 'Might' }).locator('dd').innerText();
    await button(bench, 'Result').click();
    await click('Create Sable');
    assert.match(bench.read(saga), new RegExp(`might: ${might}\\n`));

    const throughForm = async (words) => {
      await type(words);
      await table.getByRole('dialog').waitFor();
      // Enter leads from field to field, and does nothing in the empty box afterwards.
      await writing(bench, saga, async () => {
        for (let field = 0; field < 5; field++) await table.keyboard.press('Enter');
      });
    };
    await throughForm('/game');
    await tell('/scene');
    await tell('A salt pan');
    await throughForm('/check sable');
    await tell('cross the crust');
    await tell('/end');
    assert.match(bench.read(saga), /scene: A salt pan\n[^]*- check: Sable\n[^]*to: cross the crust[^]*- end/);
  });

  for (const rules of ['wanderer', 'drifter']) {
    it(`keeps six players’ ${rules} on one screen, all through a game`, async () => {
      const played = botSaga({ seed: 'six', games: 1, players: 6, sheets: { rules } }, builtIn);
      const moments = Array.from(botPlay(played, 1, 'six'), () => renderSaga(played.saga));
      const seated = playedOn(`fifth: 1\nseed: six\nrules: ${rules}\n`, { 'quick-start': players });
      const every = Math.ceil(moments.length / 20);
      const texts = [seated, ...moments.filter((_, index) => index % every === 0 || index === moments.length - 1)];
      const { bench, table } = await sitDown(seated);
      const overflows = [];
      for (const [index, text] of texts.entries()) {
        bench.write(
          saga,
          text.replace(/^title: .*\n/m, '').replace('fifth: 1\n', `fifth: 1\ntitle: Moment ${index}\n`),
        );
        await table.getByRole('heading', { name: `Moment ${index}`, exact: true }).waitFor();
        const hidden = await table.locator('.play').evaluate((play) => play.scrollHeight - play.clientHeight);
        if (hidden > 0) overflows.push(`${hidden} px at moment ${index}`);
      }
      assert.deepEqual(overflows, []);
    });
  }
});
