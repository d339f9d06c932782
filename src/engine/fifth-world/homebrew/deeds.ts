import { laborOfScale } from '../endeavors/sheet';
import { suits } from '../../kernel/cards';
import { fold } from '../../kernel/spelling';
import { isMapping, type Mapping } from '../../kernel/normalize';
import type { TaskPart } from './format';
import { eventType, type BundleContext } from './context';

/** What must happen in play for a task to be done. */
export interface Deed {
  on: string;
  /** Whether the event meets the task's numbers. */
  fits(facts: Mapping): boolean;
  /** Whether the event is plainly about this task. If not, the table is asked. */
  names(facts: Mapping): boolean;
  question: string;
}

export function isSamePhrase(one: unknown, other: string): boolean {
  const bare = (text: string): string => fold(text).replace(/^"?(the |an? |our )?|[?.!" ]+$/g, '');
  return typeof one === 'string' && bare(one) === bare(other);
}

function hasLabor({ endeavor = {} }: TaskPart, labor: unknown): boolean {
  const done = suits.map((suit) => (isMapping(labor) && Number(labor[suit])) || 0);
  const total = done.reduce((sum, amount) => sum + amount);
  return (
    total >= laborOfScale[endeavor.scale ?? 'small'] &&
    suits.every((suit, index) => (done[index] ?? 0) >= (endeavor[suit] ?? 0))
  );
}

/** Undefined for a task that waits for no event. */
export function deedOf(context: BundleContext, task: TaskPart): Deed | undefined {
  const { title, mystery, endeavor, hunt, journey, appeal, on } = task;
  const deed = (type: string, question: string, tests: Partial<Deed>): Deed => ({
    ...{ on: type, question: task.ask ?? question, fits: () => true, names: () => true },
    ...tests,
    ...(task.ask !== undefined && { names: () => false }),
  });
  if (mystery) {
    return deed('mystery-solved', `Does that also answer “${mystery}”`, {
      names: ({ question }) => isSamePhrase(question, mystery),
    });
  }
  if (endeavor) {
    return deed('endeavor-finished', `Was that endeavor for this: ${title}?`, {
      fits: ({ labor }) => hasLabor(task, labor),
      names: ({ name }) => isSamePhrase(name, title),
    });
  }
  if (hunt) {
    return deed('hunt-succeeded', `Was that the hunt for ${hunt.prey}?`, {
      fits: ({ knownWell }) => !hunt['known-well'] || knownWell === true,
      names: ({ prey }) => isSamePhrase(prey, hunt.prey),
    });
  }
  if (journey) {
    return deed('journey-returned', `Was that journey for this: ${title}?`, {
      fits: ({ daysOut }) => Number(daysOut) >= journey.days,
      names: () => false,
    });
  }
  if (appeal)
    return deed('appeal-succeeded', `Was that an appeal to ${appeal}?`, {
      names: ({ other }) => isSamePhrase(other, appeal),
    });
  return on === undefined ? undefined : deed(eventType(context, on), '', {});
}
