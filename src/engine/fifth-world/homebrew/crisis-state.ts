import { slot, type Table } from '../../kernel/table';
import type { Mapping } from '../../kernel/normalize';
import { find, type BundleContext } from './context';

/** Something that happened in this game and counts toward a task if the table says so. One deed serves one task. */
export interface Claim {
  task: string;
  deed: number;
  mark: string;
  facts: Mapping;
}

/** The crisis that the family faces. */
export interface FacedCrisis {
  /** As `crisis/curse`. */
  key: string;
  title: string;
  /** The marks made so far, by the id of the task. */
  progress: Map<string, string[]>;
  done: string[];
  /** The paths taken. */
  paths: string[];
  /** The task whose paths the table has yet to choose between. */
  fork?: string;
  claims: Claim[];
  deeds: number;
}

export function newlyFaced(key: string, title: string): FacedCrisis {
  return { key, title, progress: new Map(), done: [], paths: [], claims: [], deeds: 0 };
}

export type Outcome = 'overcome' | 'failed' | 'overwhelmed';

interface CrisisState {
  /** The keys of the crises that could be revealed now. */
  looming: string[];
  facing?: FacedCrisis;
  /** How the last one ended, until its generation has passed. */
  resolved?: { title: string; outcome: Outcome; text: string };
}

export const crisisOf = slot<CrisisState>('crisis', () => ({ looming: [] }));

/** Whether a part that may belong to a crisis exists now. */
export function isCurrent(table: Table, context: BundleContext, { crisis }: { crisis?: string }): boolean {
  if (crisis === undefined) return true;
  const key = crisisOf(table).facing?.key;
  return key !== undefined && key === find(context, 'crises', crisis)?.key;
}
