import assert from 'node:assert/strict';
import { openWorkbench } from '../workbench';
import { button, savedState, writing } from '../../table/actions';

const saga = 'river-people.fifth.yaml';

describe('a first evening', () => {
  it('goes from an empty folder to the end of a game by keyboard alone', async function () {
    this.timeout(900_000);
    const bench = await openWorkbench({ folderName: 'My Sagas/é#1' });
    const { keyboard } = bench.page;
    await bench.until(async () => {
      await keyboard.press('F1');
      await keyboard.type('Fifth: New Saga');
      await bench.page
        .locator('.quick-input-list .monaco-list-row.focused', { hasText: 'Fifth: New Saga' })
        .waitFor({ timeout: 5000 });
      return true;
    });
    await keyboard.press('Enter');
    await bench.page.getByText('What is your saga called?').first().waitFor();
    await keyboard.type('River People\n');
    const whichGame = bench.page.getByPlaceholder('Which game?');
    await bench.until(
      async () => (await whichGame.isVisible()) || (await bench.page.locator('iframe.webview').count()),
    );
    if (await whichGame.isVisible()) await keyboard.press('Enter');

    const table = bench.table();
    const tabTo = async (target) => {
      await target.waitFor();
      const way = () =>
        target.evaluate((element) => {
          if (element === document.activeElement) return undefined;
          return document.activeElement.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING
            ? 'Shift+Tab'
            : 'Tab';
        });
      for (let presses = 0, key; (key = await way()); presses++) {
        assert.ok(presses < 60, `Tab never reaches ${target}`);
        await keyboard.press(key);
      }
    };
    const press = async (...names) => {
      for (const name of names) {
        await tabTo(button(bench, name));
        await writing(bench, saga, () => keyboard.press('Enter'));
      }
    };
    const type = async (...lines) => {
      for (const line of lines) await writing(bench, saga, () => keyboard.type(`${line}\n`));
    };
    /** Opens a form, and types into each field. Typing picks from a list too, and a key name is pressed. */
    const form = async (name, answers) => {
      await tabTo(button(bench, name));
      await keyboard.press('Enter');
      for (const [label, text] of Object.entries(answers)) {
        await tabTo(table.getByRole('dialog').getByLabel(label).first());
        await (text.startsWith('Arrow') ? keyboard.press(text) : keyboard.type(text));
      }
      await press('Done');
    };

    await form("Tell your family's history", {
      neither: 'ArrowLeft',
      "The family's name": 'Ford',
      'Who is playing, 1': 'Ann',
      'Who is playing, 2': 'Bo',
    });
    for (const era of [1, 2, 3, 4]) {
      await type('/leave', `Floods, ${era}`, '/push toward', `Orchards, ${era}`);
      for (const letter of 'AB')
        await form(/^What custom/, { 'A short name': `Way ${era}${letter}`, 'The ancestor': `Elder ${letter}` });
      await press('Draw a place', ...(era === 1 ? ['Draw again'] : []));
      await form(/^Name the /, { 'Its true name': `Place ${era}`, 'The ancestor': 'Wader' });
    }
    await form('Create a character', { Name: 'Ash: Elder', Pronouns: 'she/her', 'Parents, 1': 'Old Oak' });
    await form('Create a character', { Name: '007', Stance: 'rebel', 'Highest value': 'purity' });
    await form('Ask about 007', { 'A question': 'What do you regret?', answer: 'The ferry.' });
    await form('Start the first game', { 'A title': 'High Water', 'How many rounds': '1' });

    await type('/draw', '/draw', '/need', '/begin ash home', '/begin 007 home');
    await type('/enc', '/meet 007', '/danger', '/scar');
    await writing(bench, saga, () => keyboard.press('F9'));
    await type('/007 helps', '/close', '/stay');
    await type('/enc', '/turn up', '/close', '/draw new', '/end');

    const { phase, customs, places, characters } = savedState(bench, saga);
    assert.deepEqual([phase, Object.keys(customs).length, Object.keys(places).length], ['ended', 8, 4]);
    assert.deepEqual(
      Object.entries(characters).map(([name, { player, awareness, stance }]) => [name, player, awareness, stance]),
      [
        ['Ash: Elder', 'Ann', 5, 'embody'],
        ['007', 'Bo', 4, 'rebel'],
      ],
    );
    assert.match(bench.read(saga), /settle: rural/);
    await bench.page.locator('.statusbar').getByText('Game 1: High Water').waitFor();
  });
});
