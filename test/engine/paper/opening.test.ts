import assert from 'node:assert/strict';
import { play, refuses, saltmarsh } from '../../play';
import { state, unlocked } from '../fifth-world/bundle-play';
import { allAt, endGame, go, setUp, tasks, track } from '../fifth-world/crisis/facing';
import { stateOf, using } from '../fifth-world/homebrew/brewing';

const problems = (memorySaga) =>
  memorySaga.problems.map(({ severity, message }) => `${severity}: ${message}`).join('\n');
const facing = (family, more = {}) => unlocked(['crisis'], { family, ...more });

describe('a generation, for a character whom no game has cast (p. 56)', () => {
  const over = (Heron = {}) =>
    facing({ crisis: { name: 'The Curse', outcome: 'overcome' } }, { Reed: { age: 7 }, Heron: { age: 7, ...Heron } });
  const evening = [setUp('hearts', 'Reed'), allAt('home', ['Reed']), endGame];
  const lives = (who) => [`{years: ${who}, drew: [hearts]}`, 'fate: hearts'];
  const withBareEnd = ({ saga }) => {
    saga.games[0].play.splice(-1, 1, 'end');
    return saga;
  };

  it('has her draw and age too', () => {
    const { characters, crisis } = state(go(over(), [evening, lives('Reed'), lives('Heron')]));
    assert.deepEqual([characters.Reed.age, characters.Heron.age], [8, 8]);
    assert.equal(crisis.generation, 1, 'Narluga has yet to draw');
  });

  it('is not changed by a sheet that is added afterwards', () => {
    const sheets = over();
    delete sheets.characters.Narluga;
    const { saga } = go(sheets, [evening, lives('Reed'), lives('Heron')]);
    saga.characters.Wren = { player: 'Sam', age: 1 };
    const later = play(saga);
    assert.equal(problems(later), '');
    assert.deepEqual([state(later).crisis.generation, later.sheet('Wren').age], [2, 1]);
  });

  it('lets her draw once with the rest in a file whose "end" does not name her', () => {
    const drawn = go(withBareEnd(go(over(), evening)), lives('Heron'));
    assert.equal(state(drawn).characters.Heron.age, 8);
    refuses(drawn, ['years: Heron'], /Heron has no cards to draw/);
  });

  it('passes her by in a file whose "end" does not name her, unless she was played on paper', () => {
    assert.equal(state(go(withBareEnd(go(over(), evening)), lives('Reed'))).crisis.generation, 2);
    const played = go(withBareEnd(go(over({ played: true }), evening)), [lives('Reed'), lives('Heron')]);
    assert.deepEqual([state(played).crisis.generation, state(played).characters.Heron.age], [2, 8]);
  });
});

describe('a crisis from paper', () => {
  const crisis = { name: 'the sickness', done: ['Learn of a cure'], paths: ['medicine'] };

  it('goes on from its tasks and tracks, and does not begin again', () => {
    const sick = go(facing({ generation: 3, crisis, tracks: { sick: ['Heron'] } }), [setUp('hearts'), allAt('home')]);
    assert.equal(problems(sick), '');
    assert.deepEqual(tasks(sick, 'open'), ['brewing', 'cause']);
    assert.deepEqual(track(sick, 'sick'), ['Heron']);
    assert.deepEqual([state(sick).characters.Heron.capacity, state(sick).crisis.generation], [4, 3]);
  });

  it('says what it cannot take', () => {
    const complaint = (family) => problems(play(facing(family)));
    assert.match(complaint({ crisis: { name: 'The Cures' } }), /Did you mean "The Curse"/);
    assert.match(complaint({ crisis: { ...crisis, paths: [] } }), /counts as done once one of its paths is chosen/);
    assert.match(complaint({ crisis: { ...crisis, done: [] } }), /counts once the task that leads to it is done/);
    assert.match(complaint({ tracks: { power: 16 } }), /warning: .*from 0 to 15/);
    assert.match(complaint({ tracks: { powre: 1 } }), /Did you mean "power"/);
    assert.match(complaint({ deeds: ['Climb a tree'] }), /No milestone counts the deed/);
    assert.match(
      problems(play(saltmarsh((sheets) => void (sheets.family.crisis = crisis)))),
      /needs the Crisis bundle/,
    );
  });
});

it('turns the wheel with deeds that were done on paper', () => {
  const milestones = ['Getting Things Done', 'The Hunt Begins', 'The Plot Thickens', 'Wanderlust'];
  const deeds = ['Finish an endeavor', 'Succeed on a hunt', 'Solve a mystery', 'Return from a journey'];
  const isTurned = (done) =>
    state(
      go(unlocked([], { family: { milestones, deeds: done } }), [setUp('hearts'), allAt('home'), endGame]),
    ).milestones.includes('Turning the Wheel');
  assert.deepEqual([isTurned(deeds), isTurned(deeds.slice(1))], [true, false]);
});

it("takes a homebrew bundle's tracks, and a deed that is half done", () => {
  const bundle = `
id: brew
name: Brew
tracks:
  season: {steps: [spring, autumn]}
  fame: {for: character}
  cairn: {for: place}
milestones:
  settled:
    title: Settled
    conditions: [{text: End three games., times: 3, within: saga}]
`;
  const start = (times) => {
    const paper = using(bundle, {
      tracks: { 'brew/season': 'Autumn' },
      'place-tracks': { '7D': { 'brew/cairn': 2 } },
      'deeds-begun': { 'End three games': { times } },
    });
    paper.saga.characters.Reed.tracks = { 'brew/fame': 3 };
    return paper;
  };
  const opened = stateOf(play(start(1)));
  assert.deepEqual([opened['brew/season'], opened['brew/fame'].Reed, opened['brew/cairn']], ['autumn', 3, { '7D': 2 }]);
  const isSettled = (times) =>
    state(go(start(times), [setUp('hearts'), allAt('home'), endGame])).milestones.includes('Settled');
  assert.deepEqual([isSettled(1), isSettled(2)], [false, true]);
});
