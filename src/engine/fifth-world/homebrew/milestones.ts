import type { FifthTable } from '../core/table';
import type { Reaction } from '../../kernel/rule-set';
import { slot } from '../../kernel/table';
import { holds } from './evaluate';
import type { ConditionPart, MilestonePart } from './format';
import { advance, isMet, markOf, wouldCount, type Progress } from './goals';
import { cached, find, eventType, partCalled, partsOf, type Found, type BundleContext } from './context';

export type Milestone = Found<MilestonePart>;

/** One condition of one milestone. */
export interface Condition {
  milestone: Milestone;
  key: string;
  part: ConditionPart;
  /** The event that counts toward it. Without one, it is checked when a game ends. */
  on?: string;
}

interface MilestoneState {
  progress: Map<string, Progress>;
  /** The conditions whose event came in this game and that wait for the table's yes, each with its mark. */
  asked: Map<string, string>;
  /** The titles of those that were reached when the last game ended. */
  justReached: string[];
}

export const milestoneStateOf = slot<MilestoneState>('milestones', () => ({
  progress: new Map(),
  asked: new Map(),
  justReached: [],
}));

export function milestonesIn(contexts: readonly BundleContext[]): Milestone[] {
  return contexts.flatMap((context) => partsOf(context, 'milestones'));
}

/** The titles of the milestones that come before it. One that no bundle has keeps the name it was given. */
export function requirementsOf(all: readonly Milestone[], { context, part }: Milestone): string[] {
  return (part.requires ?? []).map(
    (name) => (find(context, 'milestones', name) ?? partCalled(all, name))?.part.title ?? name,
  );
}

export const conditionsOf = cached((milestone: Milestone): readonly Condition[] =>
  (milestone.part.conditions ?? []).map((part, index) => {
    const atEnd = part.on === 'end' || part.on === 'game-ended';
    const on = part.on === undefined || atEnd ? undefined : eventType(milestone.context, part.on);
    return { milestone, key: `${milestone.key} ${index}`, part, on };
  }),
);

/** How far a condition would stand if the game ended now. */
export function progressOf(table: FifthTable, { milestone, key, part, on }: Condition): Progress {
  const progress = milestoneStateOf(table).progress.get(key) ?? [];
  if (on !== undefined || part.ask !== undefined || table.phase === 'ended' || !table.game) return progress;
  const scope = { context: milestone.context, table, facts: {} };
  const mark = markOf(scope, part);
  return holds(scope, part.if) && wouldCount(part, progress, mark) ? [...progress, mark] : progress;
}

/** The milestones that would be reached if the game ended now, each after those that it requires. */
export function detect(table: FifthTable, all: readonly Milestone[]): Milestone[] {
  const reached = new Set(table.milestones);
  const earned = all.filter(
    (milestone) =>
      !reached.has(milestone.part.title) &&
      conditionsOf(milestone).every((condition) => isMet(condition.part, progressOf(table, condition))),
  );
  const inOrder: Milestone[] = [];
  const isNext = (milestone: Milestone): boolean =>
    !reached.has(milestone.part.title) && requirementsOf(all, milestone).every((title) => reached.has(title));
  for (let next; (next = earned.find(isNext)); inOrder.push(next)) reached.add(next.part.title);
  return inOrder;
}

/** The conditions that are counted from game to game. */
export function lastingConditions(all: readonly Milestone[]): Condition[] {
  return all.flatMap(conditionsOf).filter(({ part }) => part.within === 'saga');
}

/** Keeps what this game did toward the conditions over the whole saga, and forgets the rest. */
export function carryOver(table: FifthTable, all: readonly Milestone[]): void {
  const { progress } = milestoneStateOf(table);
  for (const condition of lastingConditions(all)) progress.set(condition.key, progressOf(table, condition));
  forgetGame(table, all);
}

export function forgetGame(table: FifthTable, all: readonly Milestone[]): void {
  const { progress, asked } = milestoneStateOf(table);
  for (const { key, part } of all.flatMap(conditionsOf)) if (part.within !== 'saga') progress.delete(key);
  asked.clear();
}

export function conditionReactions(all: readonly Milestone[]): Reaction<FifthTable>[] {
  return all.flatMap(conditionsOf).flatMap(({ milestone, key, part, on }) => {
    const apply: Reaction<FifthTable>['apply'] = (table, facts) => {
      const scope = { context: milestone.context, table, facts };
      if (table.milestones.includes(milestone.part.title) || !holds(scope, part.if)) return;
      const { progress, asked } = milestoneStateOf(table);
      if (part.ask === undefined) advance(progress, key, part, markOf(scope, part));
      else asked.set(key, markOf(scope, part));
    };
    return on === undefined ? [] : { on, apply };
  });
}
