import { percent, type Odds } from '../../engine/kernel/odds';
import type { Position } from '../../engine/kernel/rulebook';
import type { PartyTable, Throw } from '../../engine/party/table';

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

export function complement({ ways, of }: Odds): Odds {
  return { ways: of - ways, of };
}

export interface PartyBoard {
  /** The verbs that it offers itself, which the general list of moves then leaves out. */
  verbs: string[];
  /** The scene, or what stands in for it outside one. */
  setting: string;
  isPlaying: boolean;
  throws: Throw[];
}

/** Those who are shown: tonight's cast, or between games everyone who could be cast. */
export function shownCharacters({ phase, cast, characters }: PartyTable): string[] {
  if (phase === 'setup' || phase === 'scene') return cast;
  return [...characters].filter(([, { gone }]) => !gone).map(([name]) => name);
}

/** The board offers the moves of these `groups` itself, and those that start and end a game. */
export function partyBoard({ book, table }: Position<PartyTable>, groups: string[]): PartyBoard {
  const { phase, setting, throws, scenes } = table;
  const own = [...book.moves.values()].filter(({ rule }) => groups.includes(rule.group)).map(({ verb }) => verb);
  const isPlaying = phase === 'setup' || phase === 'scene';
  const outside = { creation: 'The road is waiting', setup: 'No scene is set yet', ended: 'Between games' };
  return {
    setting: phase === 'scene' ? setting || `Scene ${scenes.length}` : outside[phase],
    isPlaying,
    verbs: [...own, 'scene', 'end', 'quick-start', 'game', ...(isPlaying ? [] : ['character'])],
    throws: phase === 'ended' ? [] : throws,
  };
}
