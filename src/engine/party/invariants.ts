import { charactersIn, repeated } from '../kernel/invariants';
import { verbOf } from '../kernel/move';
import type { Invariant } from '../kernel/rule-set';
import { duringGame, type PartyTable } from './table';

export const partyInvariants: Invariant<PartyTable>[] = [
  {
    title: 'Nobody dead acts',
    beforeMove: ({ characters }) => {
      const gone = [...characters].flatMap(([name, sheet]) => (sheet.gone ? name : []));
      return (move, rule) => {
        const ghost = verbOf(move) !== 'adjust' && charactersIn(move, rule).find((name) => gone.includes(name));
        return ghost ? `${ghost} is out of the story.` : undefined;
      };
    },
  },
  {
    title: 'Nobody is in two places',
    breach: ({ cast, away }) => {
      const twice = repeated(cast) ?? repeated(away);
      return twice && `${twice} has two seats.`;
    },
  },
];

export function waysOn(table: PartyTable): string[] {
  return duringGame(table) ? ['game', 'character'] : ['scene'];
}
