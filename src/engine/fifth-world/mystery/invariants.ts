import type { Invariant } from '../../kernel/rule-set';
import type { FifthTable } from '../core/table';
import { isReady, mysteriesOf } from './sheet';

export const invariants: Invariant<FifthTable>[] = [
  {
    title: 'A mystery is solved only with its clues',
    beforeMove: (table) => {
      const early = [...mysteriesOf(table).open.values()].flatMap((one) => (isReady(table, one) ? [] : one.question));
      return ({ solve }) =>
        early.some((question) => question === solve) ? `"${String(solve)}" has too few.` : undefined;
    },
  },
];
