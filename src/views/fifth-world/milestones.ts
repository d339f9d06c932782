import type { FifthTable } from '../../engine/fifth-world/core/table';
import { isMet } from '../../engine/fifth-world/homebrew/goals';
import { contextsOf } from '../../engine/fifth-world/homebrew/context';
import {
  conditionsOf,
  detect,
  milestonesIn,
  progressOf,
  requirementsOf,
  milestoneStateOf,
} from '../../engine/fifth-world/homebrew/milestones';
import type { Position } from '../../engine/kernel/rulebook';
import type { BasePanel } from '../panel';

export interface MilestoneView {
  title: string;
  text?: string;
  /** `due` is reached when this game ends, if nothing changes. `barred` waits for another milestone. */
  status: 'reached' | 'due' | 'open' | 'barred';
  requires: string[];
  /** The titles of the bundles that it unlocks. */
  unlocks: string[];
  /** What it still takes. */
  missing: string[];
  /** Where it stands in the graph, from 0. */
  column: number;
  row: number;
}

export interface MilestonesPanel extends BasePanel {
  kind: 'fifth-world-milestones';
  milestones: MilestoneView[];
  /** Those that were reached as this game ended. */
  fresh: string[];
}

/** Each stands to the right of what it requires, and as level with it as there is room for. */
export function layOut(requires: Map<string, string[]>): Map<string, { column: number; row: number }> {
  const placed = new Map<string, { column: number; row: number }>();
  const started = new Set<string>();
  const place = (title: string): void => {
    if (started.has(title) || !requires.has(title)) return;
    started.add(title);
    requires.get(title)?.forEach(place);
    const before = (requires.get(title) ?? []).flatMap((other) => placed.get(other) ?? []);
    const column = Math.max(-1, ...before.map((spot) => spot.column)) + 1;
    let row = Math.floor(before.reduce((sum, spot) => sum + spot.row, 0) / (before.length || 1));
    while ([...placed.values()].some((spot) => spot.column === column && spot.row === row)) row++;
    placed.set(title, { column, row });
  };
  [...requires.keys()].forEach(place);
  return placed;
}

export function milestonesPanel({ book, table }: Position<FifthTable>): MilestonesPanel | undefined {
  if (!table.game && !table.milestones.length && !milestoneStateOf(table).progress.size) return undefined;
  const all = milestonesIn(contextsOf(book.bundles));
  const requires = new Map(all.map((milestone) => [milestone.part.title, requirementsOf(all, milestone)]));
  const spots = layOut(requires);
  const isOver = table.phase === 'ended';
  const due = isOver ? [] : detect(table, all);

  const milestones = all.map((milestone): MilestoneView => {
    const { title, text, unlocks = [] } = milestone.part;
    const required = requires.get(title) ?? [];
    const barring = required.filter(
      (other) => !table.milestones.includes(other) && !due.some(({ part }) => part.title === other),
    );
    const unmet = conditionsOf(milestone).flatMap((condition) => {
      const [progress, { text: wanted, times = 1 }] = [progressOf(table, condition), condition.part];
      return isMet(condition.part, progress) ? [] : times > 1 ? `${wanted} (${progress.length} of ${times})` : wanted;
    });
    const isReached = table.milestones.includes(title);
    return {
      title,
      text,
      status: isReached ? 'reached' : due.includes(milestone) ? 'due' : barring.length ? 'barred' : 'open',
      requires: required,
      unlocks: unlocks.map((id) => book.bundles.find((bundle) => bundle.id === id)?.title ?? id),
      missing: isReached ? [] : [...barring.map((other) => `Reach ${other}.`), ...unmet],
      ...(spots.get(title) ?? { column: 0, row: 0 }),
    };
  });
  return {
    kind: 'fifth-world-milestones',
    title: 'Milestones',
    milestones,
    fresh: isOver ? milestoneStateOf(table).justReached : [],
  };
}
