import type { TSchema, TUnsafe } from '@sinclair/typebox';
import { offering, onlyIf, optional, speaker, type Field, type Move } from '../../kernel/fields';
import type { Amendment } from '../../kernel/move';
import { asProblem, refuse, type Problem, type Refusal } from '../../kernel/problem';
import type { Bundle, Sheets } from '../../kernel/rule-set';
import { listShape, nameShape, sheetShape } from '../../kernel/shapes';
import { listed, quoted } from '../../kernel/spelling';
import { changesOf } from './adjust';
import { inPlay } from './row';
import { actorOf } from './speakers';
import { amend, duringEncounter, encounterOf, type FifthTable } from './table';
import { whoseTurn } from './turns';

/* What bundles share when the family pursues something by name over several games. */

/** How many were seen through, and the last few of them: the table must not grow with the saga. */
export interface Finished<Item> {
  count: number;
  latest: Item[];
}

export function noneFinished<Item>(): Finished<Item> {
  return { count: 0, latest: [] };
}

export function addFinished<Item>(finished: Finished<Item>, item: Item): void {
  finished.count += 1;
  finished.latest = [...finished.latest.slice(-4), item];
}

/** The `by` of a move that one character makes, in an encounter or out of it. */
export function doer(help: string): ReturnType<typeof speaker> {
  return offering(speaker(help), (table: FifthTable) => (inPlay(table).length ? inPlay(table) : table.cast));
}

/** The character behind an optional `by`: by default, whoever has the turn. */
export function whoActs(table: FifthTable, by: string | undefined): string | undefined {
  return by === undefined ? whoseTurn(table) : actorOf(table, by);
}

/** Refuses all but the start of an encounter, which lasts until the Other is chosen. */
export function beforeTheOther(table: FifthTable): string | undefined {
  return duringEncounter(table) ?? (encounterOf(table).other ? 'That comes before the Other is chosen.' : undefined);
}

export function appealSucceeded(table: FifthTable): boolean {
  return table.encounter?.appeal?.outcome === 'succeeded';
}

/** The key by which an endeavor, a hunt or a journey from paper keeps to the order of a crisis's tasks (p. 56). */
export const tooEarlyKey = {
  'too-early-for': listShape("The crisis's tasks whose turn had not come when it began", nameShape('A task')),
};

/** A bundle's key on the family sheet, which lists by name what is under way when the file starts. */
export function carriedOver<Item>(
  key: string,
  shape: TUnsafe<Record<string, Item>>,
  openOne: (table: FifthTable, name: string, sheet: Item, sheets: Sheets) => Refusal | Refusal[],
): Pick<Bundle<FifthTable>, 'sheets' | 'open'> {
  const open = (table: FifthTable, sheets: Sheets): Problem[] =>
    Object.entries((sheets.family?.[key] ?? {}) as Record<string, Item>).flatMap(([name, sheet]) =>
      [openOne(table, name, sheet, sheets)].flat().flatMap((why) => (why ? asProblem(why, ['family', key, name]) : [])),
    );
  return { sheets: { family: sheetShape('', { [key]: shape }).properties }, open };
}

interface Correction {
  /** "an endeavor". */
  kind: string;
  names(table: FifthTable): string[];
  /** Whether a name is among them, where that is quicker told than listed. */
  has?: (table: FifthTable, name: string) => boolean;
  fields: Record<string, Field<TSchema>>;
  /** The present values, for a form to start from. */
  current(table: FifthTable, name: string): Move | undefined;
  refusal?(table: FifthTable, name: string, move: Move): Refusal;
  apply(table: FifthTable, name: string, move: Move): void;
}

/** Lets `adjust` name the things of a bundle, and correct their numbers. */
export function correcting({ kind, names, has, fields, current, refusal, apply }: Correction): Amendment {
  const isOurs = (table: FifthTable, { adjust }: Move): boolean =>
    has?.(table, String(adjust)) ?? names(table).includes(String(adjust));
  const given = (move: Move): string | undefined => Object.keys(fields).find((key) => key in move);
  return amend({
    to: 'adjust',
    names,
    fields: Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, optional(onlyIf(field, isOurs))])),
    candidates: (table, others) => [
      ...others,
      ...names(table).flatMap((adjust) => {
        const values = current(table, adjust);
        return values ? { adjust, ...values } : [];
      }),
    ],
    refusal: (table, move) => {
      const [name, key] = [String(move.adjust), given(move)];
      if (key === undefined) {
        const keys = listed(Object.keys(fields).map(quoted), 'or');
        return isOurs(table, move) && !changesOf(move).length ? `This adjusts nothing. Give ${keys}.` : undefined;
      }
      if (isOurs(table, move)) return refusal?.(table, name, move);
      return refuse(`"${key}" belongs to ${kind}, and ${quoted(name)} is not one. Name one under "adjust".`, [key]);
    },
    apply: (table, move) => {
      if (given(move)) apply(table, String(move.adjust), move);
    },
  });
}
