import type { Invariant } from '../../kernel/rule-set';
import { inPlay } from '../core/row';
import type { FifthTable } from '../core/table';
import { huntsOf } from './sheet';

export const invariants: Invariant<FifthTable>[] = [
  {
    title: 'Prey is either set aside or found',
    breach: (table) => {
      const wrong = [...huntsOf(table).open.values()].find(({ prey, card, stage }) => {
        if (stage === 'resting') return false;
        const isAtPlace = table.persons.some(({ name }) => name === prey);
        if (inPlay(table).includes(prey)) return true;
        return stage === 'found' ? !isAtPlace : isAtPlace || !table.aside.includes(card);
      });
      return wrong && `${wrong.prey} is ${wrong.stage}, but her card lies elsewhere.`;
    },
  },
];
