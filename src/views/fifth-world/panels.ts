import type { FifthTable } from '../../engine/fifth-world/core/table';
import type { Position } from '../../engine/kernel/rulebook';
import type { Panel } from '../protocol';

/** Each gives nothing while its bundle is locked. */
const builders: ((position: Position<FifthTable>) => Panel | Panel[] | undefined)[] = [];

export function panelsOf(position: Position<FifthTable>): Panel[] {
  return builders.flatMap((build) => build(position) ?? []);
}
