import { parse } from 'yaml';
import { callsOf } from '../../../../src/engine/fifth-world/homebrew/calls';
import { bookCrises } from '../../../../src/engine/fifth-world/crisis/book';
import { needs } from '../../../../src/engine/fifth-world/book/questions';
import { suits } from '../../../../src/engine/kernel/cards';
import { play, refuses } from '../../../play';
import { known, knownWell, state, unlocked, won } from '../bundle-play';

const quietDraws = ['omen', 'contagion', 'toll', 'stalking'];

/** A successful appeal, whatever knowing the Other has ruled out. */
function winning({ position }) {
  const drew = suits.find((suit) => !position.table.encounter?.ruledOut?.includes(suit));
  return { appeal: needs[drew].aspect, drew };
}

/** Plays moves. A draw that the crisis calls for is hearts, which does nothing, unless the next move is that draw. */
export function go(start, moves) {
  const memorySaga = play(start);
  const settle = (next) => {
    for (
      let verb;
      quietDraws.includes((verb = callsOf(memorySaga.position.table)[0]?.verb)) && !next?.startsWith(verb);
    )
      memorySaga.play({ [verb]: 'hearts' });
  };
  for (const move of moves.flat(9)) {
    settle(move);
    const { refused } = memorySaga.play(move === won ? winning(memorySaga) : parse(move, { schema: 'failsafe' }));
    if (refused) throw new Error(`${move} was refused: ${refused.message}`);
  }
  settle(undefined);
  return Object.assign(memorySaga, { table: memorySaga.position.table });
}

export function refusesAfter(start, moves, reason) {
  const all = moves.flat(9);
  refuses(go(start, all.slice(0, -1)), all.slice(-1), reason);
}

const questions = Object.values(bookCrises.crises).flatMap(({ tasks }) =>
  Object.values(tasks).flatMap(({ mystery }) => mystery ?? []),
);
const trueClues = { clues: [1, 2, 3].map(() => ({ color: 'red', holds: true })) };

/** A family with two marks in a suit, three true clues to every mystery of the book, and knowledge of its prey. */
export function onTheBrink(suit, { family = {}, ...more } = {}) {
  const knowledge = { 'the sorcerer': known, 'the creature': known, 'the monster': knownWell, Ash: known };
  const mysteries = Object.fromEntries(questions.map((question) => [question, trueClues]));
  return unlocked(['crisis'], { family: { marks: { [suit]: 2 }, mysteries, ...family }, Reed: { knowledge }, ...more });
}

const row = ['draw: 5C', 'draw: 8C', 'draw: 7D'];
export const setUp = (need, cast = 'Reed, Narluga, Heron') => [
  `{game: A Game, rounds: 99, cast: [${cast}]}`,
  ...row.slice(0, cast.split(',').length),
  `need: ${need}`,
];
export const allAt = (at, cast = ['Reed', 'Narluga', 'Heron']) => cast.map((name) => `{begin: ${name}, at: ${at}}`);
export const endGame = ['adjourn', 'end'];

/** One encounter of Reed's, with full awareness, and the rest of its round. */
export const turn = (moves, leaving = 'stay') => [
  '{adjust: Reed, awareness: 3}',
  'encounter: Reed',
  moves,
  'close',
  leaving,
  'pass',
  'pass',
];
export const walkTo = (place) => turn([], `move: ${place}`);
export const appealTo = (other, ...then) => turn([`other: ${other}`, won, then]);
export const solve = (question, ...then) => appealTo(question, `solve: ${question}`, then);

/** Starts an endeavor, and has the table mark all its labor as done. */
export const finish = (name, scale, labor) => [
  `{endeavor: ${name}, scale: ${scale}, labor: {${labor}}}`,
  `{adjust: ${name}, done: {${labor}}}`,
];

/** A new game in which Reed tracks the prey down, and opens an encounter with her. */
export const trackDown = (prey, cast = ['Reed', 'Narluga', 'Heron']) => {
  const passes = cast.slice(1).map(() => 'pass');
  return [
    [
      endGame,
      setUp('hearts', cast.join(', ')),
      `{hunt: ${prey}, card: ${prey === 'Heron' ? 'KC' : 'QS'}}`,
      allAt('5C', cast),
    ],
    [
      'encounter: Reed',
      `{seek: ${prey}, drew: clubs}`,
      `other: ${prey}`,
      won,
      'close',
      '{follow: 2H, drew: hearts}',
      passes,
    ],
    ['encounter: Reed', `other: ${prey}`],
  ];
};
export const huntDown = (prey, ...then) => [
  trackDown(prey),
  `resolve-hunt: ${prey}`,
  then,
  'close',
  'stay',
  'pass',
  'pass',
];

/** Reed sets out alone, and his encounter reaches the end of the road. */
export const reach = (to, days = '') => [
  `{journey: ${to}, party: [Reed]${days && `, days: ${days}`}}`,
  `{adjust: ${to === 'home' ? 'Farland' : to}, cards: 1}`,
  'encounter: Reed',
  'travel: AH',
];
export const endTurn = ['close', 'stay', 'pass', 'pass'];

export const tasks = (memorySaga, status) =>
  Object.keys(state(memorySaga).crisis.tasks).filter((id) => state(memorySaga).crisis.tasks[id] === status);
export const track = (memorySaga, id) => state(memorySaga)[`crisis/${id}`];
export const outcome = (memorySaga) => state(memorySaga).crisis.resolved?.outcome;
export const sheet = (memorySaga, name) => state(memorySaga).characters[name];
export const told = (memorySaga) => memorySaga.events.flatMap(({ says }) => says ?? []).join(' ');
