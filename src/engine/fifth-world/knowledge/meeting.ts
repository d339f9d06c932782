import { suits } from '../../kernel/cards';
import { drawn, many, onlyIf, optional, suit } from '../../kernel/fields';
import { refuse } from '../../kernel/problem';
import { counted, listed } from '../../kernel/spelling';
import { nameOfOther, othersNeed } from '../core/other';
import { amend, encounterOf, type FifthTable } from '../core/table';
import { depthOf, howWellKnown, nameOf, sheetOf } from './sheet';
import { spotOf } from '../core/row';

function cardsToReveal(table: FifthTable, chosen: Record<string, unknown>): number {
  return table.encounter ? howWellKnown(table, table.encounter.main, nameOfOther(table, chosen)) : 0;
}

/** The place that she is in, if it is on her sheet, and the people she knows whom nothing places elsewhere. */
function withinReach(table: FifthTable): { other: string; form?: string }[] {
  const { main, place } = encounterOf(table);
  if (!spotOf(table, place)) return [];
  return [...sheetOf(table, main).people.values()].flatMap((known) => {
    const other = nameOf(table, known);
    if (known.place) return known.place === place ? { other, form: 'place' } : [];
    const isPlaced = table.characters.has(other) || table.persons.some(({ name }) => name === other);
    return depthOf(known) && !isPlaced ? { other } : [];
  });
}

/** Knowing the Other turns up need cards that are not hers (p. 46). */
export const rulingOut = amend({
  to: 'other',
  fields: {
    'ruled-out': optional(
      drawn(
        onlyIf(
          many(suit('The need cards revealed because she is known')),
          (table: FifthTable, chosen) => cardsToReveal(table, chosen) > 0,
        ),
      ),
    ),
  },
  candidates: (table, others) => [
    ...others,
    ...withinReach(table).filter(({ other }) => !others.some((offered) => offered.other === other)),
  ],
  draw: (table, chosen, luck) => {
    const count = cardsToReveal(table, chosen);
    return count
      ? { 'ruled-out': luck.shuffled(suits.filter((one) => one !== othersNeed(table))).slice(0, count) }
      : {};
  },
  refusal: (table, chosen) => {
    const [shown = [], count] = [chosen['ruled-out'], cardsToReveal(table, chosen)];
    if (!shown.length || (shown.length === count && new Set(shown).size === count)) return undefined;
    const how = ['does not know', 'knows', 'knows well'][count];
    const way = count ? `Give ${counted(count, 'suit', 'different suits')}.` : 'Leave "ruled-out" out.';
    return refuse(`This Other is someone whom ${encounterOf(table).main} ${how}. ${way}`, ['ruled-out']);
  },
  apply: (table, { 'ruled-out': shown = [] }) => void (encounterOf(table).ruledOut = [...shown]),
  narrate: ({ 'ruled-out': shown }, table) =>
    shown?.length ? `${encounterOf(table).main} knows that the need is not ${listed(shown, 'or')}.` : undefined,
});
