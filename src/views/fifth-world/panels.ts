import type { FifthTable } from '../../engine/fifth-world/core/table';
import type { Position } from '../../engine/kernel/rulebook';
import type { Panel } from '../protocol';
import { endeavorsPanel } from './endeavors';
import { huntPanel } from './hunt';
import { journeyPanel } from './journey';
import { knowledgePanel } from './knowledge';
import { mysteryPanel } from './mystery';

/** Each gives nothing while its bundle is locked. */
const builders: ((position: Position<FifthTable>) => Panel | Panel[] | undefined)[] = [
  journeyPanel,
  huntPanel,
  mysteryPanel,
  endeavorsPanel,
  knowledgePanel,
];

export function panelsOf(position: Position<FifthTable>): Panel[] {
  return builders.flatMap((build) => build(position) ?? []);
}
