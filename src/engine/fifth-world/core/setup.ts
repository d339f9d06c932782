import { suits } from '../../kernel/cards';
import { character, drawn, suit } from '../../kernel/fields';
import type { Allowed } from '../../kernel/move';
import { refuseAt, type Refusal } from '../../kernel/problem';
import { pronounsOf } from '../../kernel/pronouns';
import { alternatives, counted, sentence } from '../../kernel/spelling';
import { anyone, only } from '../../kernel/who';
import { needs } from '../book/questions';
import { isAlive, setScars } from './awareness';
import { addNeed } from './needs';
import {
  dealPersons,
  inPlay,
  layPlace,
  needsInRow,
  place,
  placeName,
  placesInDeck,
  placesInRow,
  spotOf,
  trueNameOf,
} from './row';
import { isSamePlayer } from './speakers';
import { characterOf, during, move, type FifthTable, type Place } from './table';
import { startRounds, whoseTurn } from './turns';
import { needCardOf } from './wording';

const group = 'Setup';
const duringSetup = during('setup');

export function drawsLeft(table: FifthTable): number {
  return table.cast.length - table.setup.draws;
}

export function yetToBegin(table: FifthTable): string[] {
  return table.cast.filter((name) => characterOf(table, name).at === undefined);
}

const nextToDraw = (table: FifthTable): Allowed => only(table.cast[table.setup.draws]);

function whileDrawing(table: FifthTable): string | undefined {
  return duringSetup(table) ?? (drawsLeft(table) > 0 ? undefined : 'Every player has already drawn a place.');
}

function needsInDeck(table: FifthTable, drawnPlace: Place): Refusal {
  if (!spotOf(table, drawnPlace)) return undefined;
  return `The row already has ${placeName(table, drawnPlace)}. Draw another card.`;
}

function addToRow(table: FifthTable, drawnPlace: Place): void {
  layPlace(table, drawnPlace, 1);
  table.setup.draws += 1;
  if (drawsLeft(table) === 0) dealPersons(table);
}

export function namedInDeck(table: FifthTable): Place[] {
  return placesInDeck(table).filter((card) => trueNameOf(table, card));
}

const draw = move({
  fields: { draw: drawn(place('The place drawn', placesInDeck)) },
  title: 'Draw a place',
  rule: 'Each player adds one place to the row beside home. Each starts with one moment of awareness.',
  page: 29,
  group,
  eagerness: 3,
  when: whileDrawing,
  who: nextToDraw,
  draw: (table, _, luck) => ({ draw: luck.pick(placesInDeck(table)) }),
  refusal: (table, { draw }) => needsInDeck(table, draw),
  apply: (table, { draw }) => addToRow(table, draw),
  narrate: ({ draw }, table) => sentence(`The row gains ${placeName(table, draw)}`),
});

const call = move({
  fields: { call: place('The place called by its true name', namedInDeck) },
  title: 'Call a place by name',
  rule: 'Instead of drawing at random, you may take any place whose true name the family knows.',
  page: 12,
  group,
  when: whileDrawing,
  who: nextToDraw,
  label: ({ call }, table) => `Call ${placeName(table, call)}`,
  refusal: (table, { call }) =>
    needsInDeck(table, call) ??
    (trueNameOf(table, call)
      ? undefined
      : `The family does not know the true name of ${placeName(table, call)}. Draw a place at random instead.`),
  apply: (table, { call }) => addToRow(table, call),
  narrate: ({ call }, table) => `The family calls ${placeName(table, call)} by name.`,
});

function healingRefusal(table: FifthTable, name: string): Refusal {
  const resting = characterOf(table, name);
  if (table.cast.includes(name)) return `${name} plays in this game. Only a character who sits it out can heal.`;
  if (!isAlive(resting)) return `${name} has passed out of the story, and cannot heal.`;
  if (resting.scars === 0) return `${name} has no scar to heal. Go on with the setup.`;
  if (!table.setup.reprised.some((other) => isSamePlayer(table, other, name)))
    return `${name} heals only while the same player reprises another character.`;
  if (table.setup.healers.includes(resting.player ?? '')) {
    return `${resting.player} has already healed a scar in this game. The next can heal in the next game.`;
  }
  return undefined;
}

