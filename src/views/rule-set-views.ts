import type { SagaFile } from '../document/saga-file';
import type { Position } from '../engine/kernel/rulebook';
import type { Table } from '../engine/kernel/table';
import type { CoachPanel } from './coach';
import type { Guide } from './guide';
import type { Panel, Piece } from './pieces';

export interface PageView<T extends Table = Table> {
  id: string;
  title: string;
  of(position: Position<T>, file: SagaFile, subject?: string): Piece;
}

/** How one rule set looks. It is registered in table-view.ts. */
export interface RuleSetViews<T extends Table = Table> {
  board(position: Position<T>): Piece;
  /** Those of the bundles in play. */
  panels?(position: Position<T>): Panel[];
  /** What to tell a group that is learning the game. */
  coach?(table: T): CoachPanel;
  /** The verbs that keep their place now, dimmed, while they are not possible. */
  steadyVerbs?(table: T): string[];
  /** The characters or players who do what happens next, where that is not whose turn it is. */
  whoIsUp?(table: T): string[] | undefined;
  /** Its sheets. */
  pages: PageView<T>[];
  /** What stands above the rules of the moves on the `guide` page. */
  guide?(table: T): Guide;
  /** What only one player may see. Her own seat shows it, and the host's table is sent it only when it asks. */
  secret?(table: T): string | undefined;
  /** While there is an Other: the player who plays her, and those who could. */
  secretKeepers?(table: T): { chosen?: string; able: string[] } | undefined;
  /** What to tell someone who peeks while there is no secret. */
  whyNoSecret?(table: T): string;
}
