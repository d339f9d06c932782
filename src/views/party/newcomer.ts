import type { Move } from '../../engine/kernel/fields';
import { candidatesOf, drawFor } from '../../engine/kernel/propose';
import type { Position } from '../../engine/kernel/rulebook';

/** One short step in creating a character. */
export interface CreationStep {
  title: string;
  explanation: string;
  /** The keys of the `character` move that it settles, each with its name in the summary. */
  keys: Record<string, string>;
}

export interface Newcomer {
  steps: CreationStep[];
  /** Each form of the `character` move, with what the seed draws for it. */
  drawn: Move[];
}

export const whoStep = (character: string): CreationStep => ({
  title: 'Name',
  explanation: `Who is this ${character}? Only the name is needed. Nothing is written until the last step, and you can go back at any time.`,
  keys: { character: 'Name', player: 'Player', pronouns: 'Pronouns', look: 'Look' },
});

export function newcomerOf({ book, table }: Position, steps: CreationStep[]): Newcomer {
  const entry = book.moves.get('character');
  return { steps, drawn: entry ? candidatesOf(table, entry).map((move) => drawFor(table, entry, move)) : [] };
}
