import { allBut } from '../../kernel/debts';
import type { Debt } from '../../kernel/rule-set';
import { counted } from '../../kernel/spelling';
import { warn } from '../../kernel/table';
import { needsLiving } from '../core/presence';
import { amend, type FifthTable } from '../core/table';
import { whoseTurn } from '../core/turns';
import { knowledgeOf, sheetOf } from '../knowledge/sheet';
import { aspirants } from './customs';
import { generationOf } from './generation';

/*
 * What the years leave owing (pp. 56-57). It holds up only `game`, which stands in no ledger, so a file that went on
 * without paying still plays.
 */

function forgettingOwed(table: FifthTable, who: string): string | undefined {
  const { owed } = sheetOf(table, who);
  if (!owed || needsLiving(table, who)) return undefined;
  return `${who} chose clubs for the passing years, and must still forget ${counted(owed, 'item')} of knowledge.`;
}

function changeOwed(who: string): string {
  return `${who} has aspired for twelve years, and must now embody that custom, or turn to another.`;
}

export function generationDebts(table: FifthTable): Debt[] {
  const isOver = table.phase === 'ended';
  if (!isOver && table.phase !== 'between') return [];
  const debt = (who: string, what: string | undefined, verb: string): Debt[] =>
    what
      ? [{ who: [who], what, settledBy: [verb], allows: allBut('game'), why: 'The years are not settled yet.' }]
      : [];
  const forgetful: string[] = [];
  knowledgeOf(table).sheets.forEach(({ owed }, who) => {
    if (owed && (isOver || who === whoseTurn(table))) forgetful.push(who);
  });
  if (!isOver && !forgetful.length) return [];
  return [
    ...forgetful.flatMap((who) => debt(who, forgettingOwed(table, who), 'forget')),
    ...(isOver ? aspirants(table) : []).flatMap((who) => debt(who, changeOwed(who), 'relate')),
  ];
}

export const forgettingFirst = amend({
  to: 'encounter',
  forbids: (table, { encounter }) => {
    const owed = forgettingOwed(table, String(encounter));
    return owed && `${owed} Choose them with "forget" first.`;
  },
});

/** Customs can change until the first encounter of the new generation. */
export function endChanges(table: FifthTable): void {
  for (const who of aspirants(table)) warn(table, `${changeOwed(who)} Add a "relate" before this encounter.`);
  generationOf(table).changing = [];
}
