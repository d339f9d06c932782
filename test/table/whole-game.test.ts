import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { SagaFile } from '../../src/document/saga-file';
import { summaryOf } from '../../src/engine/kernel/saga';
import { whaleRoad } from '../play';
import { savedState } from './actions';
import { handsOn, laptop } from './hands';
import { openTable, saga } from './open-table';
import { playedOn, sixPlayers } from './six-players';

const firstNight = readFileSync('examples/first-night.fifth.yaml', 'utf8');
const opening = /It happened/;

describe('a whole game on a laptop', () => {
  it('is the Whale Road, with real cards', async () => {
    const bench = await openTable(whaleRoad.slice(0, whaleRoad.indexOf('      - begin: Reed')), {
      viewport: laptop,
      physicalDeck: true,
    });
    const { page } = bench;
    const { play, click, type, written } = handsOn(bench);
    const dialog = page.getByRole('dialog');
    const done = () => written('the form', () => click(dialog.getByRole('button', { name: 'Done' })));
    const drawing = async (move, suit) => {
      await click(move);
      await click(dialog.locator('label', { hasText: new RegExp(suit, 'i') }));
      await done();
    };
    const withCard = async (move, card) => {
      await click(move);
      await dialog.waitFor();
      const chip = dialog.locator(`label:has([value="${card}"])`);
      await ((await chip.count()) ? click(chip) : page.keyboard.type(card));
      await done();
    };
    const spot = (place) => page.locator(`[data-place="${place}"] > .thing:has(.card) > button`);
    const gather = async (name, amount, words) => {
      await click(new RegExp(`^Choices for: ${name} gathers`));
      await click(dialog.getByRole('spinbutton'));
      await page.keyboard.press('ControlOrMeta+a');
      await page.keyboard.type(amount);
      await done();
      await type(words);
    };

    for (const place of ['home', '3S', 'home']) await play(spot(place));
    await play(opening);
    await play('Meet Heron');
    await play(/^What do you wish I would do/, 'Go and ask the garden, since the sea will not answer.');
    await drawing(/appeal to .* heart/, 'diamonds');
    await play('Reed spends awareness', 'He sees that the old man is hungry, and gives up his share.');
    await play(/Close$/);
    await click(page.locator('.company label', { hasText: 'Heron' }));
    await play(spot('7D'));

    await play(opening);
    await play(page.locator('.opening button'), 'A stone road runs down the beach and on under the waves.');
    await page.getByRole('group', { name: 'This place' }).getByText('A stone road runs').waitFor();
    await withCard(/Turn up the face-down person/, 'QS');
    await type('A bowhead whale');
    await click(page.getByText('Form and player'));
    await click(page.getByLabel('Her form'));
    await page.keyboard.press('Tab');
    await page.keyboard.press('N');
    await page.getByRole('group', { name: 'The Other' }).getByText('played by North').waitFor();
    await play(/^What have I overlooked/, 'She is alone, and she has been here before.');
    await play(/^What do they think of you/, 'Her kin think she is a fool to come so near.');
    await click(page.getByText('Ask through a custom'));
    await play(/^What pains you.*The Open Fire/, 'An old iron point, deep in her side.');
    await type('Narluga dives with the spear.');
    for (const move of [/That sounds dangerous/, 'Narluga spends awareness', /very dangerous/]) await play(move);
    await drawing('Gamble on black', 'hearts');
    await play('Narluga spends awareness');
    await play('Narluga takes a scar', 'The fluke breaks three ribs.');
    for (const move of [/Close$/, /^Stay/, opening]) await play(move);

    await play(page.locator('.opening button'), 'Beans, squash and sea kale grow over the ribs of a ship.');
    await play('Meet someone or something else', 'The garden herself');
    await gather('Reed', '2', 'He eats the first pods raw.');
    for (const move of [/That sounds difficult/, 'Reed helps', /very difficult/, 'Heron spends awareness'])
      await play(move);
    await drawing(/appeal to .* mind/, 'hearts');
    for (const move of [/^Strained/, /Close$/, 'Go home', opening]) await play(move);

    await withCard(/Turn up the face-down person/, 'JC');
    await type('A hare in the kale');
    await drawing(/appeal to .* body/, 'diamonds');
    await play(/Close$/);
    await withCard('Draw a new place', '2H');

    await play(opening);
    await play('Meet someone or something else', "Narluga's own fear");
    await gather('Narluga', '3', 'Hen follows the stone road as far as one breath allows.');
    for (const move of [/Close$/, 'Go home', opening, 'Meet Narluga']) await play(move);

    const book = SagaFile.read(whaleRoad.slice(0, whaleRoad.indexOf('      - meal:')));
    const [ours, theirs] = [savedState(bench, saga), summaryOf(book.position)];
    assert.deepEqual([ours.characters, ours.table], [theirs.characters, theirs.table]);

    for (const move of [/Close$/, /^Stay/]) await play(move);
    await play('Wonder about Narluga', 'Will hen go back for the iron point?');
    await play('End the game');
    assert.equal(savedState(bench, saga).phase, 'ended');
    assert.match(bench.read(), /- wonder: Will hen go back for the iron point\?/);
  });

  it('is played by six, who drag, turn up cards and take tokens', async () => {
    const bench = await openTable(playedOn(sixPlayers, { game: '', rounds: 1 }), { viewport: laptop });
    const { page } = bench;
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    const { play, drag } = handsOn(bench);
    const spots = page.locator('.spot > .thing:has(.card) > button');
    await play('Draw a place');
    while (await page.locator('[data-verb=draw]').count()) await play('Draw a place');
    await play("Draw the family's need", 'The spring has failed.');
    await drag(page.getByRole('button', { name: /^Pick up/ }).last(), spots.nth(1));
    for (let place = 2; place <= 6; place++) await play(spots.nth(place));

    for (let turn = 1; turn <= 6; turn++) {
      await play(opening);
      await play(page.locator('.opening button'), `Mist lies on place ${turn}.`);
      await play(page.locator('.other .thing > button'), `Stranger ${turn}`);
      await play(page.locator('.question button').first(), `Answer ${turn}: "yes" #1`);
      await play(/That sounds difficult/);
      await play(/relents$/);
      if (turn === 1) await play(page.locator('.leaf [data-verb=gather]'), 'She drinks.');
      await play(/Close$/);
      await (turn === 1 ? drag(/^Pick up/, spots.first()) : play(turn === 2 ? 'Draw a new place' : /^Stay/));
    }
    await play('End the game');

    assert.equal(savedState(bench, saga).phase, 'ended');
    const count = (line) => bench.read().match(line)?.length;
    assert.deepEqual(
      [/- describe: Mist/g, /- other: Stranger \d\n +card:/g, /answer: "Answer \d/g, /- gather:/g, /- move: home/g].map(
        count,
      ),
      [6, 6, 6, 1, 1],
    );
  });

  it('is played by keyboard alone', async () => {
    const bench = await openTable(firstNight, { viewport: laptop });
    const { type } = handsOn(bench);
    const lines = async (...typed) => {
      for (const line of typed) await type(line);
    };
    await lines('/call deer', '/draw', '/draw', '/need', 'The spring has failed.');
    await lines('/begin wren home', '/begin alder home', '/begin moth deer');
    await lines('/enc', '/meet alder', '/ask really feel', 'Thirsty.', '/diff', '/alder helps', '/close', '/go deer');
    await lines('/enc', '/meet else', 'The well', '/close', '/stay');
    await lines('/enc', '/describe', 'From under the old school.', '/turn up', 'A doe', '/danger', '/scar');
    await lines('/close', '/draw new');
    for (let turn = 0; turn < 3; turn++) await lines('/enc', '/meet else', 'The wind', '/close', '/stay');
    await lines('/met', '/wonder wren', 'Where did she go?', '/end');

    const { phase, needs, characters } = savedState(bench, saga);
    assert.deepEqual([phase, needs, characters.Moth.scars], ['ended', [], 1]);
    for (const words of ['answer: Thirsty.', 'other: A doe', 'describe: From under', 'wonder: Where did she go?'])
      assert.ok(bench.read().includes(words), words);
  });
});
