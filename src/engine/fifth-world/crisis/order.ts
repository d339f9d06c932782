import type { BundleContext } from '../homebrew/context';
import type { Claim } from '../homebrew/crisis-state';
import { isSamePhrase } from '../homebrew/deeds';
import type { TaskPart } from '../homebrew/format';
import { activeCrisis, openTasks, statusOf, type ActiveCrisis } from '../homebrew/tasks';
import type { Move } from '../../kernel/fields';
import type { Amendment } from '../../kernel/move';
import type { Reaction } from '../../kernel/rule-set';
import { alternatives, counted } from '../../kernel/spelling';
import { slot } from '../../kernel/table';
import { amend, type FifthTable } from '../core/table';
import { endeavorsOf, totalOf } from '../endeavors/sheet';
import { huntsOf } from '../hunt/sheet';
import { destinations } from '../journey/sheet';
import { mayStart } from './starts';

/* A crisis's tasks come in order (p. 56), so work toward one counts only from its turn. */

type Kind = 'endeavor' | 'hunt' | 'journey';

/** The tasks whose turn had not come when an endeavor, a hunt or a journey got under way, by its kind and name. */
export const headStarts = slot('head-starts', () => new Map<string, string[]>());

export function keyOf(kind: Kind, name: unknown): string {
  return `${kind} ${String(name)}`;
}

function noteStart(context: BundleContext, table: FifthTable, kind: Kind, name: unknown): void {
  const active = activeCrisis(context, table);
  const early = active ? Object.keys(active.part.tasks).filter((id) => !mayStart(active, id)) : [];
  if (early.length) headStarts(table).set(keyOf(kind, name), early);
  else headStarts(table).delete(keyOf(kind, name));
}

/** What was under way before the crisis came was not done for it. */
function noteEarlierWork(context: BundleContext, table: FifthTable): void {
  const tasks = Object.keys(activeCrisis(context, table)?.part.tasks ?? {});
  const worked = [...endeavorsOf(table).open.values()].filter(({ done }) => totalOf(done) > 0);
  const keys = [
    ...worked.map(({ name }) => keyOf('endeavor', name)),
    ...[...huntsOf(table).open.values()].map(({ prey }) => keyOf('hunt', prey)),
    ...destinations(table).map((destination) => keyOf('journey', destination)),
  ];
  headStarts(table).clear();
  // The opening sheets do not say which came first.
  if (table.game) for (const key of keys) headStarts(table).set(key, tasks);
}

export function orderReactions(context: BundleContext): Reaction<FifthTable>[] {
  return [
    { on: 'crisis-began', apply: (table) => noteEarlierWork(context, table) },
    { on: 'endeavor-started', apply: (table, { name }) => void headStarts(table).delete(keyOf('endeavor', name)) },
    {
      on: 'labor-done',
      apply: (table, { name }) => {
        if (!headStarts(table).has(keyOf('endeavor', name))) noteStart(context, table, 'endeavor', name);
      },
    },
    { on: 'hunt-declared', apply: (table, { prey }) => noteStart(context, table, 'hunt', prey) },
    {
      on: 'journey-started',
      apply: (table, { destination, homeward }) => {
        if (!homeward) noteStart(context, table, 'journey', destination);
      },
    },
  ];
}

/** Why a deed that meets a task's numbers still does not do it by the book. */
export function shortfallOf({ table, part }: ActiveCrisis, { task: id, facts }: Claim): string | undefined {
  const task = part.tasks[id];
  const kind = (['endeavor', 'hunt', 'journey'] as const).find((one) => task?.[one]);
  if (!task || !kind) return undefined;
  if (task.journey && Number(facts.days) < task.journey.days) {
    const [needed, taken] = [counted(task.journey.days, 'day'), counted(Number(facts.days), 'day')];
    return `"${task.title}" takes ${needed} each way, and the way home took ${taken}.`;
  }
  const name = { endeavor: facts.name, hunt: facts.prey, journey: facts.destination }[kind];
  const isEarly = headStarts(table).get(keyOf(kind, name))?.includes(id);
  return isEarly ? `That ${kind} was under way before the turn of "${task.title}" had come.` : undefined;
}

/** What the order of the tasks means for the moves of other bundles. */
export function orderAmendments(context: BundleContext): Amendment[] {
  const tooEarly =
    (key: string, named: (task: TaskPart) => string | undefined) =>
    (table: FifthTable, given: Move): string | undefined => {
      const active = activeCrisis(context, table);
      const early = Object.entries(active?.part.tasks ?? {}).find(([, task]) =>
        isSamePhrase(given[key], named(task) ?? ''),
      );
      if (!active || !early || statusOf(active, early[0]) !== 'waiting') return undefined;
      const open = openTasks(active).map(([, { title }]) => `"${title}"`);
      return `That comes later in ${active.part.title}. First do ${alternatives(open)}.`;
    };
  return [
    amend({ to: 'mystery', refusal: tooEarly('mystery', ({ mystery }) => mystery) }),
    amend({ to: 'hunt', refusal: tooEarly('hunt', ({ hunt }) => hunt?.prey) }),
    amend({ to: 'resume-hunt', forbids: tooEarly('resume-hunt', ({ hunt }) => hunt?.prey) }),
    amend({ to: 'solve', forbids: tooEarly('solve', ({ mystery }) => mystery) }),
    ...['endeavor', 'work'].map((to) =>
      amend({ to, forbids: tooEarly(to, ({ endeavor, title }) => endeavor && title) }),
    ),
  ];
}
