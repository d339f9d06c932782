import assert from 'node:assert/strict';
import { play, refuses } from '../../play';
import { road, sheets, suffer } from './road';

const empty = { fifth: 1, seed: 's', rules: 'wanderer' };
const plain = (value) => JSON.parse(JSON.stringify(value));

describe("a wanderer's sheet", () => {
  const made = { character: 'Wyn', strength: 3, poise: 4, insight: 2 };

  it('is written from the answers of creation', () => {
    const answers = { confident: ['hunt'], skills: ['Snares'], discipline: 'Forester', possessions: ['Bow'] };
    const { saga, sheet } = play(empty, [{ ...made, ...answers, 'from-journey': 'Carry no coin' }]);
    assert.deepEqual(plain(saga.characters.Wyn), {
      ...{ strength: 3, poise: 4, insight: 2, approaches: { hunt: 'd6' }, skills: { Snares: 'd4' } },
      ...{ disciplines: { Forester: [] }, role: { journey: ['Carry no coin'] }, possessions: { Bow: 1 } },
    });
    assert.equal(sheet('Wyn').focus, 4);
  });

  it('has no more skills than Insight, and no more load than slots', () => {
    refuses(empty, [{ ...made, skills: ['A', 'B', 'C'] }], /Insight 2 gives 2 skills/);
    refuses(empty, [{ ...made, possessions: [...'abcdefghijkl'] }], /11 things can be carried/);
    const problemOf = (changes) =>
      play(sheets(changes))
        .problems.map(({ message }) => message)
        .join();
    assert.equal(problemOf({}), '');
    assert.match(problemOf({ insight: 0 }), /Insight 0 at level 1 gives room for fewer/);
    assert.match(problemOf({ possessions: { Anvil: 12 } }), /carries 12, and has only 11/);
    assert.match(problemOf({ setbacks: { A: 'fatal', B: 'fatal' } }), /more fatal setbacks than slots/);
    assert.match(problemOf({ approaches: { hunt: 'd20' } }), /"hunt" cannot be "d20"/);
  });

  it('can start in mid-life, with a recovery under way', () => {
    const { focus, projects } = play(sheets({ setbacks: { Fever: 'severe' } })).sheet('Ilse');
    assert.deepEqual([focus, [...projects.keys()]], [3, ['Fever']]);
  });

  it('is corrected by adjust', () => {
    const { sheet, table } = play(road, [
      suffer('severe'),
      '{adjust: Ilse, remove: hurt, exp: 4, approach: hunt, die: d12, fatal-slots: 2}',
      '{adjust: Ilse, poise: 2, skill: Maps, die: d6}',
      '{adjust: the calendar, day: 40}',
    ]);
    const { focus, exp, approaches, slots, skills, setbacks, projects } = sheet('Ilse');
    assert.deepEqual([focus, exp, approaches.hunt, slots.fatal, skills.get('Maps'), table.day], [2, 4, 12, 2, 6, 40]);
    assert.deepEqual([setbacks.size, projects.size], [0, 0]);
    refuses(road, ['{adjust: Ilse, focus: 7}'], /base focus is 6/);
    refuses(road, ['{adjust: Ilse, day: 7}'], /Ilse has no "day"/);
    refuses(road, ['{adjust: Ilse, die: d6}'], /with an "approach" or a "skill"/);
  });
});
