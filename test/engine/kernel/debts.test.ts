import assert from 'node:assert/strict';
import { debtsOf } from '../../../src/engine/kernel/debts';
import { play, refuses, saltmarsh, setup } from '../../play';

const owed = ({ position: { table, book } }) =>
  debtsOf(table, book.bundles).map(({ who, settledBy }) => `${who.join(' or ')}: ${settledBy.join(', ')}`);
const atHome = play(saltmarsh(), [...setup, 'encounter: Reed']);

describe('who owes what', () => {
  it('lists open challenges, oldest first, until they are met', () => {
    const challenged = play(atHome, ['difficult', 'dangerous', 'very: dangerous']);
    assert.deepEqual(owed(challenged), ['Reed: pay, relent', 'Reed: pay, scar', 'Reed: pay, scar, gamble']);
    refuses(challenged, ['say: Wait.', 'close'], /A difficulty is still open. Reed spends awareness or relents/);
    assert.deepEqual(owed(play(challenged, ['pay: Reed', 'scar: Reed', 'pay: Heron', 'close'])), []);
  });

  it("has the Other's player owe a setback, and no phrase said meanwhile", () => {
    const missed = play(atHome, ['{other: A gull, played-by: East}', '{appeal: heart, drew: spades}']);
    assert.deepEqual(owed(missed), ['East: setback']);
    refuses(missed, ['difficult'], /not settled yet. The appeal missed, so East chooses a setback/);
  });

  it("lists a bundle's debts with the rest", () => {
    const sheets = saltmarsh(({ family }) => void (family.bundles = ['journey']));
    const onTheRoad = play(sheets, [...setup, '{journey: Farland, days: 4}', 'encounter: Reed']);
    assert.deepEqual(owed(play(onTheRoad, ['travel: 2C', 'difficult'])), ['Reed: pay, relent', 'Reed: travel, rest']);
    refuses(onTheRoad, ['other: A gull'], /Something else comes first. Reed travels on/);
    assert.deepEqual(owed(play(onTheRoad, ['travel: 2H'])), []);
  });
});
