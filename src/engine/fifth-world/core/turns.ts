import { personsDeck } from '../book/persons';
import { emit } from './events';
import { ancestorOf, dealPersons, inPlay } from './row';
import { seeOtherOff } from './sending';
import { characterOf, type FifthTable } from './table';

/** The youngest goes first, and the order of the cards settles a tie (p. 31). */
function youngest(table: FifthTable): string | undefined {
  const rank = (name: string): number => {
    const { age, card } = characterOf(table, name);
    return age * 100 + (card ? personsDeck.indexOf(card) : 99);
  };
  return inPlay(table).sort((one, other) => rank(one) - rank(other))[0];
}

/** Those in play, sunwise from the first player. */
function turnOrder(table: FifthTable): string[] {
  const start = Math.max(0, table.cast.indexOf(table.first ?? ''));
  const playing = inPlay(table);
  return [...table.cast.slice(start), ...table.cast.slice(0, start)].filter((name) => playing.includes(name));
}

export function whoseTurn(table: FifthTable): string | undefined {
  if (table.encounter) return table.encounter.main;
  return table.phase === 'between' ? turnOrder(table).find((name) => !table.acted.includes(name)) : undefined;
}

/** Moves on to the next round or the endgame, if nobody is left to take a turn in this round. */
export function settleTurn(table: FifthTable): void {
  if (table.phase !== 'between' || whoseTurn(table)) return;
  emit(table, 'round-ended', { round: table.round });
  if (table.round >= table.rounds || inPlay(table).length === 0) {
    table.phase = 'endgame';
  } else {
    table.round += 1;
    table.acted = [];
  }
}

/** Steps 4 and 5 of ending an encounter (p. 42), after which the turn passes. */
export function finishTurn(table: FifthTable): void {
  const main = table.encounter?.main;
  seeOtherOff(table);
  dealPersons(table);
  for (const spot of table.row) spot.awareness += ancestorOf(table, spot.place) ? 2 : 1;
  if (main) table.acted.push(main);
  table.encounter = undefined;
  table.covers = [];
  table.phase = 'between';
  emit(table, 'turn-ended', { who: main });
  settleTurn(table);
}

/** Ends the setup, once the whole cast has begun. */
export function startRounds(table: FifthTable): void {
  dealPersons(table);
  table.covers = [];
  table.first ??= youngest(table);
  table.phase = 'between';
  emit(table, 'setup-ended', {});
  settleTurn(table);
}

/** Makes up for a missing `close`, `stay` or `begin`, so that replay can go on from the next turn. */
export function abandonTurn(table: FifthTable): void {
  if (table.encounter) finishTurn(table);
  if (table.phase !== 'setup') return;
  for (const name of table.cast) characterOf(table, name).at ??= 'home';
  startRounds(table);
}

/** Skips turns until it is hers. */
export function forceTurn(table: FifthTable, name: string): void {
  const order = turnOrder(table);
  if (table.phase === 'ended' || !order.includes(name)) return;
  if (table.acted.includes(name)) table.round += 1;
  table.rounds = Math.max(table.rounds, table.round);
  table.acted = order.slice(0, order.indexOf(name));
  table.phase = 'between';
}
