import type { TString } from '@sinclair/typebox';
import type { Card } from '../kernel/cards';
import { character, playersOf, type Field, type Move } from '../kernel/fields';
import { movesFor, type Allowed, type DeclareMove } from '../kernel/move';
import { refuse, type Refusal } from '../kernel/problem';
import { choiceShape } from '../kernel/shapes';
import type { BaseCharacter, Table } from '../kernel/table';
import { only } from '../kernel/who';

/* What games share in which a party of characters faces a world that one player runs. */

export interface Member extends BaseCharacter {
  look?: string;
  /** Why the character is out of the story for good. */
  gone?: 'dead' | 'retired';
}

export const goneShape = choiceShape('Why the character left the story before this file starts', ['dead', 'retired']);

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

export function layParty<M extends Member>(table: Table): PartyTable<M> {
  return { ...table, characters: new Map(), phase: 'creation', setting: '', away: [], throws: [] };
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

/** Declares moves that can be played only during a game, unless they have a `when` of their own. */
export function gameMovesFor<T extends PartyTable>(): DeclareMove<T> {
  return (rule) => movesFor<T>().move({ when: duringGame, ...rule });
}

/** The `who` of what the world does. While no game has named a referee, that falls to anyone. */
export function theReferee({ referee }: PartyTable): Allowed {
  return only(referee);
}

/** The `who` of what befalls the characters under `key`, which their players may also write down. */
export function refereeOr(key: string): (table: PartyTable, move: Move) => Allowed {
  return ({ referee, characters }, move) => {
    const named = [move[key]]
      .flat()
      .map(String)
      .filter((name) => characters.has(name));
    return only(referee && [...named, referee]);
  };
}

export function needsLiving(table: PartyTable, name: string): string | undefined {
  const { gone } = sheetOf(table, name);
  return gone && `${name} is ${gone}, and out of the story. Create or choose another character.`;
}

export function needsPresent(table: PartyTable, name: string): string | undefined {
  if (present(table).includes(name)) return undefined;
  return needsLiving(table, name) ?? `${name} is not at the table. Have ${name} arrive first.`;
}

export function needsAllPresent(table: PartyTable, names: string[], key: string): Refusal {
  const twice = new Set(names).size < names.length ? 'List each character once.' : undefined;
  const why = twice ?? names.map((name) => needsPresent(table, name)).find(Boolean);
  return why && refuse(why, [key]);
}

/** Each character present who has any of `names` on the sheet, with the first of them. */
export function firstOfEach<M extends Member>(
  table: PartyTable<M>,
  names: (sheet: M) => Iterable<string>,
): [string, string][] {
  return present(table).flatMap((name) => {
    const [first] = names(sheetOf(table, name));
    return first === undefined ? [] : [[name, first]];
  });
}

/** One of the party, offered if present and if `fits`. */
export function member<M extends Member>(help: string, fits: (sheet: M) => unknown = () => true): Field<TString> {
  return character(help, (table: PartyTable<M>) => present(table).filter((name) => fits(sheetOf(table, name))));
}
