import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { renderSaga } from '../../src/document/render';
import { play, saltmarsh, setup } from '../play';
import { button, violations } from './actions';
import { openTable } from './open-table';
import { playedOn } from './six-players';

const example = (name) => readFileSync(`examples/${name}.fifth.yaml`, 'utf8');
const viewport = { width: 930, height: 606 };
const link = ({ page }, name) => page.getByRole('link', { name, exact: true }).first();

describe('coming back after a month', () => {
  it('finds who Wren is in two clicks, and the scene in which she confessed in a third', async () => {
    const bench = await openTable(example('turning-wheel'), { viewport });
    await button(bench, 'Lore').click();
    await link(bench, 'Wren').click();
    await bench.page.getByRole('article', { name: 'Wren' }).getByText('She left the lid off.').waitFor();
    assert.deepEqual(await violations(bench), []);
    await button(bench, 'Game 1: The Empty Cache').click();
    await bench.page.getByText('You are looking at the past').waitFor();
    await bench.page
      .getByRole('region', { name: 'The Other' })
      .or(bench.page.getByRole('group', { name: 'The Other' }))
      .getByText(/Wren/)
      .first()
      .waitFor();
  });

  it('renames Wren on her page, and stays on it', async () => {
    const bench = await openTable(example('turning-wheel'), { viewport });
    await button(bench, 'Lore').click();
    await link(bench, 'Wren').click();
    await bench.page.getByRole('article', { name: 'Wren' }).getByLabel('Name', { exact: true }).selectText();
    await bench.page.keyboard.type('Pipit\n');
    await bench.page.getByRole('article', { name: 'Pipit' }).getByText('She left the lid off.').waitFor();
    assert.match(bench.read(), /other: Pipit/);
    assert.doesNotMatch(bench.read(), /(other|about): Wren\b/);
  });

  it('ticks off the need that was clicked, when another ends in the same words', async () => {
    const needs = ['clean water', 'water'].map((text) => ({ suit: 'diamonds', text }));
    const start = saltmarsh((sheets) => ({ ...sheets, family: { ...sheets.family, needs } }));
    const bench = await openTable(renderSaga(play(start, [...setup, 'adjourn']).saga), { viewport });
    await button(bench, 'Lore').click();
    await button(bench, 'Tick off: water').click();
    await bench.until(() => /- met: water$/m.test(bench.read()), 'the need to be met');
  });

  it("lists a setback's offence in one click, ticks it off, and opens a new thread", async () => {
    const bench = await openTable(example('turning-wheel'), { viewport });
    const threads = bench.page.getByRole('region', { name: 'Open threads' });
    await button(bench, 'Lore').click();
    await threads.getByText('offence, from Game 3: Scratches').waitFor();
    assert.deepEqual(await violations(bench), []);
    await button(bench, 'Tick off: She will not say what she suspects.').click();
    await threads.getByText('She will not say').waitFor({ state: 'detached' });
    await button(bench, 'Open a thread').click();
    await bench.page.keyboard.type('We owe the tiger a drum.\n');
    await threads.getByText('We owe the tiger a drum.').waitFor();
    assert.ok(
      bench
        .read()
        .endsWith('- tick-off: She will not say what she suspects.\n      - thread: We owe the tiger a drum.\n'),
    );
  });

  it('finds the pear trees of Ribs-of-Light by its name in the story, and by Ctrl+F with a typo', async () => {
    const bench = await openTable(example('glass-orchard'), { viewport });
    const { page } = bench;
    await page.locator('.story .lore-link', { hasText: 'Ribs-of-Light' }).last().click();
    await page
      .getByRole('article', { name: 'Ribs-of-Light' })
      .getByText(/forty pear trees/i)
      .first()
      .waitFor();
    await page.keyboard.press('ControlOrMeta+f');
    await page.getByRole('searchbox').waitFor();
    await page.keyboard.type('FORTY paer');
    await page
      .locator('.appearances')
      .getByText(/forty pear trees/i)
      .first()
      .waitFor();
  });

  it("opens a game with the last one, and recalls the bear at the Predator's Territory", async () => {
    const started = playedOn(example('glass-orchard'), { game: 'Third', cast: ['Quince'] });
    const bench = await openTable(started, { viewport });
    const { page } = bench;
    await page
      .locator('.previously')
      .getByText(/Nobody has spoken to/)
      .waitFor();
    assert.equal(await page.getByText('Nothing has happened yet').count(), 0);

    bench.write(
      'a.fifth.yaml',
      playedOn(started, { draw: '2D' }, { need: 'clubs' }, { begin: 'Quince', at: '2D' }, { encounter: 'Quince' }),
    );
    const known = page.getByRole('region', { name: 'What we know' });
    await known.getByText(/who combs the bramble slope/).waitFor();
    await button(bench, 'Meet someone or something else').click();
    await page.getByLabel('Who the Other is').waitFor();
    await page.keyboard.type('old b');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await known.getByRole('link', { name: 'The old bear' }).waitFor();
    assert.ok(bench.read().endsWith('      - other: The old bear\n'));
  });
});
