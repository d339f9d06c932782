import type { Bundle, Debt } from './rule-set';
import { creditorsAmong, isUnlocked, type Entry } from './rulebook';
import type { Table } from './table';

/** All that play is waiting for, the most pressing first. `bundles` are a rulebook's, or a rule set's own. */
export function debtsOf(table: Table, bundles: readonly Bundle[]): Debt[] {
  return debtsTo(table, creditorsAmong(bundles));
}

export function debtsTo(table: Table, creditors: Entry['creditors']): Debt[] {
  const debts: Debt[] = [];
  for (const hook of creditors) if (isUnlocked(table, hook)) for (const debt of hook.run(table)) debts.push(debt);
  if (debts.length < 2) return debts;
  return debts.sort((one, other) => Number(other.isUrgent ?? false) - Number(one.isUrgent ?? false));
}

/** The `allows` of a debt that holds up only these verbs. */
export function allBut(...verbs: string[]): Debt['allows'] {
  return (verb) => !verbs.includes(verb);
}
