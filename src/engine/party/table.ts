import type { TString } from '@sinclair/typebox';
import type { Card } from '../kernel/cards';
import { character, line, playersOf, plainOptions, type Field, type Move } from '../kernel/fields';
import { refuse, unknownName, type Refusal } from '../kernel/problem';
import { isOneSlipFrom, quoted, matchName } from '../kernel/spelling';
import { warn, type BaseCharacter, type Table } from '../kernel/table';

/* What games share in which a party of characters faces a world that one player runs. */

export interface Member extends BaseCharacter {
  look?: string;
  /** Why the character is out of the story for good. */
  gone?: 'dead' | 'retired';
}

/** A roll or a draw, as it lies on the table. */
export interface Throw {
  who: string;
  what: string;
  dice: { sides: number; face: number; counts: boolean }[];
  cards: Card[];
  outcome: string;
  tone: 'good' | 'mixed' | 'bad';
}

export interface PartyTable<M extends Member = Member> extends Table {
  characters: Map<string, M>;
  phase: 'creation' | 'setup' | 'scene' | 'ended';
  /** Where the current scene is set. */
  setting: string;
  /** Who runs the world. */
  referee?: string;
  /** Those of the cast who have left for tonight. */
  away: string[];
  /** The latest of this scene, oldest first. */
  throws: Throw[];
}

const throwsKept = 6;

export function layParty<M extends Member>(table: Table): PartyTable<M> {
  return { ...table, characters: new Map(), phase: 'creation', setting: '', away: [], throws: [] };
}

export function show(table: PartyTable, thrown: Omit<Throw, 'dice' | 'cards'> & Partial<Throw>): void {
  table.throws = [...table.throws, { dice: [], cards: [], ...thrown }].slice(-throwsKept);
}

/** Dice as they fell. If only one face `counts`, the first die that shows it is the one. */
export function fallen(dice: number[], rolled: number[], counts?: number): Throw['dice'] {
  const kept = counts === undefined ? undefined : rolled.indexOf(counts);
  return dice.map((sides, index) => ({ sides, face: rolled[index] ?? 0, counts: (kept ?? index) === index }));
}

/** The sheet of a name that has been resolved. */
export function sheetOf<M extends Member>(table: PartyTable<M>, name: string): M {
  const sheet = table.characters.get(name);
  if (!sheet) throw new Error(`${name} has no sheet.`);
  return sheet;
}

export function living(table: PartyTable): string[] {
  return [...table.characters].filter(([, sheet]) => !sheet.gone).map(([name]) => name);
}

export function present(table: PartyTable): string[] {
  return table.cast.filter((name) => !table.away.includes(name) && !sheetOf(table, name).gone);
}

export function playersWithoutCharacter(table: PartyTable): string[] {
  const playing = living(table).map((name) => sheetOf(table, name).player);
  return playersOf(table).filter((player) => player !== table.referee && !playing.includes(player));
}

export function duringGame({ phase }: PartyTable): string | undefined {
  return phase === 'creation' ? 'No game has started yet.' : phase === 'ended' ? 'This game is over.' : undefined;
}

export function needsLiving(table: PartyTable, name: string): string | undefined {
  const { gone } = sheetOf(table, name);
  return gone && `${name} is ${gone}, and out of the story. Create or choose another character.`;
}

export function needsPresent(table: PartyTable, name: string): string | undefined {
  if (present(table).includes(name)) return undefined;
  return needsLiving(table, name) ?? `${name} is not at the table. Bring ${name} in with "arrive".`;
}

export function needsAllPresent(table: PartyTable, names: string[], key: string): Refusal {
  const twice = new Set(names).size < names.length ? 'List each character once.' : undefined;
  const why = twice ?? names.map((name) => needsPresent(table, name)).find(Boolean);
  return why && refuse(why, [key]);
}

/** One of the party, offered if present and if `fits`. */
export function member<M extends Member>(help: string, fits: (sheet: M) => unknown = () => true): Field<TString> {
  return character(help, (table: PartyTable<M>) => present(table).filter((name) => fits(sheetOf(table, name))));
}

/** The character that a move is about, even while it is half written. */
export function subjectOf<M extends Member>(table: PartyTable<M>, move: Move): M | undefined {
  const [name] = Object.values(move);
  return table.characters.get(matchName(String(name), table.characters.keys()) ?? '');
}

/** The name of something on the sheet of the move's character. */
export function onSheet<M extends Member>(help: string, names: (sheet: M) => Iterable<string>): Field<TString> {
  const options = (table: PartyTable<M>, move: Move): ReturnType<typeof plainOptions> => {
    const sheet = subjectOf(table, move);
    return plainOptions(new Set(sheet ? names(sheet) : []));
  };
  return { ...line(help), control: 'one', options };
}

/** Refuses a name under `key` that is not among those on somebody's sheet. */
export function needsOnSheet(owner: string, key: string, typed: string | undefined, names: Iterable<string>): Refusal {
  const all = [...names];
  if (typed === undefined || matchName(typed, all)) return undefined;
  const complaint = `${owner} has no ${key} called ${quoted(typed)}${all.length ? '' : ', nor any other'}.`;
  return unknownName(complaint, typed, all, [key]);
}

/** Where a stranger may be named, a slip in a known name would pass for one. */
export function warnOfSlip(table: Table, key: string, typed: string | undefined, known: Iterable<string>): void {
  const names = [...known];
  if (typed === undefined || matchName(typed, names)) return;
  const meant = names.find((name) => isOneSlipFrom(typed, name) && !/\d$/.test(name));
  if (meant) warn(table, `${quoted(typed)} is taken to be someone new. Did you mean "${meant}"?`, key);
}

/** The entry that a typed name means, under the name that the sheet gives it. */
export function entryOf<Value>(entries: Map<string, Value>, typed: unknown): [string, Value] | undefined {
  const name = typeof typed === 'string' ? matchName(typed, entries.keys()) : undefined;
  return name === undefined ? undefined : [name, entries.get(name) as Value];
}
