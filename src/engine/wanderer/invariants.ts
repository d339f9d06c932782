import type { Invariant } from '../kernel/rule-set';
import { partyInvariants } from '../party/invariants';
import type { WandererTable } from './table';

export const invariants: Invariant<WandererTable>[] = [
  ...partyInvariants,
  {
    title: 'Focus, fatigue and EXP never fall below zero',
    breach: ({ characters }) => {
      const [name] = [...characters].find(([, { focus, fatigue, exp }]) => Math.min(focus, fatigue, exp) < 0) ?? [];
      return name && `${name} has less than none.`;
    },
  },
];
