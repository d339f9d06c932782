import assert from 'node:assert/strict';
import fc from 'fast-check';
import { filled, holds, numberOf, valueOf } from '../../../../src/engine/fifth-world/homebrew/evaluate';
import { formulaOf } from '../../../../src/engine/fifth-world/homebrew/formula';
import { contextsOf } from '../../../../src/engine/fifth-world/homebrew/context';
import { cardsMeant, deckOf } from '../../../../src/engine/fifth-world/homebrew/tables';
import { play, setup } from '../../../play';
import { seasons, using } from './brewing';

describe('a formula', () => {
  const { book, table } = play(using(seasons), [...setup, 'encounter: Reed', '{other: A seal, form: Animal}']).position;
  const scope = {
    context: contextsOf(book.bundles).at(-1),
    table,
    facts: { knownWell: true, labor: { clubs: 4 }, place: '8C' },
  };

  it('counts, with the usual order of operations, and takes a list as its length', () => {
    const sums = [
      '1 + 2 * 3',
      '(1 + 2) * 3',
      '5 - 2 - 1',
      '-2 + stores',
      'places - players',
      'Narluga',
      '"Heron" + 1',
      'main.age',
    ];
    assert.deepEqual(
      sums.map((text) => numberOf(scope, text)),
      [7, 9, 2, 0, 1, 0, 1, 2],
    );
  });

  it('reads tracks, facts and measures, and words after "is"', () => {
    const truths = [
      ...[
        'season is spring',
        'season != winter',
        'seasons/stores = 2',
        'years/stores is 2',
        'main.fatigue is 0',
        'known-well',
      ],
      ...[
        'labor.clubs >= 4',
        'place.set is sacred',
        'place.colour is black',
        'encounter.form is animal',
        'needs.diamonds is 1',
      ],
      ...[
        'Heron in present',
        'Narluga not in present',
        'present in cast',
        '"the open fire" in customs',
        'not stores > 2 or false',
      ],
    ];
    const falsehoods = [
      'nonsense',
      'cast in present',
      'labor.hearts',
      'constructor',
      'labor.constructor',
      '__proto__.x',
      'stores >',
      'season is 0',
    ];
    assert.deepEqual(
      truths.filter((text) => !holds(scope, text)),
      [],
    );
    assert.deepEqual(
      falsehoods.filter((text) => holds(scope, text)),
      [],
    );
  });

  it('fills a text, and lets plain words stand for themselves', () => {
    assert.equal(
      filled(scope, '{present} reach {place} in {season}.'),
      'Reed and Heron reach the Heart of the Wild in spring.',
    );
    assert.deepEqual(
      ['winter', 'The Open Fire', 'stores + 1'].map((text) => valueOf(scope, text)),
      ['winter', 'The Open Fire', 3],
    );
  });

  it('says where it is at fault, and keeps to its limits', () => {
    const faults = [
      'stores >= ',
      '(1 + 2',
      'season is high summer',
      `${'('.repeat(13)}1${')'.repeat(13)}`,
      '1 + '.repeat(101),
    ].map(formulaOf);
    assert.deepEqual(
      faults.map(({ at }) => at),
      [10, 0, 15, 13, 0],
    );
    assert.match(
      faults.map(({ why }) => why).join(),
      /stops short.*never closed.*in quotes.*12 levels.*400 characters/,
    );
  });

  it('never throws', () => {
    const word = fc.oneof(
      fc.constantFrom(...'( ) not and is in - * >= " cast main.at stores 7 labor'.split(' ')),
      fc.string(),
    );
    fc.assert(
      fc.property(fc.array(word), (words) => typeof holds(scope, words.join(' ')) === 'boolean'),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe("a table's row", () => {
  it('names cards, runs, ranks, suits and colours', () => {
    const meant = (deck, typed) => cardsMeant(typed, deckOf({ deck, rows: [] })).join(' ');
    assert.deepEqual(
      ['7♦', '2D-4D', 'kings', '9-10', 'joker', 'else', 'seventy'].map((typed) => meant('full', typed)),
      ['7D', '2D 3D 4D', 'KC KH KD KS', '9C 10C 9H 10H 9D 10D 9S 10S', 'red joker black joker', '', ''],
    );
    assert.deepEqual(
      [meant('needs', 'red'), meant('needs', 'AS'), meant('persons', 'Hearts')],
      ['hearts diamonds', 'spades', 'JH KH QH'],
    );
  });
});
