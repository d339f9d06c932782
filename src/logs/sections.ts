import type { Replay, Step } from '../engine/kernel/replay';
import type { Position } from '../engine/kernel/rulebook';
import type { Role } from './parts';
import { gathered } from './tellings';

/** The steps that one part of a log tells. */
export interface Section {
  role: Exclude<Role, 'log'>;
  steps: [Step, ...Step[]];
  /** The table that they leave. */
  after: Position;
}

/** A scene that the rules refuse is still one, so that its prose stays where it is. */
export function opensScene({ status, entry }: Step): boolean {
  return status !== 'struck' && entry?.rule.opensScene === true;
}

export function sectionsOf({ steps, position }: Replay): Section[] {
  const closing = new Set([...gathered(position, (telling) => telling.closing), 'ended']);
  const lastOfPlay = steps.findLastIndex((step) => opensScene(step) || !closing.has(step.phase));

  const sections: Section[] = [];
  steps.forEach((step, index) => {
    if (step.status === 'struck') return;
    const current = sections.at(-1);
    const role = index > lastOfPlay ? 'ending' : opensScene(step) ? 'scene' : (current?.role ?? 'opening');
    if (current?.role === role && !opensScene(step)) return void current.steps.push(step);
    if (current && step.before) current.after = { ...position, table: step.before };
    sections.push({ role, steps: [step], after: position });
  });
  return sections;
}
