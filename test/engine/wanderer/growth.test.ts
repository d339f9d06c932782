import assert from 'node:assert/strict';
import { play, refuses } from '../../play';
import { onTheRoad, road, told } from './road';

const work = (project, more) => ({ progress: 'Ilse', project, approach: 'study', rolled: [4], ...more });
const sections = (memorySaga, project) => memorySaga.sheet('Ilse').projects.get(project).sections;

describe('roles', () => {
  const events = '{uphold: Ilse, expectation: bring news}';

  it('gather expectations from heritage, background, discipline and journey', () => {
    const { role } = play(road, ['{expect: Ilse, expectation: Offer a bed, from: background}']).sheet('Ilse');
    assert.deepEqual(
      [...role.values()].map(({ from }) => from),
      ['heritage', 'journey', 'background'],
    );
    refuses(road, ['{expect: Ilse, expectation: Bring news}'], /already/);
  });

  it('turn each check into 1 EXP when the game ends, and erase it', () => {
    const checked = play(road, [events, '{uphold: Ilse, expectation: Go barefoot}']);
    assert.equal(checked.sheet('Ilse').exp, 0);
    refuses(checked, [events], /checked already/);
    assert.equal(play(checked, ['leave: Ilse', 'end']).sheet('Ilse').exp, 2);
    assert.equal(play(checked, ['end', '{game: Two, cast: [Ilse]}', events, 'end']).sheet('Ilse').exp, 3);
  });

  it('give five responses to being let down', () => {
    for (const response of ['guard', 'retaliate', 'teach', 'help', 'question'])
      play(road, [{ respond: 'Ilse', response }]);
    refuses(road, ['{respond: Ilse, response: sulk}'], /Choose guard, retaliate, teach, help or question/);
  });
});

describe('gaining a level', () => {
  const ready = onTheRoad({ exp: 60 });
  const grow = (gain) => ({ grow: 'Ilse', ...gain });

  it('costs the level plus 8, and may follow the end of a game', () => {
    const { level, exp } = play(ready, [grow({ approach: 'hunt' }), 'end', grow({ approach: 'hunt' })]).sheet('Ilse');
    assert.deepEqual([level, exp], [3, 60 - 9 - 10]);
    refuses(onTheRoad({ exp: 8 }), [grow({ approach: 'hunt' })], /has 8 EXP, and level 2 costs 9/);
    refuses(ready, [grow({ approach: 'hunt', skill: 'Glass' })], /exactly one/);
  });

  it('raises an approach to d10 at most, and a skill to d8', () => {
    const grown = play(ready, [grow({ approach: 'cobble' }), grow({ skill: 'glass' })]);
    assert.deepEqual([grown.sheet('Ilse').approaches.cobble, grown.sheet('Ilse').skills.get('Glass')], [10, 8]);
    refuses(grown, [grow({ approach: 'cobble' })], /past d10/);
    refuses(grown, [grow({ skill: 'Glass' })], /past d8/);
  });

  it('gives an advancement from one of her own disciplines', () => {
    const { disciplines } = play(ready, [grow({ advancement: 'Cold flame', discipline: 'lamplighter' })]).sheet('Ilse');
    assert.deepEqual(disciplines.get('Lamplighter'), ['Cold flame']);
    refuses(ready, [grow({ advancement: 'Parry', discipline: 'Warden' })], /no discipline called "Warden"/);
  });

  it('gives room to learn, beyond the skills of her Insight and her first discipline', () => {
    const learn = (kind, name) => ({ learn: 'Ilse', [kind]: name, teacher: 'A book' });
    refuses(ready, [learn('skill', 'Maps'), learn('skill', 'Herbs')], /no room for another skill/);
    play(ready, [learn('skill', 'Maps'), grow({ capacity: 'skill' }), learn('skill', 'Herbs')]);
    play(ready, [learn('skill', 'Maps'), '{abandon: Ilse, project: Maps}', learn('skill', 'Herbs')]);
    refuses(ready, [learn('discipline', 'Warden')], /no room for another discipline/);
    const months = ['elapse: 60', work('Warden', { impact: 'critical' }), work('Warden', { impact: 'critical' })];
    const learnt = play(ready, [grow({ capacity: 'discipline' }), learn('discipline', 'Warden'), ...months]);
    assert.deepEqual([...learnt.sheet('Ilse').disciplines.keys()], ['Lamplighter', 'Warden']);
  });
});

