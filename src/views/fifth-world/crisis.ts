import { needs } from '../../engine/fifth-world/book/questions';
import type { FifthTable } from '../../engine/fifth-world/core/table';
import { marksForCrisis } from '../../engine/fifth-world/crisis/book';
import { generationOf } from '../../engine/fifth-world/crisis/generation';
import { crisesOfSuit, marksOf } from '../../engine/fifth-world/crisis/marks';
import { startOf } from '../../engine/fifth-world/crisis/starts';
import { crisisOf, isCurrent } from '../../engine/fifth-world/homebrew/crisis-state';
import type { TaskPart } from '../../engine/fifth-world/homebrew/format';
import { contextsOf, partsOf } from '../../engine/fifth-world/homebrew/context';
import { overwhelming, statusOf, activeCrisis, type ActiveCrisis } from '../../engine/fifth-world/homebrew/tasks';
import { suits } from '../../engine/kernel/cards';
import type { Position } from '../../engine/kernel/rulebook';
import { alternatives, counted, listed } from '../../engine/kernel/spelling';
import type { Move } from '../../engine/kernel/fields';
import type { BasePanel } from '../panel';
import { trackView, type TrackView } from './tracks';

export interface TaskView {
  id: string;
  title: string;
  takes: string;
  status: 'done' | 'open' | 'waiting';
  /** The path that it lies on, and whether that is chosen yet. */
  path?: { title: string; isTaken: boolean };
  progress?: { done: number; of: number };
  /** The move that would get it under way. */
  start?: Move;
}

export interface CrisisPanel extends BasePanel {
  kind: 'fifth-world-crisis';
  generation: number;
  marks: { suit: string; count: number; of: number; brings: string }[];
  facing?: { title: string; text?: string; tracks: TrackView[]; tasks: TaskView[]; peril: string };
  /** How the last one ended, while its years have yet to pass. */
  resolved?: string;
}

function takes({ text, mystery, endeavor, hunt, journey, appeal }: TaskPart): string {
  if (text) return text;
  if (mystery) return `Solve the mystery “${mystery}”`;
  if (endeavor) {
    const least = suits.flatMap((suit) => (endeavor[suit] ? `${endeavor[suit]} ${needs[suit].life}` : []));
    return `Finish an endeavor of ${endeavor.scale ?? 'any'} scale${least.length ? `, with at least ${listed(least)} labor` : ''}.`;
  }
  if (hunt) return `Succeed in a hunt for ${hunt.prey}${hunt['known-well'] ? ', who must be known well' : ''}.`;
  if (journey) return `Come home from a journey of ${counted(journey.days, 'day')} each way.`;
  return appeal ? `Succeed in an appeal to ${appeal}.` : '';
}

function tasksOf(active: ActiveCrisis): TaskView[] {
  const { part, facing } = active;
  const paths = new Map(Object.values(part.tasks).flatMap((task) => Object.entries(task.paths ?? {})));
  return Object.entries(part.tasks).flatMap(([id, task]): TaskView[] => {
    const status = statusOf(active, id);
    if (status === 'skipped') return [];
    const { title, path, times = 1 } = task;
    const view = {
      path: path === undefined ? undefined : { title: paths.get(path) ?? path, isTaken: facing.paths.includes(path) },
      progress: times > 1 ? { done: facing.progress.get(id)?.length ?? 0, of: times } : undefined,
    };
    return [{ id, title, takes: takes(task), status, start: startOf(active, id), ...view }];
  });
}

function perilOf({ family }: FifthTable): string {
  const counts = suits.map((suit) => ({ suit, count: family.needs.filter((need) => need.suit === suit).length }));
  const { suit, count } = counts.reduce((one, other) => (other.count > one.count ? other : one));
  const now = count ? ` It has ${counted(count, `${needs[suit].life} need`)} unmet.` : '';
  return `The family is overwhelmed at ${overwhelming} unmet needs of one kind.${now}`;
}

export function crisisPanel({ book, table }: Position<FifthTable>): CrisisPanel | undefined {
  const context = contextsOf(book.bundles).find(({ file }) => file.id === 'crisis');
  if (!context || !table.game || !table.unlocked.includes('crisis')) return undefined;
  const active = activeCrisis(context, table);
  const tracks = [...new Set(context.others.values())]
    .flatMap((other) => partsOf(other, 'tracks'))
    .filter((track) => track.part.crisis && !track.part.hidden && isCurrent(table, track.context, track.part));
  return {
    kind: 'fifth-world-crisis',
    title: 'Crisis',
    generation: generationOf(table).number,
    marks: suits.map((suit) => ({
      suit,
      count: marksOf(context, table, suit),
      of: marksForCrisis,
      brings: alternatives(crisesOfSuit(context, table, suit).map(({ part }) => part.title)),
    })),
    facing: active && {
      title: active.part.title,
      text: active.part.text,
      tracks: tracks.map((track) => trackView(table, track)),
      tasks: tasksOf(active),
      peril: perilOf(table),
    },
    resolved: crisisOf(table).resolved?.text,
  };
}
