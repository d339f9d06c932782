import { repeated } from '../../kernel/invariants';
import type { Invariant } from '../../kernel/rule-set';
import { isAlive } from '../core/awareness';
import { inPlay, spotOf } from '../core/row';
import { characterOf, type FifthTable } from '../core/table';
import { journeyOf, journeysOf, placeOf } from './sheet';

export const invariants: Invariant<FifthTable>[] = [
  {
    title: 'Every traveler is alive, and with one party',
    breach: (table) => {
      const { underWay } = journeysOf(table);
      const isAstray = (name: string): boolean => {
        const [journey, at = ''] = [journeyOf(table, name), characterOf(table, name).at];
        return journey ? at !== placeOf(journey) : !spotOf(table, at);
      };
      const wrong =
        repeated(underWay.flatMap(({ party, companions }) => [...party, ...companions])) ??
        underWay.flatMap(({ party }) => party).find((name) => !isAlive(characterOf(table, name))) ??
        inPlay(table).find(isAstray);
      return wrong && `${wrong} is not where the journeys say.`;
    },
  },
  {
    title: 'A journey deck lasts until its destination',
    breach: (table) => {
      const wrong = journeysOf(table).underWay.find(
        ({ cards, stage, discards }) => cards > 0 === (stage === 'arrived') || repeated(discards),
      );
      return wrong && `The decks for ${wrong.destination} do not add up.`;
    },
  },
];
