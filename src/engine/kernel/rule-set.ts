import type { TProperties } from '@sinclair/typebox';
import type { Entity, Played, Remark } from './entity';
import type { Move } from './fields';
import type { LogContent } from './log-content';
import type { LoreEntry, MapSheet } from './lore-sheets';
import type { Amendment, MoveRule } from './move';
import type { Mapping } from './normalize';
import type { Path, Problem } from './problem';
import type { GameEvent, Table } from './table';

/** The keys that a rule set or a bundle adds to each sheet. */
export interface SheetKeys {
  family?: TProperties;
  character?: TProperties;
  houseRules?: TProperties;
  game?: TProperties;
}

/** The opening sheets, read and validated. */
export interface Sheets {
  title?: string;
  seed?: string;
  uses?: string[];
  'house-rules'?: Mapping;
  players?: string[];
  family?: Mapping;
  characters?: Record<string, Mapping>;
  lore?: Record<string, LoreEntry>;
  map?: MapSheet;
}

export interface GameHeader extends Mapping {
  id?: string;
  title?: string;
  date?: string;
  cast?: string[];
  uses?: string[];
  'house-rules'?: Mapping;
}

/** An event, as its bundle declares it with `declareEvents`. */
export interface EventRule {
  /** When it happens, for the authors of homebrew: "A character takes a scar". */
  means: string;
  facts: Record<string, object>;
}

/** Something that play is waiting for. It is worked out from the table, and never stored. */
export interface Debt {
  /** The characters or players who owe it. Empty if it falls to the whole table. */
  who: string[];
  /** What they are to do, as a sentence. */
  what: string;
  /** The verbs that settle it, which it never holds up. */
  settledBy: string[];
  /** Whether another verb may be played meanwhile. */
  allows(verb: string): boolean;
  /** How the refusal of any other starts; by default, "Something else comes first." */
  why?: string;
  /** It comes before those that are not. */
  isUrgent?: boolean;
}

/** Something that no legal play can make false. Each check says what is wrong, if anything. */
export interface Invariant<T extends Table = Table> {
  /** What holds: "Nobody is in two places". */
  title: string;
  breach?(table: T): string | undefined;
  /** Notes what it needs of the table before a move, and returns the check of that move. */
  beforeMove?(table: T): (move: Move, rule: MoveRule) => string | undefined;
}

export interface Reaction<T extends Table = Table> {
  /** A type of event. Every move is an event too: its verb is the type, and its fields are the facts. */
  on: string;
  apply(table: T, facts: GameEvent['facts']): void;
}

/** A list of moves, and what it does about the moves of others. */
export interface Bundle<T extends Table = Table> {
  id: string;
  title: string;
  /** It does nothing until its id is in `table.unlocked`. */
  lockable?: boolean;
  /** The ids of the bundles that it cannot be played without. */
  requires?: string[];
  /** For each bundle that one of its milestones unlocks, that milestone's title. */
  unlocks?: Record<string, string>;
  /** Unlocks a bundle that a file goes on to use because a release miscounted its milestone, and returns the warning. */
  excuseLock?(table: T, id: string): string | undefined;
  /** The titles of what a playtest looks out for. */
  landmarks?: { milestones: string[]; crises: string[] };
  /** The bundle as it plays among these, which are all that a saga uses. */
  among?(bundles: readonly Bundle[]): Bundle<T>;
  /** The words that it adds to each kind of extensible choice, each with its hint. */
  choices?: Record<string, Record<string, string>>;
  moves: MoveRule[];
  amendments?: Amendment[];
  /** The events that it emits, by type. */
  events?: Record<string, EventRule>;
  reactions?: Reaction<T>[];
  /** What it is waiting for. */
  debts?(table: T): Debt[];
  /** What must be true after every move. Bots check it in a playtest. */
  invariants?: Invariant<T>[];
  /**
   * What is worth a line in a diff or a commit message, by type of event (a verb is one too). Without a headline, an
   * event is told by what it `says`; a headline of `false` keeps it out.
   */
  headlines?: Record<string, false | ((facts: GameEvent['facts'], after: Table) => string | undefined)>;
  sheets?: SheetKeys;
  /** Takes its opening values from the sheets. Paths start at the top of the file. */
  open?(table: T, sheets: Sheets): Problem[] | void;
  /** Takes a character's opening values. Paths start at her sheet. */
  welcome?(table: T, name: string, sheet: Mapping): Problem[] | void;
  /** Paths start at the game. The cast is already on the table. */
  startGame?(table: T, header: GameHeader): Problem[] | void;
  /**
   * What the saga is to remember: the entities that a move has just concerned, beyond those that its fields name, or
   * with no move, all that stand on the table. A thread that the table keeps is `open` only in the second form.
   * `inFull` is asked only for a reader, never in play: it adds cards and other parts of the rules, and `explain`.
   */
  entities?(table: T, played?: Played, inFull?: boolean): Entity[];
  /** Whether its moves name threads by their words, and so must follow a change of them. */
  namesThreads?: boolean;
  /** What it adds to the pages of entities, as the table stands. */
  remarks?(table: T): Remark[];
  /** Entities whose names a change of `table.wording` may have changed since the saga last came to them. */
  reworded?(table: T): Entity[];
  /** It stands in for one that could not be read. That has its error, so whatever may follow from it is folded. */
  isMissing?: boolean;
  /** Rewords a problem with a move that may be its own. `isKnown` says whether any bundle has the verb. */
  account?(move: unknown, problem: Problem, isKnown: boolean): Problem;
  /** The move that does from now on what this edit of the sheets would, where `adjust` with the same key does not. */
  fromNowOn?(path: Path, value: unknown): Move | undefined;
  /** Its keys in the JSON state. */
  summary?(table: T): Mapping;
  /** Its part in logs and in the chronicle. */
  logContent?: LogContent<T>;
}

export interface Whereabouts {
  /** `creation` before the first game and `ended` after each; the rest are the rule set's. */
  phase: string;
  round?: number;
  turn?: string;
  /** What happens next and who speaks, as a sentence. */
  next: string;
}

export interface RuleSet<T extends Table = Table> {
  id: string;
  title: string;
  credit: string;
  /** What this game calls a scene. */
  scene: string;
  /** What it calls the sheet under `family`, which all its players share. */
  sharedSheet?: string;
  /** What an event means to a playtest: one of the `landmarks.crises` begins, or the latest has its outcome. */
  landmarkIn?(event: GameEvent): { title?: string; outcome?: string } | undefined;
  /**
   * Keys that the first release kept without reading, so that a file may hold a group's own note under one. What does
   * not fit there is a warning. `*` is any name in a sheet's path, and any verb beside a key that is itself a verb.
   */
  addedKeys?: { sheets: string[]; moves?: [verb: string, key: string][] };
  /** Adds the rule set's own parts to an empty table. */
  lay(table: Table): T;
  /** The first is its core. */
  bundles: Bundle<T>[];
  whereabouts(table: T): Whereabouts;
  /** The verbs that take play onward when nothing holds them up. One of them must always be possible. */
  waysOn(table: T): string[];
}

/** Finds the bundles that a `uses:` list names. A problem's path is the index in that list. */
export type BundleResolver = (uses: string[], rules: RuleSet) => { bundles: Bundle[]; problems: Problem[] };
