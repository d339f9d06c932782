import type { TString } from '@sinclair/typebox';
import { answerCall } from '../homebrew/calls';
import type { Claim } from '../homebrew/crisis-state';
import { deedOf, isSamePhrase } from '../homebrew/deeds';
import { holds } from '../homebrew/evaluate';
import { markOf, wouldCount } from '../homebrew/goals';
import type { BundleContext } from '../homebrew/context';
import { openTasks, statusOf, activeCrisis, taskOnceCalled, workAt, type ActiveCrisis } from '../homebrew/tasks';
import { line, optional, words, type Field, type Option } from '../../kernel/fields';
import type { Amendment, MoveRule } from '../../kernel/move';
import { isRefused, unknownName } from '../../kernel/problem';
import { alternatives, quoted, sentence, matchName } from '../../kernel/spelling';
import { asSpeech } from '../../kernel/wording';
import { amend, move, type FifthTable } from '../core/table';
import { huntsOf } from '../hunt/sheet';
import { group } from './marks';
import { shortfallOf } from './order';

/** What the table is asked about a task now, if anything. */
function questionOf(active: ActiveCrisis, id: string): (Claim & { question: string }) | undefined {
  const { context, part, facing } = active;
  const task = part.tasks[id];
  if (!task || statusOf(active, id) !== 'open') return undefined;
  const deed = deedOf(context, task);
  const claim = facing.claims.findLast((one) => one.task === id && wouldCount(task, facing.progress.get(id), one.mark));
  if (deed) return claim && { ...claim, question: deed.question };
  const question = task.ask ?? (task.if === undefined ? `Is this done: ${task.title}?` : undefined);
  const arises = question !== undefined && holds(active, task.if);
  return arises ? { task: id, deed: 0, mark: markOf(active, task), facts: {}, question } : undefined;
}

/** Why the deed that the table would be asked about does not do the task by the book. */
function shortfallIn(active: ActiveCrisis, id: string): string | undefined {
  const claim = questionOf(active, id);
  return claim && shortfallOf(active, claim);
}

function isAsked(active: ActiveCrisis, id: string): boolean {
  return questionOf(active, id) !== undefined && !shortfallIn(active, id);
}

/** One of several things, by its id or its title. */
function oneOf(kind: string, help: string, known: (table: FifthTable) => Option[]): Field<TString> {
  return {
    ...line(help, { 'x-refers': kind }),
    control: 'one',
    options: known,
    resolve: (table: FifthTable, typed: string) => {
      const options = known(table);
      const found = options.find(({ value, label }) => matchName(typed, [value, label]));
      const ids = options.map(({ value }) => value);
      if (found || !ids.length) return found?.value ?? typed;
      return unknownName(`There is no such ${kind} as ${quoted(typed)} here.`, typed, ids);
    },
  };
}

