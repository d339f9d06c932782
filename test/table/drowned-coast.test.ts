import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { until } from '../../scripts/until';
import { handoutsOf } from '../../src/book/handouts/page';
import { changeUses } from '../../src/document/bundles/change-uses';
import { folderWith } from '../cli/fifth';
import { example, sagaOf } from '../document/bundles/loading';
import { serve } from '../server/serving';
import { button, violations, writing } from './actions';
import { openTable, saga } from './open-table';
import { seatedAt } from './phones';

const name = 'drowned-coast.fifth-bundle.yaml';
const files = { [name]: example(name) };

const atTheKelp = `fifth: 1
title: Spring Tides
seed: neap
uses: [${name}]
characters:
  Tern: { player: Ana, card: JH, age: 2, value: hospitality }
  Cockle: { player: Ben, card: KH, age: 5 }
games:
  - title: Low Water
    cast: [Tern, Cockle]
    play:
      - draw: 7D
      - draw: 5H
      - need: hearts
      - { begin: Tern, at: 7D }
      - { begin: Cockle, at: 7D }
      - encounter: Tern
      - other: A seal
`;

describe('The Drowned Coast', () => {
  it('is chosen at an empty table, and Quick start then gives its family', async () => {
    const chooseBundles = () => bench.room.write((file) => changeUses(file, -1, { adopt: [name] }));
    const bench = await openTable('fifth: 1\ntitle: Spring Tides\nseed: neap\n', { files, host: { chooseBundles } });
    await writing(bench, saga, () => button(bench, 'Choose a playset').click());
    await bench.page.getByText('Quick start gives you the Stiltwater family').waitFor();
    await button(bench, /^Quick start/).click();
    await bench.page.getByRole('dialog').waitFor();
    await bench.page.keyboard.type('Ana, Ben\n');
    await writing(bench, saga, () => bench.page.keyboard.press('Enter'));
    const { findings, position } = sagaOf(bench.read(), files);
    assert.deepEqual(findings, []);
    assert.deepEqual([...position.table.characters.keys()], ['Tern', 'Cockle']);
    assert.match(bench.read(), /The Ladder Down:\n +value: hospitality/);
  });

  it('is played at the table with real cards, until the tide drives everyone home', async () => {
    const bench = await openTable(atTheKelp, { files, physicalDeck: true });
    await button(bench, /^The Drowned Coast/).click();
    await button(bench, /^Comb the tide line/).click();
    await bench.page.getByRole('dialog').waitFor();
    await bench.page
      .getByRole('dialog')
      .getByLabel(/^Draw a need card twice/)
      .selectOption({ label: 'diamonds, spades: a ring of keys' });
    await writing(bench, saga, () => button(bench, 'Done').click());
    assert.match(bench.read(), /- drowned-coast\/comb:\n(.*\n)* +drew: a ring of keys/);

    await writing(bench, saga, () =>
      bench.write(saga, `${bench.read()}      - drowned-coast/adjust: tide\n        to: high\n`),
    );
    await writing(bench, saga, () => button(bench, /The tide found us at the Kelp Bed.*Close$/).click());
    assert.equal(await button(bench, /^Stay at/).count(), 0);
    await writing(bench, saga, () => button(bench, /^Go home/).click());
    await button(bench, /^Cockle: “The tide found us at home/).waitFor();
    assert.deepEqual(await violations(bench), []);
  });

  it('is played from seats, and shows in the log, the lore and the handouts', async () => {
    const server = await serve(`${atTheKelp}      - { appeal: heart, drew: spades }\n`, { files });
    const holds = (pattern) => until(() => pattern.test(server.read()), `${pattern} in the file`);
    const [ana, ben] = await Promise.all(['Ana', 'Ben'].map((player) => seatedAt(server.links.join, player)));
    await ben.button(/^Swamped/).waitFor();
    await ben.tap(/^Swamped/);
    await holds(/- setback: swamped/);
    await ana.shows('Tern must go home after this encounter.');
    await ana.tap(/^Comb the tide line/);
    await holds(/drew: (an?|the) /);
    await ana.tap(/Close$/);
    await ana.tap(/^Go home/);
    await holds(/- move: home/);

    const drew = /drew: ((?:an?|the) .*)/.exec(server.read())[1];
    const file = sagaOf(server.read(), files);
    assert.deepEqual(file.findings, []);
    const { fifth, read, folder } = folderWith({ ...files, [saga]: server.read() });
    fifth('log', saga, '--out', 'logs');
    const log = read(
      join(
        'logs',
        readdirSync(join(folder, 'logs')).find((each) => each.startsWith('01')),
      ),
    );
    for (const words of ['The tide found us at the Kelp Bed', 'The water rises around Tern', drew.slice(1)])
      assert.ok(log.includes(words), words);
    const names = fifth('lore', saga, '--json').stdout;
    for (const words of [`The tide left ${drew}`, 'What Tern left behind at the Kelp Bed'])
      assert.ok(names.includes(words), words);
    const { html } = handoutsOf(file);
    for (const words of ['Kelp Bed', 'Pilot', 'What do you need before you can rest?', 'Swamped', 'a ring of keys'])
      assert.ok(html.includes(words), words);
  });
});
