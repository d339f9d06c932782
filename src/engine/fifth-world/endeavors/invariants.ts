import type { Invariant } from '../../kernel/rule-set';
import type { FifthTable } from '../core/table';
import { doneRefusal, endeavorsOf, totalOf } from './sheet';

export const invariants: Invariant<FifthTable>[] = [
  {
    title: 'An open endeavor has labor left',
    breach: (table) => {
      const wrong = [...endeavorsOf(table).open.values()].find(
        ({ labor, done }) => doneRefusal(labor, done) ?? totalOf(done) === totalOf(labor),
      );
      return wrong && `"${wrong.name}" has all its labor done, or too much in one suit.`;
    },
  },
];
