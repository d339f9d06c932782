import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { example } from '../../document/bundles/loading';
import { openWorkbench } from '../workbench';
import { button, diving, writing } from '../../table/actions';

const [saga, name] = ['a.fifth.yaml', 'seasons.fifth-bundle.yaml'];
const seasons = example(name);

describe('homebrew', () => {
  it('is adopted and played by clicking, and follows its file, within the bounds of Restricted Mode', async () => {
    const outside = ['../outside.fifth-bundle.yaml', 'link.fifth-bundle.yaml'];
    const bench = await openWorkbench({
      untrusted: true,
      files: { [saga]: diving, [name]: seasons, [outside[0]]: 'id: outside\nname: Outside\n' },
      prepare: (folder) => symlinkSync(join(folder, outside[0]), join(folder, outside[1])),
    });
    await bench.openFile(saga);
    await bench.command('Choose Bundles');
    await bench.page.locator('.quick-input-list .label-name', { hasText: name }).click();
    await bench.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    await bench.pick('From this game on');
    await bench.until(() => bench.read(saga).includes(name), 'the bundle under "uses"');

    const panel = bench.table().getByRole('region', { name: 'Seasons and Stores' });
    await button(bench, 'Seasons and Stores').click();
    await writing(bench, saga, () => button(bench, 'Bring in a harvest (Narluga)').click());
    assert.ok(bench.read(saga).endsWith('      - seasons/harvest:\n        by: Narluga\n'));
    await panel.getByLabel('Stores: 3 of 8').waitFor();

    bench.write(name, seasons.replace('start: 2', 'start: 5'));
    await panel.getByLabel('Stores: 6 of 8').waitFor();
    bench.write(name, seasons.replace('add: picked', 'add: pikced'));
    await bench.table().getByText('There is no track called "pikced"').first().waitFor({ state: 'attached' });
    await bench.table().getByText('Unknown move: seasons/harvest').first().waitFor();

    bench.write(saga, diving.replace('family:', `uses: [${outside}]\nfamily:`));
    for (const path of outside) {
      await bench
        .table()
        .getByText(`${path} cannot be read: in Restricted Mode`)
        .first()
        .waitFor({ state: 'attached' });
    }
  });

  it('is scaffolded, previewed, tested and playtested', async () => {
    const bench = await openWorkbench({ files: { [name]: seasons.replace('stores is 4', 'stores is 5') } });
    const { page } = bench;
    await bench.command('New Bundle');
    await bench.type('Old Fires');
    await bench.table().getByRole('heading', { name: 'Tend the fire' }).waitFor();
    await bench.table().getByRole('img', { name: 'Milestone graph: Keepers of Old Fires' }).waitFor();

    await bench.command('Run All Tests');
    await bench.command('Focus on Test Explorer View');
    await page.locator('.result-summary').getByText('6/7').waitFor();

    await bench.command('Close All Editors');
    await bench.openFile(name);
    await bench.command('Preview Bundle');
    await bench.table().getByRole('heading', { name: 'Hold a feast' }).waitFor();
    await bench.command('Close All Editors');
    await bench.openFile(name);
    await bench.command('Playtest Bundle');
    await bench.pick('A thorough test');
    const notice = page.locator('.notification-toast', { hasText: 'Bots are playing Seasons and Stores' });
    await notice.getByRole('button', { name: 'Cancel' }).click();
    await notice.waitFor({ state: 'detached' });

    await bench.openFile(name);
    await bench.command('Playtest Bundle');
    await bench.pick('A quick look');
    await bench.table().getByText('Bots played 8 sagas of 4 games').waitFor();
    await bench
      .table()
      .getByRole('img', { name: /^Scars by game/ })
      .waitFor();
  });
});
