import assert from 'node:assert/strict';
import { whaleRoad } from '../play';
import { button, violations } from './actions';
import { openTable, saga } from './open-table';

const until = (line) => whaleRoad.slice(0, whaleRoad.indexOf(`      - ${line}`));
const fresh = 'fifth: 1\ntitle: Ours\nseed: ours\n';
const settled = `${fresh}creation:\n  - settle: urban\n    players: [Ann]\n`;
const withKin = (text) => text.replace('    age: 2\n', '    age: 2\n    parents: [Heron, Sea Aster]\n');

/** Each state of the file, and something that only its screen shows. */
const states = [
  ['', 'This file is empty'],
  [fresh, 'Four hundred years from now'],
  [settled, 'What did your ancestors do?'],
  [
    `${settled}  - push: hold\n  - {adopt: A, value: honor}\n  - {adopt: B, value: honor}\n  - explore: 7D\n`,
    'Find it in the land',
  ],
  [until('begin: Reed'), 'The need is physical'],
  [`${until('setback')}      - pay: Nobody\n`, '1 problem in the file'],
  [`${until('move: 7D')}      - veto\n`, 'That did not happen'],
  [until('wonder'), 'Did we learn a name?'],
  [`${whaleRoad}  - title: Two\n    cast: [Narluga]\n`, 'Where we left off'],
  [`${whaleRoad}<<<<<<< HEAD\n`, 'the last table that could be read'],
  [withKin(until('gamble')), 'Gamble on red'],
];

describe('every screen', () => {
  it('passes axe-core in three themes, and fits 280 px', async function () {
    this.timeout(900_000);
    const bench = await openTable('');
    const table = bench.table();
    const found = [];

    for (const [theme, width] of [
      ['light', 1400],
      ['dark', 280],
      ['high-contrast', 800],
    ]) {
      await bench.setTheme(theme);
      await bench.page.setViewportSize({ width, height: 900 });
      const inspect = async (screen) =>
        found.push(...(await violations(bench)).map((what) => `${theme}, ${screen}: ${what}`));

      for (const [text, sign] of states) {
        bench.write(saga, text);
        await table.getByText(sign).first().waitFor();
        await inspect(sign);
      }
      await button(bench, 'Peek by phone').click();
      await table.getByText('More moves').click();
      await table.getByRole('img', { name: /QR code/ }).waitFor();
      await inspect('the code, and more moves');
      for (const form of ['Adjust Narluga', 'Create a character']) {
        await button(bench, form).click();
        await table.getByRole('dialog').waitFor();
        await inspect(form);
        await button(bench, 'Cancel').click();
      }
      for (const page of ['Family', 'Characters', 'Tree', 'Atlas', 'Map', 'Guide']) {
        await button(bench, page).click();
        await table.getByRole('region', { name: page, exact: true }).waitFor();
        if (page === 'Atlas') await button(bench, /Far-Spout/).click();
        await inspect(page);
      }
      await button(bench, 'Table').click();
    }
    assert.deepEqual(found, []);
  });
});
