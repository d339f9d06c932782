import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { openTable } from './open-table';

it('pins home on a picture, and adds notes to a page and joins it to another', async () => {
  const bench = await openTable(readFileSync('examples/turning-wheel.fifth.yaml', 'utf8'), {
    files: { 'pictures/our-valley.png': 'an older one' },
    viewport: { width: 930, height: 606 },
  });
  const { page } = bench;
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const written = (holds) => bench.until(() => holds(parse(bench.read())), `${holds} in the file`);
  const fill = async (label, words) => {
    await page.getByLabel(label, { exact: true }).fill(words);
    await page.keyboard.press('Enter');
  };

  await press('Map');
  await page.getByRole('link', { name: 'Home', exact: true }).waitFor();
  const buffer = await page.screenshot();
  await page.getByLabel('Add a picture').setInputFiles({ name: 'Our Valley.png', mimeType: 'image/png', buffer });
  await written(({ map }) => map?.picture === 'pictures/our-valley-2.png');
  assert.equal(bench.read('pictures/our-valley.png'), 'an older one');
  await page.locator('img[src^="data:image/png"]').waitFor();
  await press('Pin Home');
  await page.locator('.map-sheet').click();
  await written(({ map }) => Math.abs(map.pins?.Home.across - 500) < 5);
  await page.getByRole('button', { name: 'The pin of Home' }).press('ArrowRight');
  await written(({ map }) => Math.abs(map.pins.Home.across - 510) < 5);
  await press('Zoom in');
  await page
    .getByRole('button', { name: 'The pin of Home' })
    .dragTo(page.getByLabel('The map'), { targetPosition: { x: 100, y: 100 } });
  await written(({ map }) => map.pins.Home.across < 400);

  await press('Lore');
  await page.getByRole('link', { name: 'Old Tusk', exact: true }).first().click();
  await fill('Notes', 'He limps: mind the left side.');
  await written(({ lore }) => lore?.['Old Tusk'].notes === 'He limps: mind the left side.');
  await fill('Is the same person as', 'Wren');
  await page.getByRole('article', { name: 'Wren' }).getByText('He limps: mind the left side.').waitFor();
  await press('Separate Old Tusk');
  await written(({ lore }) => !lore['Old Tusk']['same-as'] && lore['Old Tusk'].notes);

  bench.write('a.fifth.yaml', bench.read().replace('our-valley-2', 'gone'));
  await page.getByText('The picture "pictures/gone.png" is missing.').waitFor();
});
