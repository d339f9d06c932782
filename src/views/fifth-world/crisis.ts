import { needs } from '../../engine/fifth-world/book/questions';
import type { FifthTable } from '../../engine/fifth-world/core/table';
import { marksForCrisis } from '../../engine/fifth-world/crisis/book';
import { generationOf } from '../../engine/fifth-world/crisis/generation';
import { crisesOfSuit, marksOf } from '../../engine/fifth-world/crisis/marks';
import { startOf } from '../../engine/fifth-world/crisis/starts';
import { tasksInWords, type TaskInWords } from '../../engine/fifth-world/crisis/task-words';
import { crisisOf, isCurrent } from '../../engine/fifth-world/homebrew/crisis-state';
import { contextsOf, partsOf } from '../../engine/fifth-world/homebrew/context';
import { overwhelming, activeCrisis } from '../../engine/fifth-world/homebrew/tasks';
import { suits } from '../../engine/kernel/cards';
import type { Position } from '../../engine/kernel/rulebook';
import { alternatives, counted } from '../../engine/kernel/spelling';
import type { Move } from '../../engine/kernel/fields';
import type { BasePanel } from '../panel';
import { trackView, type TrackView } from './tracks';

export interface TaskView extends TaskInWords {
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

function perilOf({ family }: FifthTable): string {
  const counts = suits.map((suit) => ({ suit, count: family.needs.filter((need) => need.suit === suit).length }));
  const { suit, count } = counts.reduce((one, other) => (other.count > one.count ? other : one));
  const now = count ? ` It has ${counted(count, `${needs[suit].life} need`)} unmet.` : '';
  return `The family is overwhelmed at ${overwhelming} unmet needs of one kind.${now}`;
}

export function crisisPanel({ book, table }: Position<FifthTable>): CrisisPanel | undefined {
  const context = contextsOf(book.bundles).find(({ file }) => file.id === 'crisis');
  if (!context || !table.unlocked.includes('crisis')) return undefined;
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
      tasks: tasksInWords(active).map((task) => ({ ...task, start: startOf(active, task.id) })),
      peril: perilOf(table),
    },
    resolved: crisisOf(table).resolved?.text,
  };
}
