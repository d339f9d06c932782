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
  /** What was known where it was called for. */
  facts: Mapping;
  depth: number;
}

export const callsOf = slot<Call[]>('calls', () => []);

export function call({ table, facts, depth = 0 }: Scope, verb: string, prompt: string): void {
  if (depth >= limits.callDepth || callsOf(table).length >= limits.waiting) {
    const limit = `${limits.callDepth} in a row and ${limits.waiting} at once`;
    warn(table, `"${verb}" was called for beyond the limit of ${limit}, and is left out. Check the bundle for a loop.`);
  } else {
    callsOf(table).push({ verb, prompt, facts: { ...facts }, depth: depth + 1 });
  }
}

export function callFor(table: Table, verb: string): Call | undefined {
  return callsOf(table).find((waiting) => waiting.verb === verb);
}

export function answerCall(table: Table, verb: string): void {
  const index = callsOf(table).findIndex((waiting) => waiting.verb === verb);
  if (index >= 0) callsOf(table).splice(index, 1);
}

const neverWait = ['say', 'prompt', 'veto', 'adjust', 'native'];

/** Talk and corrections go on whatever the table is waiting for. */
function mayInterrupt(verb: string): boolean {
  return neverWait.includes(verb) || verb.endsWith('/adjust');
}

export function waitingBefore(table: Table, verb: string): string | undefined {
  const [first] = callsOf(table);
  return !first || mayInterrupt(verb) || callFor(table, verb) ? undefined : `"${first.verb}" must be played first.`;
}
