import { allBut } from '../kernel/debts';
import type { Debt } from '../kernel/rule-set';
import { listed } from '../kernel/spelling';
import { refereeDebt } from '../party/games';
import { dueChecks } from './creatures';
import { verdictOf } from './readings';
import type { DrifterTable } from './table';

const whileCardsWait = allBut('scene', 'end', 'dismiss', 'reaction', 'morale', 'commune', 'shuffle');

/** Cards that wait for a ruling hold up the Fate Deck and the scene. A morale check that is due holds up nothing. */
export function debts(table: DrifterTable): Debt[] {
  const owes = (what: string, verb: string): Debt => refereeDebt(table, 'The Fateweaver', what, verb);
  const { reading, creatures } = table;
  if (reading) {
    const ruling =
      verdictOf(reading) === 'joker'
        ? owes('gives the Joker its value', 'joker')
        : owes('has to decide: flee or surrender', 'decide');
    return [
      { ...ruling, allows: whileCardsWait, why: `The ${reading.check} check for ${reading.who} is not settled.` },
    ];
  }
  const shaken = [...creatures].filter(([, met]) => dueChecks(met).length).map(([name]) => name);
  return shaken.length && table.phase === 'scene' ? [owes(`checks the morale of ${listed(shaken)}`, 'morale')] : [];
}
