import { percent, type Odds } from '../../engine/kernel/odds';
import type { Position } from '../../engine/kernel/rulebook';
import { duringGame, living, type PartyTable, type Throw } from '../../engine/party/table';
import type { BasePanel } from '../panel';
import { newcomerOf, type CreationStep, type Newcomer } from './newcomer';

export type { Throw };

/** One outcome and its exact chance. */
export interface OutcomeOdds extends Odds {
  outcome: string;
  percent: string;
  tone: Throw['tone'] | 'plain';
}

export function outcomeOdds(outcome: string, tone: OutcomeOdds['tone'], odds: Odds): OutcomeOdds {
  return { outcome, tone, ...odds, percent: percent(odds) };
}

/** The two outcomes of a roll that either succeeds or fails. */
export function eitherOr(success: string, failure: string, { ways, of }: Odds): OutcomeOdds[] {
  return [outcomeOdds(success, 'good', { ways, of }), outcomeOdds(failure, 'bad', { ways: of - ways, of })];
}

export interface PartyBoard<Member = unknown> {
  /** Tonight's cast, or between games everyone who could be cast. */
  party: Member[];
  /** The verbs that it offers itself, which the general list of moves then leaves out. */
  verbs: string[];
  /** The scene, or what stands in for it outside one. */
  setting: string;
  isPlaying: boolean;
  throws: Throw[];
  /** Whose mat to open, unless the table has chosen. */
  suggested?: string;
  newcomer: Newcomer;
}

/** The whole sheet of whoever's seat is open, in the rail. */
export interface SheetPanel<Kind, Board> extends BasePanel {
  kind: Kind;
  board: Board;
}

export function sheetPanels<Kind extends string, Board extends PartyBoard>(
  kind: Kind,
  title: string,
  board: Board,
): SheetPanel<Kind, Board>[] {
  return board.party.length ? [{ kind, title, board }] : [];
}

/** The referee opens a game. Within a scene, its debts say who is up. */
export function whoIsUp({ phase, referee }: PartyTable): string[] {
  return phase === 'setup' && referee ? [referee] : [];
}

/** The board offers the moves of these `groups` itself, and those that start and end a game. */
export function partyBoard<T extends PartyTable, Member>(
  position: Position<T>,
  groups: string[],
  steps: CreationStep[],
  viewOf: (table: T, name: string) => Member,
): PartyBoard<Member> {
  const { book, table } = position;
  const { phase, setting, throws, scenes }: PartyTable = table;
  const own = [...book.moves.values()].filter(({ rule }) => groups.includes(rule.group)).map(({ verb }) => verb);
  const isPlaying = !duringGame(table);
  const outside = { creation: 'The road is waiting', setup: 'No scene is set yet', ended: 'Between games' };
  return {
    setting: phase === 'scene' ? setting || `Scene ${scenes.length}` : outside[phase],
    isPlaying,
    newcomer: newcomerOf(position, steps),
    party: (isPlaying ? table.cast : living(table)).map((name) => viewOf(table, name)),
    verbs: [...own, 'scene', 'end', 'quick-start', 'game', ...(isPlaying ? [] : ['character'])],
    throws: phase === 'ended' ? [] : throws,
  };
}
