import assert from 'node:assert/strict';
import { parse } from 'yaml';
import { sample, whaleRoad } from '../play';
import { button, diving } from './actions';
import { laptop } from './hands';
import { openTable, saga } from './open-table';

const prose = 'Six foxes vex a quick, lazy judge; why? 1 2\nMy pen brings x.\n';
const before = (line) => whaleRoad.slice(0, whaleRoad.indexOf(`      - ${line}`));

/** The verbs that were played, but for lines of story. */
const movesIn = (text) =>
  (parse(text).games ?? [])
    .flatMap(({ play = [] }) => play.map((move) => (typeof move === 'string' ? move : Object.keys(move)[0])))
    .filter((verb) => verb !== 'say');

async function typeProse(bench, screen) {
  const text = bench.read();
  const told = () => bench.read().split('My pen brings x.').length;
  const count = told();
  await bench.page.keyboard.type(prose);
  await bench.until(() => told() > count, `the prose typed at ${screen}`);
  assert.deepEqual(movesIn(bench.read()), movesIn(text), screen);
}

describe('a scene at the table', () => {
  it('takes a title in its line of the story, and leaves the box to the story', async () => {
    const bench = await openTable(before('other'), { viewport: laptop });
    const { page } = bench;
    await page.locator('.story .scene button.line').last().click();
    await page.getByLabel('A title for the scene').click();
    await page.keyboard.type('Empty nets: a start\n');
    await page.getByRole('heading', { name: 'Empty nets: a start' }).waitFor();
    assert.equal(parse(bench.read()).games[0].play.at(-1).title, 'Empty nets: a start');
    await page.locator('.story .scene button.line').last().click();
    await typeProse(bench, 'a scene with a title');
    assert.equal(parse(bench.read()).games[0].play.findLast((move) => move.encounter).title, 'Empty nets: a start');
  });
});

describe('prose plays no move', () => {
  it('in any phase of The Fifth World', async () => {
    const bench = await openTable(diving, { viewport: laptop });
    for (const line of ['need', 'begin: Reed', 'encounter', 'other', 'pay: Narluga', 'setback', 'move: 7D', 'wonder']) {
      bench.write(saga, before(line).replace(/^title: .*/m, `title: "Before ${line}"`));
      await bench.page.getByRole('heading', { name: `Before ${line}` }).waitFor();
      await bench.page.locator('.play button').last().focus();
      await typeProse(bench, line);
    }
  });

  for (const [game, text] of Object.entries({
    'The Fifth World': whaleRoad,
    'the Lamp Road': sample('lamp-road.fifth.yaml'),
    'the Salt Debt': sample('salt-debt.fifth.yaml'),
  })) {
    it(`on any page of ${game}`, async () => {
      const bench = await openTable(text, { viewport: laptop });
      const tabs = bench.page.locator('.top nav .tab');
      await tabs.first().waitFor();
      for (const tab of await tabs.all()) {
        await tab.click();
        const name = await tab.innerText();
        if (name !== 'Lore') {
          await typeProse(bench, name);
          continue;
        }
        // There, typing is a search.
        const before = bench.read();
        await bench.page.locator('#search:focus').waitFor();
        await bench.page.keyboard.type(prose);
        assert.equal(await bench.page.locator('#search').inputValue(), prose.replaceAll('\n', ''));
        assert.equal(bench.read(), before);
      }
    });
  }

  it('in a dialog', async () => {
    const bench = await openTable(diving, { viewport: laptop });
    await bench.page.getByText('More moves').click();
    await button(bench, /Adjust Narluga/).click();
    await bench.page.getByRole('dialog').waitFor();
    await bench.page.keyboard.type(prose);
    await bench.page.keyboard.press('Escape');
    await bench.page.keyboard.type('The end.\n');
    await bench.until(() => bench.read().includes('The end.'));
    assert.deepEqual(movesIn(bench.read()), movesIn(diving));
  });
});
