import { fold } from '../../kernel/spelling';
import { valueOf } from './evaluate';
import type { Scope } from './context';

/** What a milestone's condition and a crisis's task share. */
export interface Goal {
  times?: number;
  different?: string;
}

/** One mark for each time that a goal was met, up to the number that it takes. */
export type Progress = string[];

/** What tells this time from the others. */
export function markOf(scope: Scope, { different }: Goal): string {
  return String(valueOf(scope, different) ?? '');
}

export function isMet({ times = 1 }: Goal, progress: Progress = []): boolean {
  return progress.length >= times;
}

export function wouldCount(goal: Goal, progress: Progress = [], mark: string): boolean {
  return !isMet(goal, progress) && (goal.different === undefined || !progress.map(fold).includes(fold(mark)));
}

export function advance(all: Map<string, Progress>, key: string, goal: Goal, mark: string): void {
  const progress = all.get(key) ?? [];
  if (wouldCount(goal, progress, mark)) all.set(key, [...progress, mark]);
}
