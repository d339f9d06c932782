import type { FifthTable } from '../../engine/fifth-world/core/table';
import type { Position } from '../../engine/kernel/rulebook';
import type { Panel } from '../protocol';
import { crisisPanel } from './crisis';
import { endeavorsPanel } from './endeavors';
import { huntPanel } from './hunt';
import { journeyPanel } from './journey';
import { knowledgePanel } from './knowledge';
import { milestonesPanel } from './milestones';
import { mysteryPanel } from './mystery';
import { tracksPanels } from './tracks';

/** Each gives nothing while its bundle is locked. */
const builders: ((position: Position<FifthTable>) => Panel | Panel[] | undefined)[] = [
  crisisPanel,
  journeyPanel,
  huntPanel,
  mysteryPanel,
  endeavorsPanel,
  knowledgePanel,
  tracksPanels,
];

export function panelsOf(position: Position<FifthTable>): Panel[] {
  const panels = builders.flatMap((build) => build(position) ?? []);
  const milestones = milestonesPanel(position);
  if (!milestones) return panels;
  return milestones.fresh.length ? [milestones, ...panels] : [...panels, milestones];
}
