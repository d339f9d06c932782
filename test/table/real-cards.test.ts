import assert from 'node:assert/strict';
import { sample, whaleRoad } from '../play';
import { button, writing } from './actions';
import { openTable, saga } from './open-table';

describe('a form at the table', function () {
  this.timeout(600_000);

  it('takes a real card typed as "2s"', async () => {
    const setup = whaleRoad.slice(0, whaleRoad.indexOf('      - draw: 7D'));
    const bench = await openTable(setup, { physicalDeck: true });
    await bench.table().locator('button[data-verb="draw"]').first().click();
    await bench.table().getByRole('dialog').waitFor();
    await bench.page.keyboard.type('2s');
    await writing(bench, saga, () => bench.page.keyboard.press('Enter'));
    assert.equal(bench.read(saga), `${setup}      - draw: 2S\n`);
  });

  it('asks for real cards that only an answer calls for', async () => {
    const meeting = whaleRoad.slice(0, whaleRoad.indexOf('      - other:'));
    const knowing = meeting
      .replace('family:\n', 'family:\n  bundles: [knowledge]\n')
      .replace(
        '  Narluga:\n',
        '    knowledge:\n      Old Tusk: { clubs: [a], hearts: [b], diamonds: [c], spades: [d] }\n  Narluga:\n',
      );
    const bench = await openTable(knowing, { physicalDeck: true });
    const dialog = bench.table().getByRole('dialog');
    await button(bench, 'Choices for: Meet someone or something else').click();
    await dialog.getByLabel('Who the Other is').fill('old tusk');
    await button(bench, 'Done').click();
    await dialog.getByRole('checkbox', { name: 'spades' }).check();
    await writing(bench, saga, () => button(bench, 'Done').click());
    assert.match(bench.read(saga), /- other: old tusk\n +ruled-out: \[spades\]\n$/);
  });

  it('takes no HP for a harm that names none', async () => {
    const bench = await openTable(sample('salt-debt.fifth.yaml'));
    await button(bench, 'Harm the Creditor').click();
    await bench.table().getByLabel('Its leader goes down').check();
    await writing(bench, saga, () => button(bench, 'Done').click());
    assert.match(bench.read(saga), /- harm: the Creditor\n +leader: true\n$/);
  });
});
