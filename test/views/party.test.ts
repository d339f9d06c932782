import assert from 'node:assert/strict';
import { SagaFile } from '../../src/document/saga-file';
import { editSheets } from '../../src/document/sheet-edits';
import { tableView } from '../../src/views/table-view';
import { played } from '../branches';
import { sample } from '../play';

const [lampRoad, saltDebt] = ['lamp-road', 'salt-debt'].map((name) => sample(`${name}.fifth.yaml`));
const pieceOf = (text, focus = { page: 'table' }) =>
  tableView(SagaFile.read(text), { focus, physicalDeck: false }).play.piece;
const fractions = (prospects) => prospects.map(({ ways, of }) => `${ways}/${of}`);
const fromNowOn = (text, path, value?) =>
  editSheets(SagaFile.read(text), [{ path: ['characters', ...path], value }]).fromNowOn;
const reason = 'Changed on the sheet.';

describe("Wanderer's board", () => {
  it('opens the mat of whoever is to play, with the odds of each pair of dice', () => {
    const { suggested, party } = pieceOf(lampRoad);
    assert.equal(suggested, 'Oren');
    assert.deepEqual(fractions(party[1].odds['8,4'].action), ['23/32', '9/32']);
    assert.deepEqual(fractions(party[1].odds['8,4'].reaction), ['23/32', '5/32', '1/8']);
  });

  it('shows on a sheet what is assumed, and what it has become', () => {
    const { fields } = pieceOf(lampRoad, { page: 'characters' }).sections.find(({ title }) => title === 'Approaches');
    const shown = (key) => fields.filter((field) => field.key === key).map(({ value, now }) => [value, now])[0];
    assert.deepEqual(
      [shown('battle'), shown('scramble')],
      [
        ['d4', undefined],
        ['d4', 'd6'],
      ],
    );
  });

  it('offers to make an edit of a sheet from now on', () => {
    assert.deepEqual(fromNowOn(lampRoad, ['Ilse', 'approaches', 'hunt'], 'd8'), {
      adjust: 'Ilse',
      approach: 'hunt',
      die: 'd8',
      reason,
    });
    assert.deepEqual(fromNowOn(lampRoad, ['Oren', 'skills', 'Knots']), { adjust: 'Oren', remove: 'Knots', reason });
    assert.deepEqual(fromNowOn(lampRoad, ['Oren', 'possessions', 'Tent'], 2), {
      carry: 'Oren',
      item: 'Tent',
      burden: 2,
    });
  });
});

describe("Drifter's board", () => {
  it('accounts for every outcome of each draw', () => {
    const { creatures, commune } = pieceOf(played(saltDebt, ['{commune: Korrin, drew: [KH, 2S]}']));
    for (const prospects of [creatures[0].reaction, creatures[0].morale, commune]) {
      assert.equal(
        prospects.reduce((pairs, { ways, of }) => pairs + (ways * 52 * 51) / of, 0),
        52 * 51,
      );
    }
  });

  it('gives away no card or roll that is still to come', () => {
    const views = ['a', 'b', 'c'].map((seed) =>
      JSON.stringify(
        tableView(SagaFile.read(saltDebt.replace('brine-4', seed)), { focus: { page: 'table' }, physicalDeck: false }),
        // A new drifter's stats are shown before she is written. They have luck of their own, and foretell nothing in play.
        (key, value) => (key === 'newcomer' ? undefined : value),
      ),
    );
    assert.equal(new Set(views).size, 1);
  });

  it("takes the sheet's HP as the full number, from now on too", () => {
    assert.deepEqual(fromNowOn(saltDebt, ['Korrin', 'hp'], 11), { adjust: 'Korrin', 'max-hp': 11, reason });
  });
});
