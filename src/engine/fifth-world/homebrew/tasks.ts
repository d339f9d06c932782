import { needs } from '../book/questions';
import type { FifthTable } from '../core/table';
import { suits } from '../../kernel/cards';
import type { Reaction } from '../../kernel/rule-set';
import { alternatives, sentence } from '../../kernel/spelling';
import { emit } from '../../kernel/table';
import type { Mapping } from '../../kernel/normalize';
import { call, callsOf } from './calls';
import { crisisOf, isCurrent, type CrisisState, type Facing } from './crisis-state';
import { deedOf } from './deeds';
import { bringAbout } from './effects';
import { filled, holds } from './evaluate';
import type { CrisisPart, TaskPart } from './format';
import { advance, isMet, markOf, wouldCount } from './goals';
import { find, partsOf, verbFor, type Found, type BundleContext, type Scope } from './context';
import type { Effect } from './shapes';
import { resetTrack } from './tracks';

export type Crisis = Found<CrisisPart>;

/** The crisis that the family faces, where it stands. */
export interface Struggle extends Scope {
  part: CrisisPart;
  facing: Facing;
}

/** So many unmet needs of one suit overwhelm the family (p. 56). */
export const overwhelming = 5;

export function struggleOf(context: BundleContext, table: FifthTable): Struggle | undefined {
  const { facing } = crisisOf(table);
  const crisis = facing && find(context, 'crises', facing.key);
  return crisis && { context: crisis.context, table, facts: {}, part: crisis.part, facing };
}

export function statusOf({ part, facing }: Struggle, id: string): 'done' | 'skipped' | 'open' | 'waiting' {
  const isSkipped = ({ path }: TaskPart): boolean =>
    path !== undefined &&
    !facing.paths.includes(path) &&
    Object.entries(part.tasks).some(
      ([fork, task]) =>
        Object.hasOwn(task.paths ?? {}, path) &&
        (facing.done.includes(fork) ? facing.fork !== fork : task.path !== path && isBypassed(task)),
    );
  // A fork that lies on a path not taken is never reached, and neither are its own paths.
  const seen = new Set<TaskPart>();
  const isBypassed = (task: TaskPart): boolean => !seen.has(task) && seen.add(task) && isSkipped(task);
  const isBehind = (other: string): boolean => {
    const earlier = part.tasks[other];
    seen.clear();
    return facing.done.includes(other) ? facing.fork !== other : earlier !== undefined && isSkipped(earlier);
  };
  const task = part.tasks[id];
  if (facing.done.includes(id)) return 'done';
  if (!task || isSkipped(task)) return 'skipped';
  return (task.path === undefined || facing.paths.includes(task.path)) && (task.after ?? []).every(isBehind)
    ? 'open'
    : 'waiting';
}

export function openTasks(struggle: Struggle): [string, TaskPart][] {
  return Object.entries(struggle.part.tasks).filter(([id]) => statusOf(struggle, id) === 'open');
}

export function beginCrisis(table: FifthTable, { context, key, part }: Crisis): void {
  const facing = { key, title: part.title, progress: new Map(), done: [], paths: [], claims: [], deeds: 0 };
  Object.assign(crisisOf(table), { looming: [], facing });
  for (const track of partsOf(context, 'tracks'))
    if (track.part.crisis && isCurrent(table, context, track.part)) resetTrack(table, track);
  emit(table, 'crisis-began', { crisis: part.title });
  bringAbout({ context, table, facts: {} }, part.begins);
}

/** Counts one deed toward a task. */
export function workAt(struggle: Struggle, id: string, mark: string, facts: Mapping = {}): void {
  const { table, part, facing } = struggle;
  const task = part.tasks[id];
  if (!task) return;
  advance(facing.progress, id, task, mark);
  if (!isMet(task, facing.progress.get(id))) return;
  facing.done.push(id);
  facing.claims = facing.claims.filter((claim) => claim.task !== id);
  emit(table, 'task-done', { crisis: part.title, task: id }, sentence(`${part.title}, a task is done: ${task.title}`));
  bringAbout({ ...struggle, facts }, task.effects);
  const paths = Object.values(task.paths ?? {});
  if (!paths.length) return;
  facing.fork = id;
  call(struggle, 'path', sentence(`Choose where the answer leads: ${alternatives(paths)}`));
}

