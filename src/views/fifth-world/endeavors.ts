import { needs } from '../../engine/fifth-world/book/questions';
import { endeavorsOf } from '../../engine/fifth-world/endeavors/sheet';
import { suits, type Suit } from '../../engine/kernel/cards';
import type { FifthTable } from '../../engine/fifth-world/core/table';
import type { Position } from '../../engine/kernel/rulebook';
import type { BasePanel, FinishedView } from '../panel';

export interface LaborTrack {
  suit: Suit;
  life: string;
  labor: number;
  done: number;
  /** One more is described, and not yet marked. */
  isAttempted: boolean;
}

export interface EndeavorsPanel extends BasePanel {
  kind: 'fifth-world-endeavors';
  open: { name: string; scale: string; tracks: LaborTrack[] }[];
  finished: FinishedView;
}

export function endeavorsPanel({ table }: Position<FifthTable>): EndeavorsPanel | undefined {
  if (!table.unlocked.includes('endeavors')) return undefined;
  const { open, finished, attempt } = endeavorsOf(table);
  return {
    kind: 'fifth-world-endeavors',
    title: 'Endeavors',
    verbs: ['endeavor', 'abandon-endeavor'],
    open: [...open.values()].map(({ name, scale, labor, done }) => ({
      name,
      scale,
      tracks: suits
        .filter((suit) => labor[suit])
        .map((suit) => ({
          suit,
          life: needs[suit].life,
          labor: labor[suit],
          done: done[suit],
          isAttempted: attempt?.name === name && attempt.suit === suit,
        })),
    })),
    finished: { count: finished.count, latest: finished.latest.map(({ name }) => name) },
  };
}
