import assert from 'node:assert/strict';
import { toldParts } from '../../../src/book/story';
import { Source } from '../../../src/document/source';
import { playtest } from '../../../src/engine/kernel/playtest';
import { builtIn } from '../../../src/engine/library';
import { fileOf } from '../../logs/logging';
import { play, sample } from '../../play';

const runsOf = (file, at) => toldParts(file, at).flatMap(({ blocks }) => blocks.flatMap(({ runs }) => runs));
const storyOf = (file, at = 0) =>
  runsOf(file, at)
    .map(({ text }) => text)
    .join(' ');

/** The story of these moves, in the first scene of a sample's party. */
function told(name, moves) {
  const { games, ...sheets } = Source.of(sample(`${name}.fifth.yaml`)).value;
  const start = { ...sheets, games: [{ ...games[0], play: [{ scene: '' }] }] };
  return storyOf(fileOf(play(start, moves).saga));
}

describe('the story of Wanderer and Drifter', () => {
  it('says what a wanderer tried, what stood in the way and how it ended', () => {
    const acting = (more) => told('lamp-road', [`{act: Ilse, to: To ford the river., approach: scramble, ${more}}`]);
    assert.equal(acting('rolled: [1]'), 'Ilse tries to ford the river, and fails.');
    assert.equal(acting('rolled: [4], edge: [potency]'), 'Ilse manages to ford the river, and more besides.');
    assert.equal(
      acting('rolled: [4], disadvantage: [A flood]'),
      'Hindered by a flood, Ilse tries to ford the river, and gets partway.',
    );
  });

  it('fits an aim however it is written', () => {
    for (const [to, aim] of [
      ['Lift the gate', 'lift the gate'],
      ['The gate opens.', 'achieve “The gate opens”'],
      ['Pell gets through', 'achieve “Pell gets through”'],
    ])
      assert.equal(
        told('salt-debt', [{ check: 'Korrin', to, stat: 'might', rolled: [20] }]),
        `Korrin manages to ${aim}.`,
      );
  });

  it('has nothing to tell of bookkeeping', () => {
    assert.equal(told('lamp-road', ['tire: Ilse', 'pass: Ilse', 'leave: Oren', 'end']), '');
    assert.equal(told('salt-debt', ['{adjust: Korrin, hp: 3, reason: Changed on the sheet.}']), '');
    assert.equal(told('salt-debt', ['shuffle', 'roll: d6', '{use: Korrin, item: Torches, rolled: [6]}', 'end']), '');
  });

  it('fits any name that a creature is given', () => {
    for (const [name, fitted] of [
      ['A flood', 'a flood'],
      ['the jays', 'the jays'],
      ['What cries in the culvert?', '“What cries in the culvert?”'],
    ]) {
      const story = told('salt-debt', [
        { meet: name, hp: 8, number: 4, 'morale-score': 5 },
        { harm: name, killed: 2 },
        { morale: name, drew: ['QS', '7C'] },
      ]);
      assert.equal(
        story,
        `Korrin and Sister Pell meet ${fitted}, four in all. The fight costs ${fitted} two lives. Fear puts ${fitted} to flight.`,
      );
    }
  });

  it('waits for a Joker before it answers a prayer', () => {
    const prayer = '{commune: Korrin, deity: The tide, for: Rain, drew: [black joker, 6H]}';
    assert.equal(told('salt-debt', [prayer]), 'Korrin prays to the tide for Rain.');
    assert.equal(told('salt-debt', [prayer, 'joker: 1']), 'Korrin prays to the tide for Rain. No answer comes.');
  });

  for (const rules of ['wanderer', 'drifter']) {
    it(`has no machinery in it, and all the group's words, when bots play ${rules}`, () => {
      for (const { saga } of playtest({ sagas: 3, games: 2, seed: 'told', sheets: { rules } }, builtIn)) {
        const file = fileOf(saga);
        for (const at of file.games.keys()) {
          const ours = runsOf(file, at)
            .flatMap(({ voice, text }) => (voice === 'ours' ? text : []))
            .join('\n');
          assert.ok(ours.length > 100);
          assert.doesNotMatch(ours, /\b(u?d\d+|HP|DR|EXP|Grit|focus|fatigue|roll\w*|Joker|Host|undefined)\b|[.?!]”?\./);
          const story = storyOf(file, at).toLowerCase();
          for (const { status, move } of file.retell(at, { tell: true }).steps) {
            const keys = ['to', 'text', 'answer', 'ask', 'about', 'for', 'deity', 'teacher', 'expectation', 'meet'];
            for (const words of status === 'played' ? keys.flatMap((key) => move[key] ?? []) : [])
              assert.ok(story.includes(words.toLowerCase().replace(/\.$/, '')), words);
          }
        }
      }
    });
  }
});