export function chainMoves(context: BundleContext): MoveRule[] {
  const faced = (table: FifthTable): ActiveCrisis => {
    const active = activeCrisis(context, table);
    if (!active) throw new Error('The family faces no crisis.');
    return active;
  };
  const tasks = (table: FifthTable): Option[] =>
    Object.entries(activeCrisis(context, table)?.part.tasks ?? {}).map(([value, { title }]) => ({
      value,
      label: title,
    }));
  const paths = (table: FifthTable): Option[] => {
    const active = activeCrisis(context, table);
    const fork = active?.part.tasks[active.facing.fork ?? ''];
    return Object.entries(fork?.paths ?? {}).map(([value, label]) => ({ value, label }));
  };
  const labelIn = (options: Option[], id: string): string => options.find(({ value }) => value === id)?.label ?? id;

  const anyTask = oneOf('task', 'The task', tasks);
  const taskCalled = (table: FifthTable, typed: string): unknown => {
    const [found, active] = [anyTask.resolve?.(table, typed), activeCrisis(context, table)];
    if (!isRefused(found) || !active) return found;
    const advice = ` If it was renamed, add "formerly: [${typed.slice(0, 80)}]" to the task in ${active.context.file.name}.`;
    return (
      taskOnceCalled(active.part, typed) ?? { ...found, refused: found.refused + (active.context.prefix && advice) }
    );
  };

  const task = move({
    fields: {
      task: { ...anyTask, resolve: taskCalled },
      reason: optional({
        ...words('Why it counts, although the moves do not show it'),
        isExample: true,
        relevant: (_, given) => 'reason' in given,
      }),
    },
    title: 'Count something toward a task',
    rule: 'Only the story knows what an appeal, an endeavor, a hunt or a journey was for. When one could serve the crisis, the table is asked, and this move says yes. With a reason, it counts toward any open task.',
    page: 56,
    group,
    groupFor: ({ reason }) => (reason ? 'Corrections' : group),
    asks: ['reason'],
    eagerness: (_, { reason }) => (reason ? 0 : 40),
    when: (table) => (activeCrisis(context, table) ? undefined : 'The family faces no crisis.'),
    candidates: (table) =>
      openTasks(faced(table)).flatMap(([id]) =>
        isAsked(faced(table), id) ? { task: id } : { task: id, reason: 'The table agrees.' },
      ),
    label: ({ task: id, reason }, table) =>
      reason
        ? `Count something toward “${labelIn(tasks(table), id)}”`
        : `${questionOf(faced(table), id)?.question} Yes`,
    refusal: (table, { task: id, reason }) => {
      const active = faced(table);
      const [status, title] = [statusOf(active, id), labelIn(tasks(table), id)];
      const why = {
        done: 'is already done',
        skipped: 'lies on a path not taken',
        waiting: 'must wait for the tasks before it',
        open: '',
      }[status];
      if (why) return `"${title}" ${why}. Open now: ${alternatives(openTasks(active).map(([open]) => open))}.`;
      if (reason?.trim() || questionOf(active, id)) return undefined;
      return `Nothing has just happened that could do "${title}". Play it out, or give a "reason" to count it anyway.`;
    },
    forbids: (table, { task: id, reason }) => {
      const why = reason?.trim() ? undefined : shortfallIn(faced(table), id);
      return why && `${why} Play it out, or give a "reason" to count it anyway.`;
    },
    apply: (table, { task: id }) => {
      const active = faced(table);
      const { facing } = active;
      const claim = questionOf(active, id);
      facing.claims = facing.claims.filter(({ deed }) => deed !== claim?.deed);
      workAt(active, id, claim?.mark ?? `#${++facing.deeds}`, claim?.facts);
    },
    narrate: ({ task: id, reason = '' }, table) =>
      `${sentence(`The table counts that toward a task: ${labelIn(tasks(table), id)}`)} ${reason}`.trim(),
  });

  const path = move({
    fields: { path: oneOf('path', 'Where the answer leads', paths) },
    title: 'Choose where the answer leads',
    rule: "Some of a crisis's mysteries lead one of two ways. Decide together which of them the answer points to. The tasks of the other are left out.",
    page: 58,
    group,
    eagerness: 20,
    when: (table) => (paths(table).length ? undefined : 'No task has just left a choice of paths.'),
    label: ({ path: id }, table) => labelIn(paths(table), id),
    apply: (table, { path: id }) => {
      const { facing } = faced(table);
      facing.paths.push(id);
      facing.fork = undefined;
      answerCall(table, 'path');
    },
    narrate: ({ path: id }, table) => sentence(`The way ahead is chosen: ${labelIn(paths(table), id)}`),
    tell: ({ path: id }, table) => `The family sees its way ahead: ${asSpeech(labelIn(paths(table), id))}`,
  });
  return [task, path];
}

/** An appeal is put to the table only until the next encounter starts. */
export function forgetAppeals(context: BundleContext, table: FifthTable): void {
  const active = activeCrisis(context, table);
  if (!active) return;
  active.facing.claims = active.facing.claims.filter(({ task: id }) => {
    const task = active.part.tasks[id];
    return task && deedOf(active.context, task)?.on !== 'appeal-succeeded';
  });
}

function mustBeKnownWell(context: BundleContext, table: FifthTable): string[] {
  return Object.values(activeCrisis(context, table)?.part.tasks ?? {}).flatMap(({ hunt }) =>
    hunt?.['known-well'] ? hunt.prey : [],
  );
}

export function markDeadlyPrey(context: BundleContext, table: FifthTable): void {
  const deadly = mustBeKnownWell(context, table);
  for (const hunt of huntsOf(table).open.values())
    if (deadly.some((prey) => isSamePhrase(hunt.prey, prey))) hunt.mustKnowWell = true;
}

export function deadlyPreyNotice(context: BundleContext): Amendment {
  return amend({
    to: 'hunt',
    narrate: ({ hunt }, table) => {
      const [deadly] = mustBeKnownWell(context, table);
      if (!deadly) return undefined;
      return isSamePhrase(hunt, deadly)
        ? 'She must be known well.'
        : `Is this ${deadly}? If so, she must be known well.`;
    },
  });
}
