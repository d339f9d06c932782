import { idsOf, partCalled } from '../homebrew/context';
import type { Milestone } from '../homebrew/milestones';
import { asWarning, unknownName, type Problem } from '../../kernel/problem';
import type { Bundle, Sheets } from '../../kernel/rule-set';
import { quoted, matchName } from '../../kernel/spelling';
import type { FifthTable } from '../core/table';
import { unlock } from './reaching';

function bundleCalled(bundles: readonly Bundle[], typed: string): Bundle | undefined {
  const bare = typed.replace(/^the | bundle$/gi, '');
  const isCalled = (bundle: Bundle, name: string): unknown => matchName(name, [bundle.title, ...idsOf(bundle)]);
  return bundles.find((bundle) => isCalled(bundle, typed) ?? isCalled(bundle, bare));
}

/**
 * Reads the milestones and bundles that a saga starts with. A name that nothing here knows is kept, as a later game
 * may take up its bundle.
 */
export function openMilestones(
  table: FifthTable,
  sheets: Sheets,
  all: readonly Milestone[],
  bundles: readonly Bundle[],
): Problem[] {
  const family = (sheets.family ?? {}) as { milestones?: string[]; bundles?: string[] };
  const problems: Problem[] = [];
  const unknown = (key: 'milestones' | 'bundles', typed: string, index: number, names: string[]): string => {
    const complaint = `There is no ${key.slice(0, -1)} called ${quoted(typed)}, so it unlocks nothing.`;
    problems.push(asWarning(unknownName(complaint, typed, names), ['family', key, index]));
    return typed;
  };
  const titles = all.map(({ part }) => part.title);
  const ids = bundles.filter(({ lockable }) => lockable).map(({ id }) => id);
  const reached = (family.milestones ?? []).map(
    (typed, index) => partCalled(all, typed)?.part.title ?? unknown('milestones', typed, index, titles),
  );
  const unlocked = (family.bundles ?? []).map(
    (typed, index) => bundleCalled(bundles, typed)?.id ?? unknown('bundles', typed, index, ids).toLowerCase(),
  );
  table.milestones = [...new Set(reached)];
  table.unlocked = unlocked.filter((id) => id !== 'core');
  unlock(table, all);
  // A bundle brings those that it cannot be played without (pp. 49, 56).
  for (const id of table.unlocked) {
    const needed = bundles.find((bundle) => bundle.id === id)?.requires ?? [];
    table.unlocked.push(...needed.filter((other) => ids.includes(other) && !table.unlocked.includes(other)));
  }
  return problems;
}
