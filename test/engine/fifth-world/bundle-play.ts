import { offers } from '../../../src/engine/kernel/offers';
import { summaryOf } from '../../../src/engine/kernel/saga';
import { saltmarsh } from '../../play';

export const fiveBundles = ['knowledge', 'endeavors', 'hunt', 'mystery', 'journey'];

/** The Saltmarsh sheets with these bundles unlocked, and more on the family's sheet or on characters'. */
export function unlocked(bundles, { family = {}, houseRules = undefined, ...characters }: Record<string, object> = {}) {
  const sheets = structuredClone(saltmarsh());
  Object.assign(sheets.family, { bundles }, family);
  for (const [name, more] of Object.entries(characters))
    sheets.characters[name] = { ...sheets.characters[name], ...more };
  return houseRules ? { ...sheets, 'house-rules': houseRules } : sheets;
}

export const known = { clubs: ['prays'], hearts: ['grieves'], diamonds: ['limps'], spades: ['counts'] };
export const knownWell = Object.fromEntries(
  Object.entries(known).map(([suit, [item]]) => [suit, [item, `${item} daily`]]),
);

export const newGame = (cast = 'Reed, Narluga, Heron') => `{game: A Game, rounds: 9, cast: [${cast}]}`;
export const draws = ['draw: 5C', 'draw: 3S', 'draw: 7D', 'need: diamonds'];
export const beginAt = (at, heron = at) => [
  `{begin: Reed, at: ${at}}`,
  `{begin: Narluga, at: ${at}}`,
  `{begin: Heron, at: ${heron}}`,
];

/** A game of Reed, Narluga and Heron, in that order, who all begin at one place. The row is home, 5C, 3S and 7D. */
export const gameAt = (at, heron = at) => [newGame(), ...draws, ...beginAt(at, heron)];

export const won = '{appeal: heart, drew: hearts}';
export const backToReed = ['close', 'stay', 'pass', 'pass'];
export const endGame = ['adjourn', 'end'];

/* eslint-disable-next-line @typescript-eslint/no-explicit-any */
export const state = (memorySaga): any => JSON.parse(JSON.stringify(summaryOf(memorySaga.position)));
export const heard = (memorySaga, type) => memorySaga.events.find((events) => events.type === type)?.facts;
export const labels = (memorySaga, verb) =>
  offers(memorySaga.position).flatMap((offer) => (offer.verb === verb ? offer.label : []));
export const lastMove = (memorySaga) => memorySaga.saga.games.at(-1).play.at(-1);
export const faults = (memorySaga) =>
  memorySaga.problems.map(({ path, message }) => `${path.join('.')}: ${message}`).join('\n');
