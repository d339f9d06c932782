import assert from 'node:assert/strict';
import { whaleRoad } from '../play';
import { button, savedState, writing } from './actions';
import { openTable, saga } from './open-table';
import { playedOn, players, sixPlayers } from './six-players';

const empty = 'fifth: 1\ntitle: The Long Table\nseed: six\n';
const viewport = { width: 930, height: 606 };
const underWay = playedOn(sixPlayers, { game: 'First' });

const playersOf = (bench) => [...bench.read().matchAll(/player: (.*)/g)].map(([, name]) => name);

async function open(bench, name) {
  await button(bench, name).click();
  await bench.page.getByRole('dialog').waitFor();
}

describe('starting at the table', () => {
  it('takes several names in one box, and starts only on Enter in an empty one', async () => {
    const bench = await openTable(empty, { viewport });
    const { keyboard } = bench.page;
    await open(bench, /^Quick start/);
    await keyboard.type('Ana\nBen, Sandy and Cy\n');
    assert.equal(bench.read(), empty);
    await writing(bench, saga, () => keyboard.press('Enter'));
    assert.deepEqual(playersOf(bench), ['Ana', 'Ben', 'Sandy', 'Cy']);
  });

  it('takes pasted lines as one name each', async () => {
    const bench = await openTable(empty, { viewport });
    const { page } = bench;
    await page.getByRole('textbox', { name: 'Tell the story' }).click();
    await page.keyboard.insertText('Ana Maria\nBen\nCy');
    for (const key of ['a', 'x']) await page.keyboard.press(`ControlOrMeta+${key}`);
    await open(bench, /^Quick start/);
    await page.keyboard.press('ControlOrMeta+v');
    await writing(bench, saga, () => page.keyboard.press('Enter'));
    assert.deepEqual(playersOf(bench), ['Ana Maria', 'Ben', 'Cy']);
  });

  it("speaks of a stranger in the stranger's own pronouns", async () => {
    const meeting = whaleRoad.slice(0, whaleRoad.indexOf('      - other:'));
    const bench = await openTable(playedOn(meeting, { other: 'an old stag', pronouns: 'he/him' }), { viewport });
    await button(bench, 'Hold to peek at his need').waitFor();
    await writing(bench, saga, () => button(bench, /I appeal to his heart/).click());
    await bench.page
      .locator('.rail')
      .getByText(/I appeal to his heart/)
      .first()
      .waitFor();
  });

  it('leads through a new character, warns of a card that is taken, and removes her again', async () => {
    const bench = await openTable(sixPlayers, { viewport });
    const { page } = bench;
    await button(bench, 'Characters').click();
    await open(bench, /^Create a character/);
    const form = page.getByRole('dialog');
    await page.keyboard.type(' \n');
    await form.getByText('Fill in “Name” first.').waitFor();
    await page.keyboard.type('Tansy\nGus\nthey/them\n');
    await page.locator('select:focus').selectOption('JH');
    await form.getByText('This card already stands for Wren.').waitFor();
    assert.equal(bench.read(), sixPlayers);
    await writing(bench, saga, () => button(bench, 'Done').click());
    assert.match(bench.read(), /Tansy:\s+player: Gus\s+pronouns: they\/them/);

    await button(bench, 'Tansy').click();
    await open(bench, 'Remove Tansy');
    await writing(bench, saga, () => button(bench, 'Remove').click());
    assert.equal(bench.read(), sixPlayers);
  });

  it('keeps what play or another sheet depends on, and says why', async () => {
    const bench = await openTable(whaleRoad, { viewport });
    await button(bench, 'Characters').click();
    await button(bench, /^Remove Reed/).click();
    await bench.page.getByText('Reed is part of a game that has been played').first().waitFor();
    bench.write(saga, sixPlayers);
    await button(bench, 'Family').click();
    await button(bench, 'Remove Seed Debt').click();
    await bench.page.getByText('Seed Debt is named on the sheet of Pike.').first().waitFor();
    await open(bench, 'Remove Cut and Choose');
    await writing(bench, saga, () => button(bench, 'Remove').click());
    assert.doesNotMatch(bench.read(), /Cut and Choose/);
  });

  it('changes a custom from now on, and forgets the values of a cancelled change', async () => {
    const bench = await openTable(underWay, { viewport });
    const { page } = bench;
    await button(bench, 'Family').click();
    const [custom, form] = [page.getByRole('region', { name: 'The Long Whistle' }), page.getByRole('dialog')];
    const change = () => custom.getByRole('button', { name: 'Change it from now on' }).click();
    await change();
    await form.getByLabel('Why').waitFor();
    await page.keyboard.type('We forgot.');
    await form.getByLabel('Ancestor').fill('Nobody');
    await page.keyboard.press('Escape');
    await change();
    assert.equal(await form.getByLabel('Ancestor').inputValue(), 'Marmot');
    assert.equal(await form.getByLabel('Why').inputValue(), 'We forgot.');
    await form.getByLabel('What the family does').fill('We drum instead.');
    await writing(bench, saga, () => button(bench, 'Done').click());
    assert.match(bench.read(), /adjust: The Long Whistle\s+practice: We drum instead.\s+reason: We forgot./);
    await custom.getByText('We drum instead.').first().waitFor();

    await custom.getByLabel(/^Value/).selectOption('purity');
    await writing(bench, saga, () => button(bench, 'Change It from Now On').click());
    assert.match(bench.read(), /adjust: The Long Whistle\s+value: purity/);
    savedState(bench, saga);
  });

  it('fits each step of creation on the screen, and names the player who is up', async () => {
    let text = playedOn(empty, { settle: 'neither', family: 'Hazel Ridge', players });
    const steps = [[empty, 'Everyone', 'Four hundred years']];
    for (const [era, card] of ['6D', '5H', '4H', '8C'].entries()) {
      const note = (up, words) => era % 3 === 0 && steps.push([text, up, words]);
      text = playedOn(text, { push: 'hold' });
      note('Benedikt', 'pushes the marker or leaves it');
      text = playedOn(text, ...players.slice(1).map(() => ({ push: 'hold' })));
      text = playedOn(text, { adopt: `The Spare Bowl ${era}`, value: 'compassion' });
      note('Everyone', 'second custom');
      text = playedOn(text, { adopt: `The Long Whistle ${era}`, value: 'loyalty' }, { explore: card });
      note('Everyone', 'Discover the name');
      text = playedOn(text, { discover: `Where the Deer Kneel ${era}` });
    }
    steps.push([text, 'Ana', 'Each player creates'], [sixPlayers, 'Everyone', 'start the first game']);
    const bench = await openTable(empty, { viewport });
    const play = bench.page.locator('.play');
    for (const [state, up, words] of steps) {
      bench.write(saga, state);
      await play.getByText(words).first().waitFor();
      assert.equal(await play.locator('.up').innerText(), up);
      assert.equal(await play.evaluate((part) => part.scrollHeight - part.clientHeight), 0, words);
    }
  });
});
