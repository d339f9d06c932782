import { limits } from '../limits';
import { eventLimit } from '../../../kernel/apply-move';
import { cyclesAmong, inWords } from './cycles';
import { error, warning, type BundleProblem, type Vocabulary } from './vocabulary';
import type { Cause, Holder, Triggers } from './triggers';

/** A table that only sometimes draws again comes to an end, and so does a task, which is done once. */
function lastingCauses({ path, part, causes }: Holder): Cause[] {
  if (path[0] === 'crises') return [];
  if (path[0] !== 'tables') return causes;
  const rowsWith = (type: string): number =>
    new Set(
      causes.filter((cause) => cause.type === type && cause.site.path[2] === 'rows').map(({ site }) => site.path[3]),
    ).size;
  const rows = (part.rows ?? []) as unknown[];
  return causes.filter(({ type, site }) => site.path[2] !== 'rows' || rowsWith(type) === rows.length);
}

/** Reactions, moves and draws that could set each other off without end. */
export function loopProblems({ context }: Vocabulary, triggers: Triggers): BundleProblem[] {
  const causes = new Map(triggers.holders.map((holder) => [holder, lastingCauses(holder)]));
  const onward = new Map(
    [...causes].map(([holder, own]) => [holder, new Set(own.flatMap(({ type }) => triggers.listenersOf(type)))]),
  );
  const own = triggers.holders.filter((holder) => holder.context === context);
  return cyclesAmong(own, (holder) => onward.get(holder) ?? []).map((cycle) => {
    const steps = cycle.slice(0, -1).map((holder, index) => {
      const leading = causes.get(holder)?.filter(({ type }) => type === cycle[index + 1]?.trigger) ?? [];
      const certain = leading.find(({ site }) => site.owner.if === undefined && site.owner.amount === undefined);
      const isGuarded = ['if', 'conditions', 'costs', 'crisis'].some((key) => holder.part[key]);
      return { path: (certain ?? leading[0])?.site.path ?? holder.path, isCertain: certain && !isGuarded };
    });
    const names = inWords(
      cycle.map(({ trigger = '' }) =>
        trigger.startsWith(context.prefix) ? trigger.slice(context.prefix.length) : trigger,
      ),
    );
    const path = steps[0]?.path ?? [];
    const stop = `Play cuts it off after ${eventLimit} reactions or ${limits.callDepth} calls.`;
    return steps.every(({ isCertain }) => isCertain)
      ? error(path, `These trigger each other forever: ${names}. Remove one step, or give one an "if".`)
      : warning(path, `These could trigger each other forever: ${names}. Make sure that an "if" ends it. ${stop}`);
  });
}
