import { laborInWords } from '../endeavors/sheet';
import type { TaskPart } from '../homebrew/format';
import { statusOf, type ActiveCrisis } from '../homebrew/tasks';
import { counted } from '../../kernel/spelling';
import { pathTitles } from './opening';

export interface TaskInWords {
  id: string;
  title: string;
  takes: string;
  status: 'done' | 'open' | 'waiting';
  /** The path that it lies on, and whether that is chosen yet. */
  path?: { title: string; isTaken: boolean };
  progress?: { done: number; of: number };
}

function takes({ text, mystery, endeavor, hunt, journey, appeal }: TaskPart): string {
  if (text) return text;
  if (mystery) return `Solve the mystery “${mystery}”`;
  if (endeavor) {
    const least = laborInWords(endeavor);
    return `Finish an endeavor of ${endeavor.scale ?? 'any'} scale${least && `, with at least ${least} labor`}.`;
  }
  if (hunt) return `Succeed in a hunt for ${hunt.prey}${hunt['known-well'] ? ', who must be known well' : ''}.`;
  if (journey) return `Come home from a journey of ${counted(journey.days, 'day')} each way.`;
  return appeal ? `Succeed in an appeal to ${appeal}.` : '';
}

/** A crisis's tasks in order, without those on a path not taken. */
export function tasksInWords(active: ActiveCrisis): TaskInWords[] {
  const { part, facing } = active;
  const paths = pathTitles(part);
  return Object.entries(part.tasks).flatMap(([id, task]): TaskInWords[] => {
    const status = statusOf(active, id);
    if (status === 'skipped') return [];
    const { title, path, times = 1 } = task;
    const details = {
      path: path === undefined ? undefined : { title: paths.get(path) ?? path, isTaken: facing.paths.includes(path) },
      progress: times > 1 ? { done: facing.progress.get(id)?.length ?? 0, of: times } : undefined,
    };
    return [{ id, title, takes: takes(task), status, ...details }];
  });
}
