import type { Move } from './fields';
import type { Allowed } from './move';
import { refuse, refuseAt, type Refused } from './problem';
import { amendmentsInPlay, type Entry } from './rulebook';
import { alternatives } from './spelling';
import type { Table } from './table';

/** The player behind a name, which may be a character's or her own. */
export function playerOf(table: Table, name: string): string {
  return table.characters.get(name)?.player ?? name;
}

/** The `who` of a move that is anybody's, although its verb names a character. */
export function anyone(): Allowed {
  return { except: [] };
}

/** The players of these characters, or these players. With no name, anyone. */
export function only(names: string | string[] | undefined, why?: string): Allowed {
  return names?.length ? { only: typeof names === 'string' ? [names] : [...names], why } : anyone();
}

/** Whoever a move's `who` allows, or by default the player of the character that its verb names, or else anyone. */
function allowedFor(table: Table, { rule, verb, fields }: Entry, move: Move): Allowed {
  if (rule.who) return rule.who(table, move);
  const named = fields[verb]?.schema['x-refers'] === 'character' ? move[verb] : undefined;
  return typeof named === 'string' && table.characters.has(named) ? only(named) : anyone();
}

/** The players whose move it is, as far as the file can tell: its speaker, or the only ones who may make it. */
export function makersOf(table: Table, entry: Entry, move: Move): string[] {
  const allowed = typeof move.by === 'string' && move.by ? { only: [move.by] } : allowedFor(table, entry, move);
  return 'only' in allowed ? allowed.only.map((name) => playerOf(table, name)) : [];
}

function whoRefusal(table: Table, entry: Entry, move: Move, isHers: (name: string) => boolean): string | undefined {
  const allowed = allowedFor(table, entry, move);
  if ('only' in allowed ? allowed.only.some(isHers) : !allowed.except.some(isHers)) return undefined;
  if (amendmentsInPlay(table, entry).some(({ who }) => who?.(table, move).some(isHers))) return undefined;
  const players = (names: string[]): string =>
    alternatives(names.map((name) => (table.characters.has(name) ? `${name}'s player` : name)));
  if ('only' in allowed) return allowed.why ?? `Only ${players(allowed.only)} can say that.`;
  return allowed.why ?? `That falls to any player but ${players(allowed.except)}.`;
}

/** Why the move's own `by` may not make it. */
export function speakerRefusal(table: Table, entry: Entry, move: Move): Refused | undefined {
  const { by } = move;
  if (typeof by !== 'string' || !by) return undefined;
  const why = whoRefusal(table, entry, move, (name) => playerOf(table, name) === playerOf(table, by));
  return why ? refuse(`${why} Change "by".`, ['by']) : undefined;
}

/**
 * Why a seated player may not send a move. She speaks only for herself and her characters, but anyone may speak for a
 * character whose sheet names no player, or play could not go on.
 */
export function senderRefusal(table: Table, entry: Entry, move: Move, player?: string): Refused | undefined {
  if (player === undefined) return undefined;
  const isUnclaimed = (name: string): boolean => table.characters.has(name) && !table.characters.get(name)?.player;
  const isHers = (name: string): boolean => playerOf(table, name) === player;
  const by = typeof move.by === 'string' && move.by ? move.by : undefined;
  if (by && !isHers(by) && !isUnclaimed(by)) return refuse(`Only ${playerOf(table, by)} can speak as ${by}.`, ['by']);
  const allowed = allowedFor(table, entry, move);
  if ('only' in allowed && allowed.only.some(isUnclaimed)) return undefined;
  return refuseAt(whoRefusal(table, entry, move, isHers));
}
