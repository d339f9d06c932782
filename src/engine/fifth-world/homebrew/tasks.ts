import { needs } from '../book/questions';
import type { FifthTable } from '../core/table';
import { suits } from '../../kernel/cards';
import type { Reaction } from '../../kernel/rule-set';
import { alternatives, matchName, sentence } from '../../kernel/spelling';
import type { Mapping } from '../../kernel/normalize';
import { asObject, asSpeech, inNewParagraph } from '../../kernel/wording';
import { call, callsOf } from './calls';
import { emit } from './crisis-events';
import { crisisOf, isCurrent, newlyFaced, type FacedCrisis, type Outcome } from './crisis-state';
import { deedOf } from './deeds';
import { applyEffects, storyFrom } from './effects';
import { filled, holds } from './evaluate';
import type { CrisisPart, TaskPart } from './format';
import { advance, isMet, markOf, wouldCount } from './goals';
import { cached, find, partsOf, playablesOf, verbFor, type Found, type BundleContext, type Scope } from './context';
import type { Effect } from './shapes';
import { resetTrack } from './tracks';

export type Crisis = Found<CrisisPart>;

/** The crisis that the family faces, where it stands. */
export interface ActiveCrisis extends Scope {
  crisis: Crisis;
  part: CrisisPart;
  facing: FacedCrisis;
}

/** So many unmet needs of one suit overwhelm the family (p. 56). */
export const overwhelming = 5;

export function activeCrisis(context: BundleContext, table: FifthTable): ActiveCrisis | undefined {
  const { facing } = crisisOf(table);
  const crisis = facing && find(context, 'crises', facing.key);
  return crisis && { context: crisis.context, table, facts: {}, crisis, part: crisis.part, facing };
}

/** The tasks at which each path branches off. */
const forksOf = cached(({ tasks }: CrisisPart) => {
  const forks = new Map<string, [string, TaskPart][]>();
  for (const [id, task] of Object.entries(tasks))
    for (const path of Object.keys(task.paths ?? {})) forks.set(path, [...(forks.get(path) ?? []), [id, task]]);
  return forks;
});

/** A fork that lies on a path not taken is never reached, and neither are its own paths. */
function isSkipped(active: ActiveCrisis, { path }: TaskPart, seen?: Set<TaskPart>): boolean {
  const { part, facing } = active;
  if (path === undefined || facing.paths.includes(path)) return false;
  return (forksOf(part).get(path) ?? []).some(([id, fork]) => {
    if (facing.done.includes(id)) return facing.fork !== id;
    if (fork.path === undefined || fork.path === path || seen?.has(fork)) return false;
    return isSkipped(active, fork, (seen ??= new Set()).add(fork));
  });
}

export function statusOf(active: ActiveCrisis, id: string): 'done' | 'skipped' | 'open' | 'waiting' {
  const { part, facing } = active;
  if (facing.done.includes(id)) return 'done';
  const task = part.tasks[id];
  if (!task || isSkipped(active, task)) return 'skipped';
  if (task.path !== undefined && !facing.paths.includes(task.path)) return 'waiting';
  for (const other of task.after ?? []) {
    const earlier = part.tasks[other];
    const isBehind = facing.done.includes(other) ? facing.fork !== other : earlier && isSkipped(active, earlier);
    if (!isBehind) return 'waiting';
  }
  return 'open';
}

/** The id of the task that once had this id or title. */
export function taskOnceCalled({ tasks }: CrisisPart, typed: string): string | undefined {
  return Object.keys(tasks).find((id) => matchName(typed, tasks[id]?.formerly ?? []));
}

export function openTasks(active: ActiveCrisis): [string, TaskPart][] {
  return Object.entries(active.part.tasks).filter(([id]) => statusOf(active, id) === 'open');
}

export function beginCrisis(table: FifthTable, { context, key, part }: Crisis): void {
  Object.assign(crisisOf(table), { looming: [], facing: newlyFaced(key, part.title) });
  for (const track of partsOf(context, 'tracks'))
    if (track.part.crisis && isCurrent(table, context, track.part)) resetTrack(table, track);
  emit(table, 'crisis-began', { crisis: part.title });
  applyEffects({ context, table, facts: {} }, part.begins);
}

/** Counts one deed toward a task. */
export function workAt(active: ActiveCrisis, id: string, mark: string, facts: Mapping = {}): void {
  const { table, part, facing } = active;
  const task = part.tasks[id];
  if (!task) return;
  advance(facing.progress, id, task, mark);
  if (!isMet(task, facing.progress.get(id))) return;
  facing.done.push(id);
  facing.claims = facing.claims.filter((claim) => claim.task !== id);
  emit(
    table,
    'task-done',
    { crisis: part.title, task: id },
    `One task against ${asObject(part.title)} is done: ${asSpeech(task.title)}`,
  );
  applyEffects({ ...active, facts }, task.effects);
  const paths = Object.values(task.paths ?? {});
  if (!paths.length) return;
  facing.fork = id;
  call(active, 'path', sentence(`Choose where the answer leads: ${alternatives(paths)}`));
}

