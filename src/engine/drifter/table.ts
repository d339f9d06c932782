import type { Card } from '../kernel/cards';
import type { Table } from '../kernel/table';
import { gameMovesFor, layParty, needsPresent, sheetOf, type Member, type PartyTable } from '../party/table';

export const stats = ['might', 'agility', 'stamina', 'wits', 'empathy', 'spirit'] as const;
export type Stat = (typeof stats)[number];

export const statTerms: Record<Stat, { short: string; covers: string }> = {
  might: { short: 'MGT', covers: 'Lifting, forcing, building and close fighting' },
  agility: { short: 'AGI', covers: 'Aim, quick feet, quiet steps and fine fingers' },
  stamina: { short: 'STA', covers: 'Bearing up under venom, sickness and weather' },
  wits: { short: 'WIT', covers: 'Learning, woodcraft, healing and sorcery' },
  empathy: { short: 'EMP', covers: 'Reading and swaying people and beasts, and aethrys' },
  spirit: { short: 'SPR', covers: 'Resolve, and dealings with what lies beyond' },
};

export const fullGrit = 8;

export interface Drifter extends Member, Record<Stat, number> {
  kin?: string;
  trade?: string;
  hp: number;
  maxHp: number;
  /** The sides of the Grit Die, or 0 once it is used up. */
  grit: number;
  /** Grit ran out, and there has been no long rest since. */
  exhausted: boolean;
  abilities: string[];
  /** Each thing's usage die, or 0 if it has none. */
  gear: Map<string, number>;
}

export const triggers = ['wounds', 'leader', 'losses'] as const;
export type Trigger = (typeof triggers)[number];

export const attitudes = ['hostile', 'may attack', 'indifferent', 'friendly'] as const;
export type Attitude = (typeof attitudes)[number];

/** A creature or a group that the Fateweaver plays. */
export interface Creature {
  hp?: number;
  maxHp?: number;
  number: number;
  killed: number;
  leaderDown: boolean;
  moraleScore?: number;
  attitude?: Attitude;
  /** What its morale has been checked for. */
  checked: Trigger[];
  broken?: 'flee' | 'surrender';
}

/** Two cards of a morale or commune check. It stays on the table while it waits for the Fateweaver. */
export interface Reading {
  check: 'morale' | 'commune';
  who: string;
  drew: Card[];
  /** The total to beat. */
  score: number;
  /** The values given to its Jokers so far. */
  jokers: number[];
}

export interface DrifterTable extends PartyTable<Drifter> {
  /** The cards that are out of the Fate Deck, in the order drawn. */
  drawn: Card[];
  creatures: Map<string, Creature>;
  reading?: Reading;
}

export const move = gameMovesFor<DrifterTable>();

export function lay(table: Table): DrifterTable {
  return { ...layParty<Drifter>(table), drawn: [], creatures: new Map() };
}

export function needsStanding(table: DrifterTable, name: string): string | undefined {
  const down = `${name} is down at 0 HP, and must be healed first.`;
  return needsPresent(table, name) ?? (sheetOf(table, name).hp ? undefined : down);
}
