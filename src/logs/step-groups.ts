import type { GameRecord, SagaFile } from '../document/saga-file';
import { asMapping, findVerb } from '../engine/kernel/read-move';
import type { Step } from '../engine/kernel/replay';
import type { Position } from '../engine/kernel/rulebook';
import type { Role } from './log-format';
import { fromBundles } from './bundle-content';

/** The steps that one part of a log tells. */
export interface StepGroup {
  role: Exclude<Role, 'log'>;
  steps: [Step, ...Step[]];
  /** The table that they leave. */
  after: Position;
}

/** A scene that the rules refuse is still one, so that its prose stays where it is. */
export function opensScene({ status, entry }: Step): boolean {
  return status !== 'struck' && entry?.rule.opensScene === true;
}

function closingPhases(position: Position): Set<string> {
  return new Set([...fromBundles(position, (logContent) => logContent.closing), 'ended']);
}

/** Cuts a game at its scenes. */
export function stepGroupsOf(file: SagaFile, { at, record }: { at: number; record: GameRecord }): StepGroup[] {
  const { position } = record;
  const closing = closingPhases(position);
  const mayStartGroup = (item: unknown, phase: string): boolean => {
    const entry = findVerb(position.book, asMapping(item) ?? {}, []);
    return closing.has(phase) || ('verb' in entry && entry.rule.opensScene === true);
  };
  return groupSteps(file.retell(at, { snapshots: mayStartGroup }).steps, position);
}

/** `position` is the one that the game leaves. So is a group's `after`, unless the next group starts with a snapshot. */
export function groupSteps(steps: readonly Step[], position: Position): StepGroup[] {
  const closing = closingPhases(position);
  const lastOfPlay = steps.findLastIndex((step) => opensScene(step) || !closing.has(step.phase));

  const groups: StepGroup[] = [];
  steps.forEach((step, index) => {
    if (step.status === 'struck') return;
    const current = groups.at(-1);
    const role = index > lastOfPlay ? 'ending' : opensScene(step) ? 'scene' : (current?.role ?? 'opening');
    if (current?.role === role && !opensScene(step)) return void current.steps.push(step);
    if (current && step.before) current.after = { ...position, table: step.before };
    groups.push({ role, steps: [step], after: position });
  });
  return groups;
}
