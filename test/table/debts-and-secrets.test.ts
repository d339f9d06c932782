import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { until } from '../../scripts/until';
import { upTo } from '../branches';
import { folderWith } from '../cli/fifth';
import { example } from '../document/bundles/loading';
import { serve } from '../server/serving';
import { button, violations } from './actions';
import { openTable, saga } from './open-table';
import { seatedAt } from './phones';

const bundle = 'debts-and-secrets.fifth-bundle.yaml';
const files = { [bundle]: example(bundle) };
const meeting = upTo('- say: Narluga dives').replace('\nfamily:', `\nuses: [${bundle}]\n\nfamily:`);

describe('Debts and Secrets', () => {
  it('is played at the table, and shows in the log, the lore and the handouts', async () => {
    const bench = await openTable(meeting, { files });
    const { page } = bench;
    const form = page.getByRole('dialog');
    const panel = page.getByRole('region', { name: 'Debts and Secrets', exact: true });
    const told = (words) => page.locator('.story').getByText(words).first().waitFor();
    const tab = page.getByRole('group', { name: 'Panels' }).getByRole('button', { name: 'Debts and Secrets' });
    if ((await tab.getAttribute('aria-expanded')) !== 'true') await tab.click();

    await button(bench, /^Ask a favor/).click();
    await told('Left open: The family owes a bowhead whale.');
    await button(bench, /^Keep a secret/).click();
    await form.getByText('anyone who opens the saga file can read it').waitFor();
    assert.equal(await form.getByLabel('What you are hiding').getAttribute('type'), 'password');
    await form.getByLabel('What you are hiding').click();
    await page.keyboard.type('The iron point is mine.');
    await page.keyboard.press('Enter');
    await told('Narluga has a secret');
    assert.doesNotMatch(await page.content(), /is mine/);

    await panel.getByRole('button', { name: /Hold to peek/ }).hover();
    await page.mouse.down();
    await panel.getByText('The iron point is mine.').waitFor();
    await page.mouse.up();
    await panel.getByText('The iron point is mine.').waitFor({ state: 'detached' });
    assert.deepEqual(await violations(bench), []);

    await button(bench, /^Tell a lie/).click();
    await told('Narluga lies');
    await button(bench, /^Come clean/).click();
    await told("Narluga's secret is out: “The iron point is mine.”");

    const { fifth, read, folder } = folderWith({ ...files, [saga]: bench.read() });
    fifth('log', saga, '--out', 'logs');
    const log = read(`logs/${readdirSync(join(folder, 'logs')).find((name) => name.includes('lean'))}`);
    assert.match(log, /asks a favor of[^]*has a secret[^]*comes clean[^]*The iron point is mine[^]*Settled/);
    assert.match(fifth('lore', saga, 'A bowhead whale').stdout, /We owe: 1/);
    const threads = fifth('lore', saga, '--open').stdout;
    assert.match(threads, /The family owes a bowhead whale/);
    assert.doesNotMatch(threads, /hiding/);
    fifth('print', saga, '--out', 'handouts.html');
    assert.match(read('handouts.html'), /Debts and Secrets[^]*Pledge a keepsake[^]*The neighbors come calling/);
  });

  it('is played from a seat, which alone shows her secret', async () => {
    const server = await serve(meeting, { files });
    const [east, south] = await Promise.all(['East', 'South'].map((player) => seatedAt(server.links.join, player)));
    await east.tap(/Keep a secret/);
    await east.tap(east.page.getByLabel('What you are hiding'));
    await east.page.keyboard.type('The iron point is mine.');
    await east.tap('Done');
    await south.shows(/Narluga is hiding something|Narluga has a secret/);
    for (const phone of [east, south]) await phone.tap('Debts and Secrets');
    await east.shows(/Only you see this\. The iron point is mine/);
    await south.shows('Narluga keeps a secret');
    assert.doesNotMatch(await south.page.content(), /is mine/);
    assert.equal(await south.button(/Come clean/).count(), 0);

    await east.tap(/Ask a favor/);
    await until(() => /debts\/borrow/.test(server.read()), 'the favor in the file');
    await east.tap(/Come clean/);
    await south.shows(/The iron point is mine/);
  });
});
