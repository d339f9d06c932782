import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { button, savedState, writing } from './actions';
import { openTable, saga } from './open-table';

const firstNight = readFileSync('examples/first-night.fifth.yaml', 'utf8');

describe('a whole game', () => {
  it('is played by clicking: two rounds for three', async () => {
    const bench = await openTable(firstNight);
    const table = bench.table();
    const click = async (...names) => {
      for (const name of names) await writing(bench, saga, () => button(bench, name).click());
    };
    const fill = async (name, label, text) => {
      await button(bench, name).click();
      await table.getByRole('dialog').getByLabel(label).fill(text);
      await click('Done');
    };
    const addWords = async (label, text) => {
      await table.locator('.latest').getByLabel(label).fill(text);
      await writing(bench, saga, () => bench.page.keyboard.press('Enter'));
    };

    await click('Call Where-the-Deer-Kneel', 'Draw a place', 'Draw a place', "Draw the family's need");
    await addWords('What happens', 'The spring has failed.');
    await click('Wren begins at home', 'Alder begins at home', 'Moth begins at Where-the-Deer-Kneel');

    await click(/^Wren: “It happened at home/, 'Meet Alder', /^How do you really feel/);
    await addWords('The answer', 'Thirsty: "very" #1');
    await click(/That sounds difficult/, 'Alder helps', /Close$/);
    await table.getByRole('checkbox', { name: 'Alder' }).check();
    await click('Go to Where-the-Deer-Kneel');

    await click(/^Alder: “It happened at Where/);
    await fill('Where does the water here come from?', 'opening question', 'From under the old school.');
    await click('Turn up the face-down person');
    await addWords('Who the Other is', '<b>A doe</b>');
    await button(bench, 'Hold to peek at her need').hover();
    await bench.page.mouse.down();
    const [, life] = /need is (\w+)/.exec(await bench.until(() => table.locator('.secret').innerText()));
    await bench.page.mouse.up();
    await bench.until(async () => !(await table.locator('.secret').innerText()), 'the need to be hidden again');
    await click(
      new RegExp(
        `appeal to her ${{ spiritual: 'spirit', emotional: 'heart', physical: 'body', mental: 'mind' }[life]}`,
      ),
    );
    await table.getByRole('heading', { name: /meets <b>A doe<\/b>/ }).waitFor();
    await table
      .getByRole('status')
      .getByText(/The appeal succeeds/)
      .waitFor({ state: 'attached' });
    await click('Alder gathers 1', /Close$/, /^Stay/);

    await click(
      /^Moth: “It/,
      'Meet Wren',
      /That sounds dangerous/,
      /very dangerous/,
      'Moth takes a scar',
      'Moth spends awareness',
      /Close$/,
      'Draw a new place',
    );
    for (const name of ['Wren', 'Alder', 'Moth'])
      await click(new RegExp(`^${name}: “It`), 'Meet someone or something else', /Close$/, /^Stay/);

    await click('Met: The spring has failed.');
    await fill('Wonder about Wren', 'What you wonder', 'Where did she go?');
    await fill(/^Name the /, 'Its true name', 'Dry-Throat');
    await click('End the game');

    const { phase, round, characters, needs, places, table: row } = savedState(bench, saga);
    assert.deepEqual([phase, round, needs, row.home.awareness, row['6D'].awareness], ['ended', 2, [], 7, 12]);
    assert.deepEqual(
      Object.values(characters).map(({ awareness, scars }) => [awareness, scars]),
      [
        [4, 0],
        [5, 0],
        [3, 1],
      ],
    );
    assert.ok(Object.values(places).some(({ name }) => name === 'Dry-Throat'));
    assert.ok(bench.read(saga).startsWith(firstNight) && bench.read(saga).includes('answer: "Thirsty: \\"very\\" #1"'));
  });
});
