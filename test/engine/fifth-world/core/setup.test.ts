import assert from 'node:assert/strict';
import { personsDeck } from '../../../../src/engine/fifth-world/book/persons';
import { placeCards } from '../../../../src/engine/fifth-world/book/places';
import { unseenPersons } from '../../../../src/engine/fifth-world/core/row';
import { whoseTurn } from '../../../../src/engine/fifth-world/core/turns';
import { play, refuses, saltmarsh, setup } from '../../../play';

const started = play(saltmarsh(), setup.slice(0, 1));
const withSheet = (name, changes) =>
  saltmarsh((sheets) => void (sheets.characters[name] = { ...sheets.characters[name], ...changes }));

describe('the decks', () => {
  it('hold 14 persons, and 36 places in 12 sets with their own prompts', () => {
    const places = [...placeCards.values()];
    const distinct = (key) => new Set(places.map((place) => place[key])).size;
    assert.deepEqual(
      [personsDeck.length, ...['descriptor', 'opening', 'question', 'set', 'gathering'].map(distinct)],
      [14, 36, 36, 36, 12, 12],
    );
    assert.equal(placeCards.get('7D').gathering, 'Eat or drink');
  });
});

describe('setup', () => {
  it('lays the table of the example on p. 30', () => {
    const { table, sheet } = play(saltmarsh(), setup);
    assert.deepEqual(
      table.row.map(({ place, awareness, faceDown }) => [place, awareness, faceDown]),
      ['home', '5C', '3S', '7D'].map((place) => [place, 1, true]),
    );
    assert.deepEqual(
      table.cast.map((name) => [sheet(name).card, sheet(name).at, sheet(name).awareness]),
      [
        ['JH', 'home', 5],
        ['red joker', '3S', 5],
        ['KC', 'home', 5],
      ],
    );
    assert.equal(unseenPersons(table).length, 11);
    assert.equal(table.phase, 'between');
  });

  it('draws the same card for the same move, and never one in the row', () => {
    const rowAfter = () => play(started, ['draw', 'draw', 'draw']).table.row.map(({ place }) => place);
    assert.deepEqual(rowAfter(), rowAfter());
    assert.equal(new Set(rowAfter()).size, 4);
    refuses(started, ['draw: 5C', 'draw: five of clubs'], /The row already has/);
  });

  it('calls only a place whose true name is known', () => {
    assert.equal(play(started, ['call: far-spout']).table.row[1].place, '9H');
    refuses(started, ['call: the Shrine'], /does not know the true name/);
  });

  it('takes its steps in order', () => {
    refuses(started, ['need'], /lacks 3 places.*Reed draws/);
    refuses(started, ['draw', 'draw', 'draw', 'draw'], /already drawn/);
    refuses(started, [...setup.slice(1, 4), '{begin: Reed, at: home}'], /need is not drawn/);
    refuses(started, [...setup.slice(1, 5), '{begin: Reed, at: 2C}'], /The row does not have/);
    refuses(started, [...setup.slice(1, 6), '{begin: Reed, at: 5C}'], /already begun/);
  });

  it('starts with the youngest, settles a tie by card, and lets the table choose', () => {
    assert.equal(whoseTurn(play(saltmarsh(), setup).table), 'Reed');
    assert.equal(whoseTurn(play(withSheet('Heron', { age: 1 }), setup).table), 'Heron');
    assert.equal(whoseTurn(play(withSheet('Heron', { age: 2, card: 'JC' }), setup).table), 'Heron');
    assert.equal(whoseTurn(play(saltmarsh(), [...setup, 'first: Narluga', 'pass']).table), 'Heron');
    refuses(saltmarsh(), [...setup, 'pass', 'first: Heron'], /before the first turn/);
  });

  it('refuses two of one card in a cast', () => {
    refuses(withSheet('Heron', { card: 'JH' }), setup.slice(0, 1), /both hold the jack of hearts/);
  });
});

describe('a next game', () => {
  const sheets = withSheet('Otter', { player: 'North', card: 'QH', age: 5, scars: 2 });
  const first = play(sheets, [
    ...setup,
    'encounter: Reed',
    '{ask: What pains you?, custom: The Open Fire}',
    'dangerous',
    'scar: Reed',
    'close',
    'stay',
    'adjourn',
    'end',
  ]);

  it('starts everyone full, and carries scars, marks and needs', () => {
    const { table, sheet } = play(first, ['game']);
    assert.deepEqual([table.game, sheet('Reed').awareness, sheet('Reed').scars, table.row.length], [2, 4, 1, 1]);
    assert.equal(table.family.customs.get('The Open Fire').marked, true);
    assert.equal(table.family.needs[0].text, 'The herring never came.');
  });

  it('heals one scar of a character who rests while her player reprises another', () => {
    assert.equal(play(first, ['game', 'heal: Otter']).sheet('Otter').scars, 1);
    refuses(first, ['game', 'heal: Otter', 'heal: Otter'], /already healed/);
    refuses(first, ['game', 'heal: Reed'], /sits it out/);
    refuses(first, ['{game: Two, cast: [Heron]}', 'heal: Otter'], /reprises/);
    refuses(first, ['{game: Two, cast: [Otter]}', 'heal: Reed'], /reprises/);
    refuses(first, ['{adjust: Otter, scars: 5}', 'game', 'heal: Otter'], /cannot heal/);
  });

  it('waits for the last one to end', () => {
    refuses(started, ['game'], /not over/);
  });
});
