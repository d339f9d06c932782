import type { Card } from './cards';
import type { Move } from './fields';
import type { Table } from './table';

/** Someone or something on the table, as a log lists it after a scene. */
export interface Standing {
  name: string;
  card?: Card;
  /** Shown as pips: `held` full ones, empty ones up to `capacity`, then `closed` crosses. */
  gauge?: { of: string; held: number; capacity?: number; closed?: number };
  note?: string;
}

/** Boxes joined by lines, in pixels from the top left. */
export interface Diagram {
  width: number;
  height: number;
  boxes: { x: number; y: number; width: number; height: number; name: string; note?: string; faint?: boolean }[];
  lines: { points: [number, number][]; dashed?: boolean }[];
}

/** A table at the back of the book's full edition. One with no rows is left out. */
export interface Appendix {
  title: string;
  columns: string[];
  rows: string[][];
}

/** What a bundle adds to logs and to the chronicle. All of it is plain text, and nothing in it may be face down. */
export interface LogContent<T extends Table = Table> {
  /** Who a character is, in sentences that follow her name, pronouns and player. */
  introduce?(table: T, name: string): string;
  /** What a game inherits from those before it, given the table at its start. */
  recap?(table: T): string[];
  /** A scene's heading, given the move that opens it and the table before. By default, its verb's value. */
  heading?(table: T, move: Move): string | undefined;
  /** The phases that come after a game's last scene. Their moves get a section of their own. */
  closing?: string[];
  /** Verbs that are only bookkeeping. Unless such a move has words, it is folded away with the standings. */
  asides?: string[];
  standings?(table: T): Standing[];
  /** Who is whose kin. Like the appendices, it is given the table at the end of the book. */
  tree?(table: T): Diagram;
  appendices?(table: T): Appendix[];
}