const heal = move({
  fields: {
    heal: character('Who rests and heals', (table: FifthTable) =>
      [...table.characters].filter(([, sheet]) => sheet.scars > 0 && isAlive(sheet)).map(([name]) => name),
    ),
  },
  title: 'Heal a scar',
  rule: 'A player who reprises a character may heal one scar of another of hers who sits this game out, unless that one has five.',
  page: 39,
  group,
  eagerness: 6,
  when: duringSetup,
  refusal: (table, { heal }) => healingRefusal(table, heal),
  apply: (table, { heal }) => {
    const { scars, player } = characterOf(table, heal);
    setScars(table, heal, scars - 1);
    table.setup.healers.push(player ?? '');
  },
  narrate: ({ heal }, table) => `${heal} rests, and one of ${pronounsOf(table, heal).their} scars heals.`,
  tell: ({ heal }, table) => `${heal} has rested, and one of ${pronounsOf(table, heal).their} scars has healed.`,
});

const need = move({
  fields: { need: drawn(suit('The suit of the need drawn')) },
  title: "Draw the family's need",
  rule: 'Draw an ace and decide together what the family lacks. Then each player says how it touches her character.',
  page: 29,
  group,
  eagerness: 3,
  when: (table) =>
    duringSetup(table) ??
    (table.setup.need ? "The family's need for this game is already drawn." : undefined) ??
    (drawsLeft(table) > 0 ? `The row still lacks ${counted(drawsLeft(table), 'place')}.` : undefined),
  draw: (_, __, luck) => ({ need: luck.pick(suits) }),
  apply: (table, { need, text = '' }) => {
    table.setup.need = true;
    addNeed(table, need, text);
    // A bundle may have placed the whole cast already.
    if (yetToBegin(table).length === 0) startRounds(table);
  },
  narrate: ({ need }) => `The family's need is ${needs[need].life} (${need}).`,
  tell: ({ need, text }, table) =>
    text?.trim()
      ? ['All is not well with the family.', 'Something weighs on the family.', 'The family has a new trouble.']
      : `The family has a need of the ${needCardOf(table, need).aspect}.`,
});

const begin = move({
  fields: { begin: character('Who begins', yetToBegin), at: place('Where') },
  title: 'Begin at a place',
  rule: "Each player puts her character's card beneath the place where she starts. Several may share one.",
  page: 29,
  group,
  eagerness: 3,
  when: (table) => duringSetup(table) ?? (table.setup.need ? undefined : "The family's need is not drawn yet."),
  candidates: (table) => yetToBegin(table).flatMap((begin) => placesInRow(table).map((at) => ({ begin, at }))),
  label: ({ begin, at }, table) => `${begin} begins at ${placeName(table, at)}`,
  refusal: (table, { begin, at }) => {
    if (yetToBegin(table).includes(begin)) return refuseAt(needsInRow(table, at), 'at');
    const state = table.cast.includes(begin) ? 'has already begun' : "is not in this game's cast";
    return `${begin} ${state}. It is for ${alternatives(yetToBegin(table))} to begin.`;
  },
  apply: (table, { begin, at }) => {
    characterOf(table, begin).at = at;
    if (yetToBegin(table).length === 0) startRounds(table);
  },
  narrate: ({ begin, at }, table) => `${begin} begins at ${placeName(table, at)}.`,
});

const first = move({
  fields: { first: character('Who goes first') },
  title: 'Choose who goes first',
  who: anyone,
  rule: 'The youngest character goes first unless the table names someone else. Play then goes sunwise.',
  page: 31,
  group: 'The evening',
  eagerness: 0.4,
  when: (table) =>
    table.phase === 'setup' || (table.phase === 'between' && table.round === 1 && table.acted.length === 0)
      ? undefined
      : 'The first player is chosen before the first turn.',
  candidates: (table) =>
    table.phase === 'setup' ? [] : inPlay(table).flatMap((first) => (first === whoseTurn(table) ? [] : { first })),
  label: ({ first }) => `${first} goes first`,
  refusal: (table, { first }) =>
    table.cast.includes(first) ? undefined : `${first} is not in this game. Choose ${alternatives(table.cast)}.`,
  apply: (table, { first }) => void (table.first = first),
  narrate: ({ first }) => `${first} goes first.`,
});

export const setupMoves = [draw, call, heal, need, begin, first];
