import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { example } from '../../document/bundles/loading';
import { button, diving } from '../../table/actions';
import { openWorkbench } from '../workbench';

const saga = 'a.fifth.yaml';
const [smokehouse, seasons, door] = ['smokehouse', 'seasons', 'open-door'].map((id) => `${id}.fifth-bundle.yaml`);

describe('sharing homebrew', () => {
  it('takes an example and a file from elsewhere, packs, and exports the rules', async () => {
    const bench = await openWorkbench({
      files: {
        [saga]: diving,
        [`../gift/${smokehouse}`]: example(smokehouse),
        [`../gift/${seasons}`]: example(seasons),
      },
    });
    const prompt = bench.page.locator('.quick-input-widget');
    const ok = () => prompt.getByRole('button', { name: 'OK' }).click();
    const copy = async (heading) => {
      await bench.table().getByRole('heading', { name: heading }).waitFor();
      await bench.table().getByRole('link', { name: 'Copy Beside the Saga' }).click();
    };
    const givePath = async (title, path) => {
      const heading = prompt.getByText(title, { exact: true }).and(prompt.locator('.quick-input-title'));
      await heading.waitFor();
      await prompt.locator('.label-name').first().waitFor();
      await prompt.locator('.quick-input-box input').fill(join(bench.folder, path));
      // The dialog ignores Enter while it lists a folder.
      await bench.until(async () => {
        await prompt
          .locator('.quick-input-box input')
          .press('Enter', { timeout: 1000 })
          .catch(() => undefined);
        await heading.waitFor({ state: 'hidden', timeout: 3000 });
        return true;
      }, `"${title}" to close`);
    };

    await bench.openFile(saga);
    await bench.command('Choose Bundles');
    for (const hasText of ['The Open Door', 'A file from elsewhere'])
      await prompt.locator('.label-name', { hasText }).click();
    await ok();
    await copy('Good Neighbors');
    await givePath('Choose a Bundle', `../gift/${smokehouse}`);
    await copy('Hang food in the smoke');
    await bench.pick('From this game on');
    await bench.until(() => bench.read(saga).includes(smokehouse), 'the bundles under "uses"');
    for (const title of ['The Smokehouse', 'Seasons and Stores']) await button(bench, title).waitFor();
    assert.equal(bench.read(door), example(door));
    assert.ok(bench.read(saga).includes(door) && !existsSync(join(bench.folder, seasons)));

    await bench.openFile(smokehouse);
    await bench.command('Pack Bundle');
    await givePath('Pack Bundle', 'again.fifth-bundle.yaml');
    await bench.until(() => bench.read('again.fifth-bundle.yaml') === bench.read(smokehouse), 'the pack');
    await bench.command('Export Bundle Rules');
    await givePath('Export Bundle Rules', 'rules.html');
    await bench.until(() => bench.read('rules.html').includes('Bring in a harvest'), 'the page of rules');
  });
});
