import { percent, type Odds } from '../../engine/kernel/odds';
import type { Position } from '../../engine/kernel/rulebook';
import { duringGame, living, type PartyTable, type Throw } from '../../engine/party/table';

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
}

/** The board offers the moves of these `groups` itself, and those that start and end a game. */
export function partyBoard<T extends PartyTable, Member>(
  { book, table }: Position<T>,
  groups: string[],
  viewOf: (table: T, name: string) => Member,
): PartyBoard<Member> {
  const { phase, setting, throws, scenes }: PartyTable = table;
  const own = [...book.moves.values()].filter(({ rule }) => groups.includes(rule.group)).map(({ verb }) => verb);
  const isPlaying = !duringGame(table);
  const outside = { creation: 'The road is waiting', setup: 'No scene is set yet', ended: 'Between games' };
  return {
    setting: phase === 'scene' ? setting || `Scene ${scenes.length}` : outside[phase],
    isPlaying,
    party: (isPlaying ? table.cast : living(table)).map((name) => viewOf(table, name)),
    verbs: [...own, 'scene', 'end', 'quick-start', 'game', ...(isPlaying ? [] : ['character'])],
    throws: phase === 'ended' ? [] : throws,
  };
}
