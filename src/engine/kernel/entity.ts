import type { Fields, Move } from './fields';
import type { MoveRule } from './move';
import type { Path } from './problem';
import { characterSpelt } from './character-names';
import { fold } from './spelling';
import type { GameEvent, Table } from './table';

/** Which entity is meant. Its words may change, and this does not. */
export interface Identity {
  /** A word of `x-defines` or `x-refers`, `person` for anyone without a sheet, or a bundle's own. */
  kind: string;
  /** Unique within its kind: a folded name, a card, or the move that began it. */
  id: string;
}

export interface Relation extends Identity {
  as: string;
  name: string;
}

/** What a reader of the file is told about a card, a character or anything else with a name. */
export interface Explanation {
  title: string;
  /** A word or two to show beside a card: "the Garden". */
  epithet?: string;
  /** Plain sentences, which give away nothing that is face down. */
  facts: string[];
}

/** Someone or something that a saga remembers. What a later description states replaces what an earlier one did. */
export interface Entity extends Identity {
  name: string;
  /** Other names that mean it. */
  aliases?: string[];
  /** What the file is to call it, where `name` may be only a bundle's wording. */
  lastingName?: string;
  /** The name is a stand-in or a whole sentence, so it is not looked for in the group's words. */
  isUnnamed?: boolean;
  card?: string;
  /** Short sentences, which give away nothing that is face down. */
  facts?: string[];
  /** These add up. `as` is what the other is to this one: "parent", "played by". */
  relations?: Relation[];
  /** Set only on a thread: whether it is still unsettled. */
  open?: boolean;
  /** Only the story keeps this thread, so `tick-off` settles it. Others have a move of their own. */
  isTickable?: boolean;
  /** Where the sheets have it. */
  path?: Path;
  /** All that the table knows of it. Only entities that were asked for in full have this. */
  explain?: () => Explanation;
  /** Where its words are written or would be, if they have one home. */
  wordsAt?: Path;
  /** For a thread that is settled by its words: the moves that could mean it, the plainest first. */
  settledBy?: Move[];
}

/** A sentence that a bundle adds to the page of an entity, which it knows by kind and name alone. */
export interface Remark {
  kind: string;
  name: string;
  /** `whose` is her name, given where she shares her page with someone. */
  fact(whose?: string): string;
}

/** A move that has just been applied. */
export interface Played {
  entry: { verb: string; fields: Fields; rule: MoveRule };
  move: Move;
  events: GameEvent[];
  /** Its place in its ledger. */
  index: number;
}

/** Where the file has one field of a move. */
export function fieldPath({ game }: Table, { index }: Played, key: string): Path {
  return [...(game ? ['games', game - 1, 'play'] : ['creation']), index, key];
}

/** An entity that has no other identity than its name. */
export function named(kind: string, name: string): Entity {
  return { kind, id: fold(name), name };
}

export function cardEntity(card: string): Entity {
  return { kind: 'card', id: card, name: card, card };
}

export function related(as: string, { kind, id, name }: Entity): Relation {
  return { as, kind, id, name };
}

/** The character with a name, or else a person who has no sheet. */
export function someone(table: Table, name: string): Entity {
  const character = characterSpelt(table, name);
  return character ? named('character', character) : named('person', name);
}
