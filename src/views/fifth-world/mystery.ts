import { cluesNeeded, mysteriesOf, verifiedClues, type Clue } from '../../engine/fifth-world/mystery/sheet';
import type { FifthTable } from '../../engine/fifth-world/core/table';
import type { Position } from '../../engine/kernel/rulebook';
import type { BasePanel, FinishedView } from '../panel';

export interface MysteryView {
  question: string;
  clues: Clue[];
  verified: number;
}

export interface MysteryPanel extends BasePanel {
  kind: 'fifth-world-mystery';
  needed: number;
  open: MysteryView[];
  finished: FinishedView;
}

export function mysteryPanel({ table }: Position<FifthTable>): MysteryPanel | undefined {
  if (!table.unlocked.includes('mystery')) return undefined;
  const { open, solved } = mysteriesOf(table);
  return {
    kind: 'fifth-world-mystery',
    title: 'Mysteries',
    verbs: ['mystery', 'verify', 'abandon-mystery'],
    needed: cluesNeeded,
    open: [...open.values()].map((one) => ({ ...one, verified: Math.min(cluesNeeded, verifiedClues(table, one)) })),
    finished: {
      count: solved.count,
      latest: solved.latest.map(({ question, answer }) => `${question} ${answer}`.trim()),
    },
  };
}
