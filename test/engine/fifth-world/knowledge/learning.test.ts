import assert from 'node:assert/strict';
import { play, refuses } from '../../../play';
import { endGame, faults, gameAt, heard, known, knownWell, newGame, state, unlocked, won } from '../bundle-play';
import { demandForgetting, grantItems } from '../../../../src/engine/fifth-world/knowledge/sheet';

const start = (knowledge?) => play(unlocked(['knowledge'], knowledge && { Reed: { knowledge } }), gameAt('7D', 'home'));
const meeting = (knowledge?, other = 'other: Ash') => play(start(knowledge), ['encounter: Reed', other]);
const learn = (suit, more = {}) => ({ learn: `Her ${suit}`, about: 'Ash', suit, ...more });
const people = (memorySaga, who = 'Reed') => state(memorySaga).knowledge[who].people;
const twelve = Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`Person ${index}`, { clubs: ['x'] }]));

describe('a Knowledge sheet', () => {
  it('is refused while locked', () =>
    refuses(unlocked([]), [...gameAt('7D'), 'encounter: Reed', learn('clubs')], /Welcome to the Fifth World/));

  it('starts with four items for each dot of age, once', () => {
    const recall = (index) => ({ recall: `Item ${index}`, about: `Person ${index}`, suit: 'clubs', by: 'Reed' });
    assert.deepEqual(
      Object.values<{ unwritten }>(state(start()).knowledge).map(({ unwritten }) => unwritten),
      [8, 12, 28],
    );
    const spent = play(start(), [0, 1, 2, 3, 4, 5, 6, 7].map(recall));
    refuses(spent, [...endGame, newGame(), recall(8)], /no starting knowledge left/);
    assert.ok(play(spent, ['{adjust: Reed, unwritten: 1}', recall(8)]));
  });

  it('holds twelve people, and a thirteenth once one is forgotten', () => {
    refuses(meeting(twelve), [learn('clubs')], /already knows 12 people. "forget"/);
    const after = people(play(meeting(twelve), ['{forget: person 3, by: Reed}', learn('clubs')]));
    assert.deepEqual([Object.keys(after).length, 'Ash' in after, 'Person 3' in after], [12, true, false]);
  });

  it('has two slots for each suit', () => {
    refuses(meeting({ Ash: knownWell }), [learn('clubs')], /Both slots for Ash's spirit/);
    const after = play(meeting({ Ash: knownWell }), ['{forget: Ash, by: Reed, suit: clubs, slot: 1}', learn('clubs')]);
    assert.deepEqual(people(after).Ash.clubs, ['prays daily', 'Her clubs']);
    refuses(meeting({ Ash: known }), ['{forget: Ash, by: Reed, suit: clubs, slot: 2}'], /knows 1 thing/);
    refuses(meeting({ Ash: known }), ['{learn: Prays, about: ash, suit: hearts}'], /already knows that/);
  });

  it('knows someone with one item in each suit, and well with two', () => {
    const { spades, ...three } = known;
    assert.equal(people(meeting({ Ash: { ...knownWell, spades: [] } })).Ash.known, false);
    assert.deepEqual(heard(play(meeting({ Ash: three }), [learn('spades')]), 'came-to-know'), {
      who: 'Reed',
      about: 'Ash',
      well: false,
    });
    assert.equal(heard(play(meeting({ Ash: { ...knownWell, spades } }), [learn('spades')]), 'came-to-know').well, true);
  });

  it('takes only people with names, and places with true names', () => {
    refuses(meeting(), [learn('clubs', { about: 'the Huntress' })], /only by her name/);
    refuses(meeting(), [learn('clubs', { about: 'Reed' })], /for other people/);
    refuses(meeting(), [learn('clubs', { about: '5C' })], /only by its true name/);
    assert.deepEqual(Object.keys(people(play(meeting(), [learn('clubs', { about: '7d' })]))), ['Beans-Climb-the-Mast']);
    assert.ok(Object.hasOwn(people(play(meeting(), [learn('clubs', { about: '__proto__' })])), '__proto__'));
  });

  it('reports an opening sheet that holds too much', () => {
    assert.match(
      faults(start({ Ash: { clubs: ['a', 'b', 'c'] } })),
      /^characters.Reed.knowledge.Ash.clubs: Both slots/,
    );
    assert.match(faults(start({ ...twelve, Ash: known })), /12 people/);
  });

  it('loses and gains items when another bundle says so', () => {
    const memorySaga = start({ Ash: known });
    demandForgetting(memorySaga.table, 'Reed', 2);
    grantItems(memorySaga.table, 'Reed', 4);
    const recall = { recall: 'x', about: 'Elm', suit: 'clubs', by: 'Reed' };
    assert.match(memorySaga.play(recall)['refused'].message, /first "forget" 2 items/);
    for (const suit of ['clubs', 'hearts']) memorySaga.play({ forget: 'Ash', by: 'Reed', suit });
    memorySaga.play(recall);
    assert.deepEqual(
      [state(memorySaga).knowledge.Reed.unwritten, Object.keys(people(memorySaga))],
      [3, ['Ash', 'Elm']],
    );
  });
});

describe('learning', () => {
  it('takes one item from each question asked, for nothing more', () => {
    const asked = play(meeting(), ['ask: Where do your loyalties lie?', learn('hearts', { through: 'question' })]);
    assert.equal(asked.sheet('Reed').awareness, 4);
    refuses(asked, [learn('clubs', { through: 'question' })], /"ask" a question first/);
  });

  it("takes one item from a successful appeal, about the Other and in her need's suit", () => {
    const through = { through: 'appeal' };
    refuses(meeting(), [learn('hearts', through)], /No appeal has succeeded/);
    refuses(meeting(), [won, learn('clubs', through)], /need was hearts/);
    refuses(meeting(), [won, learn('hearts', { ...through, about: 'Elm' })], /something about Ash/);
    refuses(meeting(), [won, learn('hearts', through), learn('hearts', through)], /its one thing/);
  });

  it('gives a stranger her name', () => {
    const named = play(meeting(undefined, '{other: "", card: QD}'), [won, learn('hearts', { through: 'appeal' })]);
    assert.equal(named.table.persons[0].name, 'Ash');
  });

  it('lets others in the encounter learn it too, for one awareness', () => {
    const learned = play(meeting(), [learn('clubs')]);
    const shared = play(learned, ['{listen: Ash, by: Narluga}']);
    assert.deepEqual([people(shared, 'Narluga').Ash.clubs, shared.sheet('Narluga').awareness], [['Her clubs'], 4]);
    refuses(learned, [learn('clubs', { by: 'Narluga' })], /spend awareness to "listen"/);
    refuses(learned, ['{listen: Ash, by: Heron}'], /Heron is at home/);
    refuses(learned, ['{adjust: Narluga, awareness: 0}', '{listen: Ash, by: Narluga}'], /no awareness/);
    refuses(shared, ['{listen: Ash, by: Narluga}'], /Nothing of that kind/);
    refuses(learned, ['close', 'stay', 'encounter: Narluga', '{listen: Ash, by: Narluga}'], /Nothing of that kind/);
  });
});

describe('teaching', () => {
  const teach = '{teach: Ash, suit: spades, slot: 2}';
  const withNarluga = () => meeting({ Ash: knownWell }, 'other: Narluga');

  it('costs teacher and pupil one awareness for each item', () => {
    const taught = play(withNarluga(), [won, teach, '{listen: Ash, by: Narluga}']);
    assert.deepEqual(people(taught, 'Narluga').Ash.spades, ['counts daily']);
    assert.deepEqual([taught.sheet('Reed').awareness, taught.sheet('Narluga').awareness], [4, 4]);
  });

  it("takes a successful appeal to another player's character, and an item that she has", () => {
    refuses(withNarluga(), [teach], /successful appeal/);
    refuses(meeting({ Ash: knownWell }, 'other: Elm'), [won, teach], /another player's character/);
    refuses(withNarluga(), [won, '{teach: Elm, suit: clubs}'], /knows nothing about Elm/);
    refuses(withNarluga(), [won, teach, teach], /just taught/);
  });

  it('reaches only the Other', () => {
    const all = play(unlocked(['knowledge'], { Reed: { knowledge: { Ash: knownWell } } }), gameAt('7D'));
    refuses(all, ['encounter: Reed', 'other: Narluga', won, teach, '{listen: Ash, by: Heron}'], /Nothing of that kind/);
  });
});