function resolve(
  struggle: Struggle,
  outcome: NonNullable<CrisisState['resolved']>['outcome'],
  text: string,
  effects?: Effect[],
): void {
  const { context, table, part } = struggle;
  const own = [...partsOf(context, 'moves'), ...partsOf(context, 'tables')].filter(
    (found) => found.part.crisis && isCurrent(table, context, found.part),
  );
  const moot = ['path', ...own.map(verbFor)];
  const calls = callsOf(table);
  calls.splice(0, calls.length, ...calls.filter(({ verb }) => !moot.includes(verb)));
  Object.assign(crisisOf(table), { facing: undefined, resolved: { title: part.title, outcome, text } });
  emit(table, 'crisis-resolved', { crisis: part.title, outcome }, text);
  bringAbout(struggle, effects);
  bringAbout(struggle, part.ends);
}

export function overwhelmedBy({ family }: FifthTable): string | undefined {
  const suit = suits.find((kind) => family.needs.filter((need) => need.suit === kind).length >= overwhelming);
  return suit && needs[suit].life;
}

/** Ends this bundle's crisis if it has been overcome or has failed. */
export function settleCrisis(context: BundleContext, table: FifthTable): void {
  const struggle = struggleOf(context, table);
  if (struggle?.context.file !== context.file) return;
  const { part, facing } = struggle;
  for (const [id, task] of Object.entries(part.tasks)) {
    const isPlain = task.if !== undefined && task.ask === undefined && !deedOf(context, task);
    if (isPlain && statusOf(struggle, id) === 'open' && holds(struggle, task.if))
      workAt(struggle, id, markOf(struggle, task));
  }
  const failure = part.fails?.find((way) => holds(struggle, way.if));
  const life = overwhelmedBy(table);
  if (!facing.fork && Object.keys(part.tasks).every((id) => ['done', 'skipped'].includes(statusOf(struggle, id)))) {
    resolve(struggle, 'overcome', `The family overcomes ${part.title}.`, part.succeeds);
  } else if (failure) {
    resolve(
      struggle,
      'failed',
      `The family fails against ${part.title}. ${sentence(filled(struggle, failure.text))}`,
      failure.effects,
    );
  } else if (life) {
    resolve(
      struggle,
      'overwhelmed',
      `Five unmet ${life} needs overwhelm the family, and it fails against ${part.title}.`,
    );
  }
}

function reactToDeed(context: BundleContext, table: FifthTable, type: string, facts: Mapping): void {
  const struggle = struggleOf(context, table);
  if (struggle?.context.file !== context.file) return;
  const { facing } = struggle;
  const scope = { ...struggle, facts };
  const fitting = openTasks(struggle).flatMap(([id, task]) => {
    const [deed, mark] = [deedOf(context, task), markOf(scope, task)];
    const counts =
      deed?.on === type && deed.fits(facts) && holds(scope, task.if) && wouldCount(task, facing.progress.get(id), mark);
    return counts ? { id, deed, mark } : [];
  });
  const plain = fitting.find(({ deed }) => deed.names(facts));
  if (plain) return workAt(struggle, plain.id, plain.mark, facts);
  facing.deeds += 1;
  for (const { id, mark } of fitting) {
    facing.claims = [
      ...facing.claims.filter((claim) => claim.task !== id || claim.mark !== mark),
      { task: id, deed: facing.deeds, mark, facts: { ...facts } },
    ];
  }
}

export function taskReactions(context: BundleContext): Reaction<FifthTable>[] {
  const tasks = partsOf(context, 'crises').flatMap(({ part }) => Object.values(part.tasks));
  const types = new Set(tasks.flatMap((task) => deedOf(context, task)?.on ?? []));
  return [...types].map((on) => ({ on, apply: (table, facts) => reactToDeed(context, table, on, facts) }));
}
