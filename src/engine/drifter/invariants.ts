import { repeated } from '../kernel/invariants';
import type { Invariant } from '../kernel/rule-set';
import { partyInvariants } from '../party/invariants';
import type { DrifterTable } from './table';

export const invariants: Invariant<DrifterTable>[] = [
  ...partyInvariants,
  {
    title: 'HP stays between none and its maximum',
    breach: ({ characters }) => {
      const [name] = [...characters].find(([, { hp, maxHp }]) => hp < 0 || hp > maxHp) ?? [];
      return name && `${name} has too much or too little.`;
    },
  },
  {
    title: 'No card is in two places',
    breach: ({ drawn }) => repeated(drawn) && `${repeated(drawn)} is out of the Fate Deck twice.`,
  },
];
