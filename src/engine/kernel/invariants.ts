import type { TSchema } from '@sinclair/typebox';
import { debtsOf } from './debts';
import type { Move } from './fields';
import type { MoveRule } from './move';
import { isMapping } from './normalize';
import { offersOf } from './offers';
import type { Invariant } from './rule-set';
import { isInPlay, type Position } from './rulebook';
import { alternatives } from './spelling';

export interface Breach {
  /** The title of the invariant. */
  invariant: string;
  why: string;
}

function isPossible(position: Position, verb: string): boolean {
  const entry = position.book.moves.get(verb);
  return entry !== undefined && offersOf(position, entry).length > 0;
}

/** What holds in every game. A debt may wait behind another, so one that is shown and can be paid is enough. */
const ofEveryGame: Record<string, (position: Position) => string | undefined> = {
  'Every debt is paid or shown': ({ book, table }) => {
    const debts = debtsOf(table, book.bundles);
    if (!debts.length) return undefined;
    const { next } = book.rules.whereabouts(table);
    return debts.some(({ what }) => next.includes(what)) ? undefined : `The table is not told: ${debts[0]?.what}`;
  },
  'Some move is always possible': (position) => {
    const { book, table } = position;
    const verbs = [...debtsOf(table, book.bundles).flatMap(({ settledBy }) => settledBy), ...book.rules.waysOn(table)];
    return verbs.some((verb) => isPossible(position, verb)) ? undefined : `Nobody can play ${alternatives(verbs)}.`;
  },
};

function invariantsAt({ book, table }: Position): Invariant[] {
  return book.bundles.flatMap((bundle) => (isInPlay(table, bundle) ? (bundle.invariants ?? []) : []));
}

export function invariantTitles({ book }: Position): string[] {
  const stated = book.bundles.flatMap(({ invariants = [] }) => invariants.map(({ title }) => title));
  return [...Object.keys(ofEveryGame), ...stated];
}

/** Call it before a move. It returns the check to make of that move, and of the position that it led to. */
export function watchMove(before: Position): (after: Position, move: Move, rule: MoveRule) => Breach[] {
  const checks = invariantsAt(before).map((one) => [one.title, one.beforeMove?.(before.table)] as const);
  return (after, move, rule) =>
    [
      ...checks.map(([title, check]) => [title, check?.(move, rule)] as const),
      ...invariantsAt(after).map((one) => [one.title, one.breach?.(after.table)] as const),
      ...Object.entries(ofEveryGame).map(([title, check]) => [title, check(after)] as const),
    ].flatMap(([invariant, why]) => (why ? { invariant, why } : []));
}

function refersToCharacter(schema: TSchema): boolean {
  return [schema, schema.items, schema['x-keys']].some((part?: TSchema) => part?.['x-refers'] === 'character');
}

/** Everyone whom a move names as a character: alone, in a list, or with a share. */
export function charactersIn(move: Move, { fields }: MoveRule): string[] {
  return Object.entries(fields).flatMap(([key, { schema }]) => {
    const value = refersToCharacter(schema) ? (move[key] ?? []) : [];
    return (isMapping(value) ? Object.keys(value) : [value].flat()).map(String);
  });
}

/** The first value that stands in a list twice. */
export function repeated<Value>(values: Value[]): Value | undefined {
  return values.find((value, index) => values.indexOf(value) < index);
}
