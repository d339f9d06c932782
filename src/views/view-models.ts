import type { StepRef } from '../document/amend';
import type { SheetEdit } from '../document/sheet-edits';
import type { Control, Move, Option } from '../engine/kernel/fields';
import type { Offer, Question } from '../engine/kernel/offers';
import type { Path } from '../engine/kernel/problem';
import type { ConflictView } from './conflict';
import type { MovesView } from './moves';
import type { Panel, Piece } from './pieces';

export type { Control, Move, Offer, Option, Path, Question, SheetEdit, StepRef };

/** A point in the past: a game, from 0 with -1 for the creation, before the item at `index`. */
export interface Moment {
  game: number;
  index: number;
}

/** What one table is looking at. The host sends only that, so a message never grows with the saga. */
export interface Focus {
  /** `table`, `lore`, `guide`, or one of the rule set's own pages. */
  page: string;
  /** Whose sheet is open, on a page that has several. */
  subject?: string;
  /** On the `lore` page: the words to find, and how many of the subject's latest scenes to leave off. */
  search?: string;
  skip?: number;
  moment?: Moment;
}

/** A name that leads to its lore page. */
export interface Link {
  key: string;
  name: string;
}

/** A text, cut at the names in it. */
export type LinkedText = (string | Link)[];

export interface Previously {
  lines: { setting?: string; text: LinkedText }[];
  threads: Link[];
}

/** What the lore brings to the table unasked. */
export interface Memory {
  /** What was said, before this scene, of its place and of whoever is met in it. */
  known: { subject: Link; lines: LinkedText[] }[];
  previously?: Previously;
  /** Everyone met, the latest first. */
  names: string[];
}

export interface StoryLine {
  ref: StepRef;
  status: 'played' | 'struck' | 'refused' | 'folded';
  opensScene: boolean;
  /** What the group has called the scene that it opens. */
  title?: string;
  round?: number;
  narration: string;
  /** The answer and the text, which the narration leaves out. */
  quotes: string[];
  /** The narration and then each quote, if any of them has a name in it. */
  links?: LinkedText[];
  outcomes: string[];
  /** Whose move it is, where the file can tell. */
  players: string[];
  /** What can be added or changed afterwards, with the values that it has. */
  words: Question[];
  /** It is a veto, and the words that it struck are still in the file. */
  erasable: boolean;
  /** What this veto took and could give back, such as "that move". */
  restorable?: string;
}

export interface MoveHelp {
  verb: string;
  title: string;
  rule: string;
  page?: number;
  group: string;
}

export interface ProblemLine {
  severity: 'error' | 'warning';
  message: string;
  /** From 1. */
  line: number;
  start: number;
  end: number;
}

export interface Timeline {
  games: number;
  hasCreation: boolean;
  /** What is shown, which is the end of the last game unless `isPast`. */
  moment: Moment;
  length: number;
  isPast: boolean;
}

export interface Play extends MovesView {
  rules: string;
  /** Such as "Game 2: The Lean Spring · Round 1 · Reed's turn". */
  status: string;
  phase: string;
  next: string;
  /** The players who do it. Empty if it falls to everyone. */
  playersUp: string[];
  pages: { id: string; title: string }[];
  /** The board on the `table` page, or else the page in focus. */
  piece?: Piece;
  panels: Panel[];
  /** The rules of the moves on offer; on the `guide` page, of every move. */
  help: MoveHelp[];
  story: StoryLine[];
  /** Not for a look at the past, which would be told its future. */
  memory?: Memory;
  timeline: Timeline;
  credit: string;
  /** A bundle's words for "I don't see it". */
  vetoPhrase?: string;
}

/** The host may do everything, a player may make her own moves, and a watcher may only say "I don't see it". */
export type Seat = { role: 'host' | 'watcher'; player?: undefined } | { role: 'player'; player: string };

export type SeatView = Seat & {
  /** Hers, tonight's first. */
  characters: string[];
  /** Who plays the Other: she, another, or nobody yet while she could. */
  other?: 'hers' | 'taken' | 'open';
  /** What only she may know. */
  secret?: string;
  /** The words of the private fields that she has not revealed, by the secret's id. */
  secrets?: Record<string, string>;
};

export interface TableView {
  /** Only for a table in a browser, which has no editor around it. */
  seat?: SeatView;
  /** The host can open the room to phones. */
  canInvite?: boolean;
  canChooseBundles?: boolean;
  title: string;
  focus: Focus;
  /** Why no move is offered, if none is. */
  readOnly?: string;
  /** The text cannot be read as YAML. */
  isBroken: boolean;
  hasConflict: boolean;
  /** The merge conflict to settle, for the seat that may. */
  conflict?: ConflictView;
  conflictedLogs?: string[];
  physicalDeck: boolean;
  problems: ProblemLine[];
  /** The games that an empty file can be started with. */
  start?: Option[];
  /** Undefined while there is no table to show. */
  play?: Play;
}
