import assert from 'node:assert/strict';
import { familyTree } from '../../../../src/engine/fifth-world/creation/family-tree';
import { promptingSide, stageOf } from '../../../../src/engine/fifth-world/creation/history';
import { play, refuses, saltmarsh, setup } from '../../../play';

const empty = { fifth: 1, title: 'Ours', seed: 'ours' };
const settled = (where) => play(empty, [`{settle: ${where}, family: Ford, players: [Ann, Bo]}`]);
const customs = (era) =>
  ['A', 'B'].map((letter) => `{adopt: ${letter}${era}, value: honor, ancestor: Old ${letter}, text: We do.}`);
const era = (number) => [
  'push: hold',
  'push: hold',
  ...customs(number),
  'explore',
  `{discover: Place ${number}, ancestor: Elder}`,
];

describe("the family's history", () => {
  it('starts the marker by where you live', () => {
    assert.deepEqual(
      ['urban', 'neither', 'rural'].map((where) => settled(where).table.creation.marker),
      [-1, 0, 1],
    );
  });

  it('takes one push with a new reason from each player, within the spectrum', () => {
    const once = play(settled('rural'), ['{push: right, by: Bo, reason: A commune.}']);
    refuses(once, ['{push: left, by: Bo}'], /It is for Ann/);
    refuses(once, ['{push: left, reason: a commune.}'], /Find a new one/);
    refuses(once, [customs(1)[0]], /Ann pushes/);
    refuses(once, ['push: right', ...era(1).slice(2), 'push: right'], /end of the spectrum/);
  });

  it('gives both prompts in the middle three spaces, and one of them twice outside', () => {
    const prompts = (where, pushes) =>
      [0, 1].map((made) => promptingSide(play(settled(where), [...pushes, ...customs(1).slice(0, made)]).table).name);
    assert.deepEqual(prompts('rural', ['push: hold', 'push: hold']), ['Survive', 'Pioneer']);
    assert.deepEqual(prompts('rural', ['push: right', 'push: hold']), ['Pioneer', 'Pioneer']);
    assert.deepEqual(prompts('urban', ['push: left', 'push: left']), ['Survive', 'Survive']);
  });

  it('draws another place when no name comes', () => {
    const drawn = play(settled('urban'), era(1).slice(0, 5));
    const { table } = play(drawn, ['explore', 'discover: Here']);
    assert.equal(table.family.places.size, 1);
    assert.ok(!table.family.places.has(drawn.table.creation.place));
  });

  it('ends with eight customs and four places on the sheet, the marker carried throughout', () => {
    const { table, saga, problems } = play(play(settled('urban'), [1, 2, 3, 4].flatMap(era)));
    assert.deepEqual([stageOf(table), table.creation.marker, problems], ['told', -1, []]);
    assert.deepEqual(
      Object.values(saga.family.customs).map(({ era }) => era),
      [1, 1, 2, 2, 3, 3, 4, 4],
    );
    assert.deepEqual(
      Object.values(saga.family.places).map(({ name, ancestor }) => `${name} ${ancestor}`),
      [1, 2, 3, 4].map((number) => `Place ${number} Elder`),
    );
    assert.equal(saga.family.name, 'Ford');
  });

  it('never writes over a custom', () => {
    refuses(settled('urban'), [...era(1), ...era(1).slice(0, 3)], /already has A1/);
  });
});

describe('characters', () => {
  const otter = (rest) => `{character: Otter, player: North, card: QH, age: 5, custom: Tide Court, ${rest}}`;

  it('follows the value rule', () => {
    assert.equal(play(saltmarsh(), [otter('stance: aspire')]).sheet('Otter').value, 'fairness');
    assert.equal(play(saltmarsh(), [otter('stance: subvert, value: honour')]).sheet('Otter').value, 'honor');
    refuses(saltmarsh(), [otter('stance: embody, value: honor')], /Choose fairness/);
    refuses(saltmarsh(), [otter('stance: rebel, value: fairness')], /another value/);
    refuses(saltmarsh(), [otter('stance: rebel')], /compassion, loyalty, honor or purity/);
  });

  it('never writes over a character', () => {
    refuses(saltmarsh(), ['{character: reed, card: QH, age: 1}'], /already a character called Reed/);
  });

  it('is introduced by the questions of the others', () => {
    play(saltmarsh(), ['{introduce: Reed, by: East, question: What do you regret?, answer: Nothing yet.}']);
    refuses(saltmarsh(), ['{introduce: Reed, by: North}'], /other players/);
  });

  for (const count of [1, 6]) {
    it(`gives ${count} a quick start that can be played at once`, () => {
      const { table, problems } = play(play(empty, [{ 'quick-start': [...'ABCDEF'].slice(0, count) }, 'game']));
      assert.deepEqual(
        [table.cast.length, table.family.customs.size, table.family.places.size, problems],
        [count, 8, 4, []],
      );
    });
  }

  it('takes up a paper saga in mid-life', () => {
    const paper = saltmarsh((sheets) => {
      sheets.characters.Reed.scars = 2;
      sheets.family.customs['Tide Court'].marked = true;
      sheets.family.needs = [{ suit: 'hearts', text: 'We miss her.' }];
    });
    const { table, sheet } = play(paper, ['game']);
    assert.deepEqual(
      [sheet('Reed').awareness, table.family.customs.get('Tide Court').marked, table.family.needs[0].suit],
      [3, true, 'hearts'],
    );
  });
});

describe('the family tree', () => {
  const levels = (characters) =>
    Object.fromEntries(
      familyTree(play({ ...empty, characters }).table).relatives.map(({ name, generation }) => [name, generation]),
    );

  it('puts children below parents, and partners level', () => {
    assert.deepEqual(
      levels({ Kid: { parents: ['Mum', 'Dad'] }, Mum: { parents: ['Gran'] }, Love: { partners: ['Kid'] } }),
      { Kid: 2, Mum: 1, Dad: 1, Gran: 0, Love: 2 },
    );
  });

  it('still draws sheets that make a loop', () => {
    assert.deepEqual(Object.keys(levels({ A: { parents: ['B'] }, B: { parents: ['A'] } })), ['A', 'B']);
  });
});

describe('a sheet made after the customs have changed', () => {
  const otter = '{character: Otter, player: North, card: QH, age: 5, custom: Tide Court, stance: embody}';
  const changed = play(saltmarsh(), [...setup, '{adjust: Tide Court, value: honor}', 'adjourn', 'end', otter]);

  it('is judged as of the first game that casts her, or as of now until one does', () => {
    assert.deepEqual(play(changed).problems, []);
    const { problems, sheet } = play(
      play(changed, ['{game: Two, cast: [Otter]}', '{adjust: Tide Court, value: purity}']),
    );
    assert.deepEqual([problems, sheet('Otter').value], [[], 'honor']);
  });

  it('is still wrong, at its own line, if it never fitted', () => {
    const { saga } = play(changed, ['{game: Two, cast: [Otter]}']);
    saga.characters.Otter.custom = 'Tide Curt';
    assert.deepEqual(
      play(saga).problems.map(({ path, suggestion }) => [path, suggestion]),
      [[['characters', 'Otter', 'custom'], 'Tide Court']],
    );
  });
});
