import type { Step } from '../engine/kernel/replay';
import type { Position } from '../engine/kernel/rulebook';
import type { Role } from './log-format';
import { fromBundles } from './bundle-content';

/** The steps that one part of a log tells. */
export interface StepGroup {
  role: Exclude<Role, 'log'>;
  steps: [Step, ...Step[]];
}

/** A scene that the rules refuse is still one, so that its prose stays where it is. */
export function opensScene({ status, entry }: Step): boolean {
  return status !== 'struck' && entry?.rule.opensScene === true;
}

export function closingPhases(position: Position): Set<string> {
  return new Set([...fromBundles(position, (logContent) => logContent.closing), 'ended']);
}

/** Cuts a game at its scenes. `position` is the one that it leaves. */
export function groupSteps(steps: readonly Step[], position: Position): StepGroup[] {
  const closing = closingPhases(position);
  const lastOfPlay = steps.findLastIndex((step) => opensScene(step) || !closing.has(step.phase));

  const groups: StepGroup[] = [];
  steps.forEach((step, index) => {
    if (step.status === 'struck') return;
    const current = groups.at(-1);
    const role = index > lastOfPlay ? 'ending' : opensScene(step) ? 'scene' : (current?.role ?? 'opening');
    if (current?.role === role && !opensScene(step)) return void current.steps.push(step);
    groups.push({ role, steps: [step] });
  });
  return groups;
}
