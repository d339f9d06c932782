import type { Invariant } from '../../kernel/rule-set';
import type { FifthTable } from '../core/table';
import { knowledgeOf, peoplePerSheet, slotsPerSuit, type KnowledgeSheet } from './sheet';

function isOverfull({ people, unwritten, owed }: KnowledgeSheet): boolean {
  const slots = [...people.values()].flatMap(({ items }) => Object.values(items).map(({ length }) => length));
  const written = slots.reduce((sum, count) => sum + count, 0);
  return people.size > peoplePerSheet || slots.some((count) => count > slotsPerSuit) || unwritten < 0 || owed > written;
}

export const invariants: Invariant<FifthTable>[] = [
  {
    title: 'Knowledge fits its sheet',
    breach: (table) => {
      const [who] = [...knowledgeOf(table).sheets].find(([, sheet]) => isOverfull(sheet)) ?? [];
      return who && `${who}'s sheet holds or owes more than it can.`;
    },
  },
];
