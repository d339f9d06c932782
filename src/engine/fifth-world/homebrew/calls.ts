import type { Debt } from '../../kernel/rule-set';
import { slot, warn, type Table } from '../../kernel/table';
import type { Mapping } from '../../kernel/normalize';
import type { Scope } from './context';
import { limits } from './limits';

/**
 * A draw or a choice that an effect called for. Replay never draws or chooses, so it waits for a move that writes
 * the outcome down.
 */
export interface Call {
  verb: string;
  /** What the table is to do, as a sentence. */
  prompt: string;
  /** The characters or players who are to do it; none if it falls to the whole table. */
  who: string[];
  /** What was known where it was called for. */
  facts: Mapping;
  depth: number;
}

export const callsOf = slot<Call[]>('calls', () => []);

export function call({ table, facts, depth = 0 }: Scope, verb: string, prompt: string, who: string[] = []): void {
  if (depth >= limits.callDepth || callsOf(table).length >= limits.waiting) {
    const limit = `${limits.callDepth} in a row and ${limits.waiting} at once`;
    warn(table, `"${verb}" was called for beyond the limit of ${limit}, and is left out. Check the bundle for a loop.`);
  } else {
    callsOf(table).push({ verb, prompt, who, facts: { ...facts }, depth: depth + 1 });
  }
}

export function callFor(table: Table, verb: string): Call | undefined {
  return callsOf(table).find((waiting) => waiting.verb === verb);
}

export function answerCall(table: Table, verb: string): void {
  const index = callsOf(table).findIndex((waiting) => waiting.verb === verb);
  if (index >= 0) callsOf(table).splice(index, 1);
}

/** Talk and corrections go on whatever the table is waiting for. */
const neverWaits = /^(say|prompt|veto|native|(.*\/)?adjust)$/;

/** Calls hold up all other play, and may be answered in any order. */
export function callsAsDebts(table: Table): Debt[] {
  return callsOf(table).map(({ verb, prompt, who }) => ({
    who,
    what: prompt,
    settledBy: [verb],
    allows: (other) => neverWaits.test(other) || callFor(table, other) !== undefined,
    why: `"${verb}" must be played first.`,
    isUrgent: true,
  }));
}
