import assert from 'node:assert/strict';
import { openWorkbench } from '../workbench';
import { savedState } from '../../table/actions';
import { keysOn } from '../../table/keys';

const saga = 'river-people.fifth.yaml';

describe('a first evening', () => {
  it('goes from an empty folder into a game by keyboard alone', async () => {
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

    const { form, type } = keysOn(bench, saga);
    await form('Quick start', { 'Who is playing, 1': 'Ann' });
    await form('Start the first game', { 'A title': 'High Water' });
    await type('/draw');
    assert.equal(savedState(bench, saga).characters.Wren.player, 'Ann');
    await bench.page.locator('.statusbar').getByText('Game 1: High Water').waitFor();
  });
});
