import type { Amendment } from '../../kernel/move';
import { hasDoneFeat } from '../core/actions';
import { companions } from '../core/moving';
import { amend, characterOf, encounterOf, type FifthTable } from '../core/table';

function lacksHelp(table: FifthTable): boolean {
  return !table.milestones.includes('Getting Things Done');
}

function facesBeast(table: FifthTable): boolean {
  const { milestones, encounter } = table;
  return encounter?.other?.form === 'animal' && !hasDoneFeat(table) && !milestones.includes('The Hunt Begins');
}

/** How keen a bot is on a phrase: keenest while the other one is open and has no partner. */
function toRaise(table: FifthTable, kind: string): number {
  if (!facesBeast(table)) return 1;
  const { sayings, actions, challenges } = encounterOf(table);
  const last = sayings.get(actions);
  if (!challenges.length) return 2;
  return last && last.kind !== kind && last.partner === undefined ? 150 : 1;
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
  ...['difficult', 'dangerous'].map((kind) => amend({ to: kind, eagerness: (table) => toRaise(table, kind) })),
  amend({ to: 'very', eagerness: (table) => (facesBeast(table) ? 6 : 1) }),
];
