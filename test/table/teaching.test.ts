import assert from 'node:assert/strict';
import { SagaFile } from '../../src/document/saga-file';
import { tableView } from '../../src/views/table-view';
import { button, diving, violations } from './actions';
import { openTable, saga } from './open-table';
import { playedOn, sixPlayers } from './six-players';

const viewport = { width: 930, height: 606 };
const panel = (bench, name) => bench.page.getByRole('region', { name, exact: true });
const playOf = (text) => tableView(SagaFile.read(text), { focus: { page: 'table' }, physicalDeck: false }).play;
const panelOf = (text, kind) => playOf(text).panels.find((each) => each.kind === kind);

describe('learning the game', () => {
  it('cues each role in a first game, until it is dismissed, and comes back from the Guide', async () => {
    const bench = await openTable(diving, { viewport });
    assert.match(await panel(bench, 'Coach').innerText(), /Main character \(East\)[^]*The Other[^]*The audience/);
    assert.deepEqual(await violations(bench), []);
    await button(bench, 'Dismiss the coach').click();
    await bench.page.evaluate('sessionStorage.clear()');
    await bench.page.reload();
    await button(bench, 'Our limits').waitFor();
    await button(bench, 'Coach').waitFor({ state: 'detached' });
    await button(bench, 'Guide').click();
    await button(bench, 'Show the coach at the table').click();
    await panel(bench, 'Coach').waitFor();
    assert.equal(bench.read(), diving);
  });

  it('changes its cue with the moment', () => {
    assert.equal(panelOf(diving, 'coach').moment, 'Play the scene');
    assert.equal(panelOf(playedOn(diving, { dangerous: '' }), 'coach').moment, 'It will cost something');
    assert.equal(panelOf(playedOn(diving, { close: '' }), 'coach').moment, 'Move on');
  });

  it('says what each value means, and suggests names, for a new character', () => {
    const { questions } = playOf(sixPlayers).offers.find(({ verb }) => verb === 'character');
    const optionsOf = (key) => questions.find((question) => question.key === key).options;
    assert.match(optionsOf('value').find(({ value }) => value === 'honor').hint, /respect/);
    assert.ok(optionsOf('character').some(({ value }) => value === 'Wades Ahead'));
  });

  it("shows the note of the Other's need only to whoever peeks, and forgets it after the encounter", async () => {
    const bench = await openTable(diving, { viewport });
    const { page } = bench;
    await button(bench, 'Note the need in private').click();
    await page.keyboard.type('her lost calf\n');
    await page.locator('.need-note').waitFor({ state: 'detached' });
    assert.doesNotMatch(await page.content(), /lost calf/);
    assert.doesNotMatch(JSON.stringify(bench.room.host.drafts.get()), /lost calf/);
    assert.equal(bench.read(), diving);
    await button(bench, /^Hold to peek/).hover();
    await page.mouse.down();
    await page.getByText('her lost calf').waitFor();
    await page.mouse.up();
    bench.write(saga, playedOn(diving, { close: '' }));
    await bench.until(async () => !/lost calf/.test(await page.evaluate('sessionStorage.state')), 'the note to go');
  });
});

describe("the group's limits", () => {
  it('are asked for before the first game, and kept in the saga', async () => {
    const bench = await openTable(sixPlayers, { viewport });
    const listed = () => panelOf(bench.read(), 'limits').lists.map(({ items }) => items.map(({ text }) => text));
    await bench.page.getByRole('textbox', { name: /^Leave out/ }).click();
    await bench.page.keyboard.type('spiders\ndrowning: any\n');
    await bench.page.getByRole('textbox', { name: /^Keep off-screen/ }).click();
    await bench.page.keyboard.type('birth\n');
    await button(bench, 'Take birth off the list').waitFor();
    assert.deepEqual(listed(), [['spiders', 'drowning: any'], ['birth']]);
    await button(bench, 'Take spiders off the list').click();
    await button(bench, 'Take spiders off the list').waitFor({ state: 'detached' });
    assert.deepEqual(listed(), [['drowning: any'], ['birth']]);
    assert.deepEqual(SagaFile.read(bench.read()).findings, []);
  });

  for (const rules of ['fifth-world', 'wanderer', 'drifter']) {
    it(`are read in ${rules}, where an older note under the same word is no error`, () => {
      const text = `fifth: 1\nrules: ${rules}\nseed: s\nleave-out: [spiders]\noff-screen:\n  ask: Ana\n`;
      assert.deepEqual(panelOf(text, 'limits').lists[0].items, [{ text: 'spiders', index: 0 }]);
      assert.deepEqual(
        SagaFile.read(text).problems.map(({ severity }) => severity),
        ['warning'],
      );
    });
  }
});
