import type { Amendment } from '../../kernel/move';
import { companions } from '../core/moving';
import { amend, characterOf, type FifthTable } from '../core/table';

function lacksHelp(table: FifthTable): boolean {
  return !table.milestones.includes('Getting Things Done');
}

function facesBeast({ milestones, encounter }: FifthTable, kind: unknown): boolean {
  const isOvercome = encounter?.overcame.some((met) => met === kind);
  return encounter?.other?.form === 'animal' && !isOvercome && !milestones.includes('The Hunt Begins');
}

/** A table that wants a milestone plays toward it. Bots keep together, and raise the stakes before an animal. */
export const botAmendments: Amendment[] = [
  amend({
    to: 'begin',
    eagerness: (table, { at }) =>
      lacksHelp(table) && table.cast.some((name) => characterOf(table, name).at === at) ? 12 : 1,
  }),
  amend({
    to: 'move',
    improvise: (table) => (lacksHelp(table) && companions(table).length ? { with: companions(table) } : {}),
  }),
  amend({
    to: 'pay',
    eagerness: (table, { pay }) =>
      lacksHelp(table) && [table.encounter?.main, ...(table.encounter?.helpers ?? [])].includes(String(pay)) ? 0.3 : 1,
  }),
  ...['difficult', 'dangerous'].map((kind) =>
    amend({ to: kind, eagerness: (table) => (facesBeast(table, kind) ? 3 : 1) }),
  ),
  amend({ to: 'very', eagerness: (table, { very }) => (facesBeast(table, very) ? 3 : 1) }),
];
