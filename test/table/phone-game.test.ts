import assert from 'node:assert/strict';
import { until } from '../../scripts/until';
import { saga, serve } from '../server/serving';
import { savedState } from './actions';
import { browse, seatedAt } from './phones';

const players = ['Ana', 'Ben', 'Cy', 'Dee', 'Eli'];
const characters = ['Ash', 'Birch', 'Cedar', 'Dock', 'Elm'];

/** Five seated phones tell their family's history, create a character each, and play one round to the end. `host` is a whole table. */
async function playFromPhones(phones, host, read) {
  const written = async (what, act, line) => {
    const count = () => read().split(line).length;
    const before = count();
    await act();
    await until(() => count() > before, `${what} to be written`);
  };
  /** She waits, as a player does, until her screen has caught up with the table. */
  let last = phones[0];
  const caughtUp = async (phone) => {
    const told = (each) => each.page.locator('.last-line').allTextContents();
    await until(async () => String(await told(phone)) === String(await told(last)), 'the phones to agree');
    last = phone;
  };
  const play = async (phone, move, line) => {
    await caughtUp(phone);
    const before = await phone.page.locator('.seat').textContent();
    await written(move, () => phone.tap(move), line);
    await until(async () => (await phone.page.locator('.seat').textContent()) !== before, 'her screen to follow');
  };
  const say = (phone, words) => written(words, () => phone.type(words), words);
  const form = async (phone, move, answers, line) => {
    await caughtUp(phone);
    await phone.tap(move);
    const dialog = phone.page.getByRole('dialog');
    for (const [label, words] of Object.entries(answers)) {
      await dialog.getByLabel(label).first().tap();
      await phone.page.keyboard.press('ControlOrMeta+a');
      await phone.page.keyboard.type(words);
    }
    await written(move, () => phone.tap('Done'), line);
    await dialog.waitFor({ state: 'detached' });
  };
  const hostsForm = async (move, label, words, line) => {
    await host.getByRole('button', { name: move }).first().click();
    const dialog = host.getByRole('dialog');
    await dialog.getByLabel(label).first().selectText();
    await dialog.getByLabel(label).first().pressSequentially(words);
    await written(move, () => dialog.getByRole('button', { name: 'Done' }).click(), line);
  };

  await hostsForm("Tell your family's history", "The family's name", 'Ford', 'settle:');
  for (const era of [1, 2, 3, 4]) {
    for (const [index, phone] of phones.entries()) {
      await phone.button(/^Leave it/).waitFor();
      assert.equal(
        await phones
          .at(index - 1)
          .button(/^Leave it/)
          .count(),
        0,
      );
      await play(phone, /^Leave it/, 'push:');
      if (index === era) await say(phone, `Floods ${era}`);
    }
    for (const [index, phone] of phones.slice(era - 1, era + 1).entries())
      await form(phone, /^What custom/, { 'A short name': `Way ${era}${index}` }, 'adopt:');
    await play(phones[era], 'Draw a place', 'explore:');
    await form(phones[era], /^Name /, { 'Its true name': `Bend ${era}` }, 'discover:');
  }
  for (const [index, phone] of phones.entries())
    await form(phone, 'Create a character', { Name: characters[index] }, `player: ${players[index]}`);

  await host.getByText('Elm').first().waitFor();
  await hostsForm('Start the first game', 'How many rounds', '1', 'rounds: 1');
  await phones[0].shows(/Game 1/);
  for (const phone of phones) await play(phone, 'Draw a place', 'draw:');
  await play(phones[0], "Draw the family's need", 'need:');
  await say(phones[0], 'The spring has failed.');
  const home = ({ page }) => page.locator('[data-place="home"] > .thing:has(.card) > button');
  for (const phone of phones) await play(phone, home(phone), 'begin:');

  for (let turn = 1; turn <= phones.length; turn++) {
    const up = async () =>
      (await Promise.all(phones.map((each) => each.button(/: “It happened/).count()))).indexOf(1) + 1;
    const index = (await until(up, 'somebody to be up')) - 1;
    const [main, other] = [phones[index], phones.at(index - 1)];
    await play(main, /: “It happened/, 'encounter:');
    await play(main, 'Meet someone or something else', '- other');
    await say(main, `Stranger ${turn}`);
    await play(other, 'I play the Other', 'played-by:');
    if (turn === 1) {
      await play(main, /^What have I overlooked/, 'ask:');
      await other.page.locator('.box.aimed').waitFor();
      await say(other, 'The tracks.');
      await play(other, /That sounds difficult/, '- difficult');
      await play(main, /spends awareness$/, 'pay:');
    }
    await play(other, /Close$/, '- close');
    await play(main, /^Stay/, '- stay');
  }
  await play(last, 'End the game', '- end');
}

it('five phones create a family and play a game to its end', async () => {
  const server = await serve('fifth: 1\ntitle: River People\nseed: river\n');
  const host = await browse(server.links.host, { viewport: { width: 1100, height: 800 } });
    const phones = [];
    for (const player of players) phones.push(await seatedAt(server.links.join, player));
    await host.button('Seats: 5').waitFor();

    await playFromPhones(phones, host.page, server.read);

    const { phase, customs, places, characters } = savedState(server, saga);
    assert.deepEqual([phase, Object.keys(customs).length, Object.keys(places).length], ['ended', 8, 4]);
    assert.deepEqual(
      Object.values(characters).map(({ player }) => player),
      players,
    );
    assert.match(server.read(), /answer: The tracks\./);
    assert.deepEqual(
      phones.flatMap(({ errors }) => errors),
      [],
    );
  });

