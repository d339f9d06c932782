import type { FifthTable } from '../../engine/fifth-world/core/table';
import type { Position } from '../../engine/kernel/rulebook';
import { crisisPanel, type CrisisPanel } from './crisis';
import { endeavorsPanel, type EndeavorsPanel } from './endeavors';
import { huntPanel, type HuntPanel } from './hunt';
import { journeyPanel, type JourneyPanel } from './journey';
import { knowledgePanel, type KnowledgePanel } from './knowledge';
import { milestonesPanel, type MilestonesPanel } from './milestones';
import { mysteryPanel, type MysteryPanel } from './mystery';
import { tracksPanels, type TracksPanel } from './tracks';

export type FifthPanel =
  | CrisisPanel
  | JourneyPanel
  | HuntPanel
  | MysteryPanel
  | EndeavorsPanel
  | KnowledgePanel
  | TracksPanel
  | MilestonesPanel;

/** Each gives nothing while its bundle is locked. */
const builders: ((position: Position<FifthTable>) => FifthPanel | FifthPanel[] | undefined)[] = [
  crisisPanel,
  journeyPanel,
  huntPanel,
  mysteryPanel,
  endeavorsPanel,
  knowledgePanel,
  tracksPanels,
];

export function panelsOf(position: Position<FifthTable>): FifthPanel[] {
  const panels = builders.flatMap((build) => build(position) ?? []);
  const milestones = milestonesPanel(position);
  if (!milestones) return panels;
  return [{ ...milestones, isPressing: milestones.fresh.length > 0 }, ...panels];
}
