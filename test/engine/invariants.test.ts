/* eslint-disable @typescript-eslint/no-explicit-any */
import assert from 'node:assert/strict';
import { endeavorsOf } from '../../src/engine/fifth-world/endeavors/sheet';
import { journeysOf } from '../../src/engine/fifth-world/journey/sheet';
import { takeSheet } from '../../src/engine/fifth-world/knowledge/sheet';
import { invariantTitles, watchMove } from '../../src/engine/kernel/invariants';
import { faultsIn, playtest } from '../../src/engine/kernel/playtest';
import { builtIn } from '../../src/engine/library';
import { play } from '../play';
import { beginAt, draws, fiveBundles, newGame, unlocked } from './fifth-world/bundle-play';
import { roughPlay } from './rough-play';

describe('bots amid deaths, late arrivals and passes', function () {
  this.timeout(120_000);

  for (const [name, sheets, games, more] of [
    ['The Fifth World', { family: { bundles: [...fiveBundles, 'crisis'] } }, 14, ['pass', 'travel', 'seek', 'work']],
    ['Wanderer', { rules: 'wanderer' }, 8, ['pass']],
    ['Drifter', { rules: 'drifter' }, 8, []],
  ] as const) {
    it(`keep every invariant of ${name}, alone and in company`, () => {
      const sagas = [1, 2, 4].map((players) => roughPlay({ seed: `rough-${players}`, games, players, sheets }));
      assert.deepEqual(
        sagas.flatMap(({ faults }) => faults),
        [],
      );
      for (const what of ['death', 'arrive', 'leave', ...more])
        assert.ok(
          sagas.some(({ happened }) => happened.has(what)),
          `no ${what}`,
        );
    });
  }
});

const fifthWorld = () =>
  play(unlocked(fiveBundles), [
    ...[newGame(), '{hunt: Old Tusk, card: KD}', ...draws, ...beginAt('7D')],
    ...['{journey: Far Bog, days: 2, party: [Heron]}', '{endeavor: A bridge, scale: small}', 'mystery: Why?'],
    ...['encounter: Reed', 'difficult'],
  ]);
const party = (rules) => () =>
  play({ fifth: 1, seed: 'one', rules }, [{ 'quick-start': ['Ann'] }, 'game: One', 'scene: A ford']);
const first = (table) => table.characters.get(table.cast[0]);
const withRules = (position, change) =>
  (position.book = { ...position.book, rules: { ...position.book.rules, ...change } });

/** For each invariant: what no move may do to the table, and the move that is then made. */
const damages = [
  [
    fifthWorld,
    {
      'Every debt is paid or shown': [
        (_, position) => withRules(position, { whereabouts: () => ({ next: 'Play on.' }) }),
      ],
      'Some move is always possible': [(table) => Object.assign(table, { phase: 'setup', encounter: undefined })],
      'Nobody dead acts': [(table) => Object.assign(first(table), { dead: true }), { meal: { Reed: 1 } }],
      'Nobody is in two places': [(table) => table.persons.push({ name: 'Reed', at: 'home' })],
      'No card is in two places': [(table) => table.aside.push(first(table).card)],
      'Awareness stays between none and capacity': [(table) => (first(table).awareness = 6)],
      'Knowledge fits its sheet': [(table) => (takeSheet(table, 'Reed').owed = 1)],
      'An open endeavor has labor left': [(table) => endeavorsOf(table).open.forEach((one) => (one.done = one.labor))],
      'Prey is either set aside or found': [(table) => table.persons.push({ name: 'Old Tusk', at: 'home' })],
      'A mystery is solved only with its clues': [() => undefined, { solve: 'Why?' }],
      'Every traveler is alive, and with one party': [(table) => (table.characters.get('Heron').at = 'home')],
      'A journey deck lasts until its destination': [(table) => (journeysOf(table).underWay[0].cards = 0)],
    },
  ],
  ...[
    ['wanderer', { 'Focus, fatigue and EXP never fall below zero': [(table) => (first(table).focus = -1)] }],
    [
      'drifter',
      {
        'HP stays between none and its maximum': [(table) => (first(table).hp = 99)],
        'No card is in two places': [(table) => table.drawn.push('2C', '2C')],
      },
    ],
  ].map(([rules, own]: any[]) => [
    party(rules),
    {
      'Nobody dead acts': [(table) => (first(table).gone = 'dead'), (table) => ({ leave: table.cast[0] })],
      'Nobody is in two places': [(table) => table.cast.push(table.cast[0])],
      ...own,
    },
  ]),
] as any[];

describe('an invariant', () => {
  function brokenBy(start, damage, made: any = { say: '' }) {
    const { position } = start();
    damage(position.table, position);
    const move = typeof made === 'function' ? made(position.table) : made;
    const { rule } = position.book.moves.get(Object.keys(move)[0]);
    return watchMove(position)(position, move, rule).map(({ invariant }) => invariant);
  }

  for (const [index, [start, byTitle]] of damages.entries()) {
    it(`holds at a sound table of ${builtIn.ruleSets[index].title}, and each can fail`, () => {
      assert.deepEqual(
        brokenBy(start, () => undefined),
        [],
      );
      // The first two are the kernel's, and the same in every game.
      for (const title of invariantTitles(start().position).slice(index ? 2 : 0)) {
        assert.ok(byTitle[title], `nothing here breaks "${title}"`);
        assert.ok(brokenBy(start, ...(byTitle[title] as [unknown, unknown])).includes(title), title);
      }
    });
  }

  it('that breaks is reported by a playtest, once for each saga', () => {
    const afterMove = ({ position: { table } }, verb) =>
      verb === 'encounter' && table.persons.push({ name: table.cast[0], at: 'home' });
    const test = playtest({ sagas: 1, games: 1, seed: 'twice', afterMove }, builtIn);
    test.next();
    const report: any = test.next().value;
    assert.equal(report.broken.filter(({ invariant }) => invariant === 'Nobody is in two places').length, 1);
    assert.match(faultsIn(report)[0], /^Saga 1, game 1: after "\S+", the rule "Nobody is in two places" is broken/);
  });
});
