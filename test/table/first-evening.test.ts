import assert from 'node:assert/strict';
import { savedState } from './actions';
import { keysOn } from './keys';
import { openTable, saga } from './open-table';

it('goes from a new saga, through its family and characters, to its first game by keyboard alone', async () => {
  const bench = await openTable('fifth: 1\ntitle: River People\nseed: river\n');
  const { press, type, form } = keysOn(bench, saga);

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

  const { phase, customs, places, characters } = savedState(bench, saga);
    assert.deepEqual([phase, Object.keys(customs).length, Object.keys(places).length], ['setup', 8, 4]);
    assert.deepEqual(
      Object.entries(characters).map(([name, { player, stance }]) => [name, player, stance]),
      [
        ['Ash: Elder', 'Ann', 'embody'],
        ['007', 'Bo', 'rebel'],
      ],
    );
    assert.match(bench.read(saga), /settle: rural/);
});