function resolve(active: ActiveCrisis, outcome: Outcome, text: string, effects?: Effect[], story = ''): void {
  const { context, table, part } = active;
  const own = playablesOf(context).filter((found) => found.part.crisis && isCurrent(table, context, found.part));
  const moot = ['path', ...own.map(verbFor)];
  const calls = callsOf(table);
  calls.splice(0, calls.length, ...calls.filter(({ verb }) => !moot.includes(verb)));
  Object.assign(crisisOf(table), { facing: undefined, resolved: { title: part.title, outcome, text } });
  const ending = sentence(
    `The family ${outcome === 'overcome' ? 'has overcome' : 'has failed against'} ${asObject(part.title)}`,
  );
  const tells = inNewParagraph(`${ending} ${storyFrom(active, story)}`);
  emit(table, 'crisis-resolved', { crisis: part.title, outcome }, text, tells);
  applyEffects(active, effects);
  applyEffects(active, part.ends);
}

export function overwhelmedBy({ family }: FifthTable): string | undefined {
  if (family.needs.length < overwhelming) return undefined;
  const suit = suits.find((kind) => family.needs.filter((need) => need.suit === kind).length >= overwhelming);
  return suit && needs[suit].life;
}

/** The tasks that are done as soon as their condition holds. */
const plainTasksOf = cached(({ context, part }: Crisis) =>
  Object.entries(part.tasks).filter(
    ([, task]) => task.if !== undefined && task.ask === undefined && !deedOf(context, task),
  ),
);

/** The ids of a crisis's tasks. Its last are the likeliest to lie ahead still. */
const lastToFirst = cached(({ tasks }: CrisisPart) => Object.keys(tasks).reverse());

function isBehindThem(active: ActiveCrisis, id: string): boolean {
  const status = statusOf(active, id);
  return status === 'done' || status === 'skipped';
}

/** Ends this bundle's crisis if it has been overcome or has failed. */
export function settleCrisis(context: BundleContext, table: FifthTable): void {
  const active = activeCrisis(context, table);
  if (active?.context.file !== context.file) return;
  const { part, facing } = active;
  for (const [id, task] of plainTasksOf(active.crisis)) {
    if (statusOf(active, id) === 'open' && holds(active, task.if)) workAt(active, id, markOf(active, task));
  }
  const failure = part.fails?.find((way) => holds(active, way.if));
  const life = overwhelmedBy(table);
  if (!facing.fork && lastToFirst(part).every((id) => isBehindThem(active, id))) {
    resolve(active, 'overcome', `The family overcomes ${part.title}.`, part.succeeds);
  } else if (failure) {
    const meaning = sentence(filled(active, failure.text));
    resolve(active, 'failed', `The family fails against ${part.title}. ${meaning}`, failure.effects, failure.story);
  } else if (life) {
    const text = `Five unmet ${life} needs overwhelm the family, and it fails against ${part.title}.`;
    resolve(active, 'overwhelmed', text);
  }
}

const deedsOf = cached(({ context, part }: Crisis) =>
  Object.entries(part.tasks).map(([id, task]) => ({ id, task, deed: deedOf(context, task) })),
);

function reactToDeed(context: BundleContext, table: FifthTable, type: string, facts: Mapping): void {
  const active = activeCrisis(context, table);
  if (active?.context.file !== context.file) return;
  const { facing } = active;
  const scope = { context: active.context, table, facts };
  const fitting = deedsOf(active.crisis).flatMap(({ id, task, deed }) => {
    if (deed?.on !== type || statusOf(active, id) !== 'open') return [];
    const mark = markOf(scope, task);
    const counts = deed.fits(facts) && holds(scope, task.if) && wouldCount(task, facing.progress.get(id), mark);
    return counts ? { id, deed, mark } : [];
  });
  const plain = fitting.find(({ deed }) => deed.names(facts));
  if (plain) return workAt(active, plain.id, plain.mark, facts);
  facing.deeds += 1;
  for (const { id, mark } of fitting) {
    facing.claims = facing.claims.filter((claim) => claim.task !== id || claim.mark !== mark);
    facing.claims.push({ task: id, deed: facing.deeds, mark, facts: { ...facts } });
  }
}

export function taskReactions(context: BundleContext): Reaction<FifthTable>[] {
  const tasks = partsOf(context, 'crises').flatMap(({ part }) => Object.values(part.tasks));
  const types = new Set(tasks.flatMap((task) => deedOf(context, task)?.on ?? []));
  return [...types].map((on) => ({ on, apply: (table, facts) => reactToDeed(context, table, on, facts) }));
}