describe('learning', () => {
  const begun = play(road, ['{learn: Ilse, skill: Knots, teacher: oren}']);

  it('needs a teacher or a resource, and a companion who teaches must know it', () => {
    refuses(road, ['{learn: Ilse, skill: Knots}'], /"teacher" is missing/);
    refuses(road, ['{learn: Ilse, skill: Maps, teacher: Oren}'], /Oren does not know Maps/);
    refuses(road, ['{learn: Ilse, skill: Glass, teacher: A book}'], /knows Glass already/);
  });

  it("allows one roll for each month of practice, and only the learner's", () => {
    refuses(begun, ['elapse: 29', work('Knots')], /month of practice.* in 1 day/);
    refuses(begun, ['elapse: 60', work('Knots'), work('Knots'), work('Knots')], /in 30 days/);
    refuses(begun, ['elapse: 30', work('Knots', { progress: 'Oren', for: 'Ilse' })], /Only Ilse can practise/);
  });

  it('has no edge from a companion who has died', () => {
    const bereft = play(begun, ['elapse: 30', '{adjust: Oren, alive: false}']);
    refuses(bereft, [work('Knots', { taught: true })], /Oren is dead, and teaches no more/);
    assert.equal(sections(play(bereft, [work('Knots')]), 'Knots'), 2);
  });

  it('has an edge while the teacher is at hand', () => {
    const after = (...moves) => sections(play(begun, ['elapse: 30', ...moves]), 'Knots');
    assert.equal(after(work('Knots')), 3);
    assert.equal(after('leave: Oren', work('Knots')), 2);
    assert.equal(after('leave: Oren', work('Knots', { taught: true })), 3);
  });

  it('ends with the skill at d4', () => {
    const learnt = play(begun, ['elapse: 90', work('Knots'), work('Knots'), work('Knots')]);
    assert.equal(learnt.sheet('Ilse').skills.get('Knots'), 4);
  });
});

describe('a long-term project', () => {
  const begun = play(road, ['{undertake: Ilse, project: Map}']);

  it('gains 0, 1, 2, 3 or 5 sections for a hit, and none for a miss', () => {
    const impacts = ['futile', 'limited', 'effective', 'decisive', 'critical'];
    assert.deepEqual(
      impacts.map((impact) => sections(play(begun, [work('Map', { impact })]), 'Map')),
      [0, 1, 2, 3, 5],
    );
    assert.equal(sections(play(begun, [work('Map', { rolled: [3] })]), 'Map'), 0);
  });

  it('is complete at 8 sections', () => {
    const nearly = play(begun, [work('Map', { impact: 'critical' }), 'elapse: 1', work('Map'), 'elapse: 1']);
    assert.equal(sections(nearly, 'Map'), 7);
    assert.equal(told(play(nearly, [work('Map', { impact: 'limited' })])), 'Ilse has completed Map.');
  });

  it('has a circle for each step, and fills them one at a time', () => {
    const big = work('Ship', { impact: 'critical' });
    const half = play(road, ['{undertake: Ilse, project: Ship, steps: 2}', big, 'scene', big, 'scene']);
    assert.equal(sections(half, 'Ship'), 8);
    assert.equal(play(half, [big, 'scene', big]).sheet('Ilse').projects.size, 0);
  });

  it('has one roll in a turn, whoever makes it', () => {
    refuses(begun, [work('Map'), work('Map')], /Map has had its roll for this turn/);
    refuses(begun, [work('Map'), work('Map', { progress: 'Oren', for: 'Ilse' })], /has had its roll/);
    assert.equal(sections(play(begun, [work('Map'), 'pass: Ilse', 'pass: Oren', 'world', work('Map')]), 'Map'), 4);
  });

  it('still counts a second roll that is already in a file, with a warning', () => {
    const saga = structuredClone(play(begun, [work('Map')]).saga);
    saga.games[0].play.push(work('Map'));
    const written = play(saga);
    assert.deepEqual([written.problems.map(({ severity }) => severity), sections(written, 'Map')], [['warning'], 4]);
  });

  it('is for free time', () => {
    assert.equal(play(begun, [work('Map')]).sheet('Ilse').now.turn, 'waiting');
    refuses(begun, ['{threat: Wolves, against: Ilse}', work('Map')], /projects are for free time/);
  });
});
