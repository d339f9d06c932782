import type { Reaction } from '../../kernel/rule-set';
import { slot } from '../../kernel/table';
import type { FifthTable } from '../core/table';
import type { BundleContext } from '../homebrew/context';
import { holds } from '../homebrew/evaluate';

/*
 * A file may count Getting Things Done and Wanderlust by characters and not by players, leave "reached" out, and play
 * on with no crisis. It must still play, so Turning the Wheel then waits until an "end" records it.
 */

const [thingsDone, wanderlust, wheel] = ['Getting Things Done', 'Wanderlust', 'Turning the Wheel'];

/** The last game in which every character helped, and the milestones that only a count of players has reached. */
const doubt = slot('recounted', (): { helpedIn?: number; titles: string[] } => ({ titles: [] }));

export interface Recount {
  reaction: Reaction<FifthTable>;
  /** The milestones that count at an "end", given those that the moves reach and those that it records. */
  counted(ending: FifthTable, detected: string[], recorded?: string[]): string[];
}

export function recount(context: BundleContext): Recount {
  const isSo = (table: FifthTable, condition: string): boolean => holds({ context, table, facts: {} }, condition);
  return {
    reaction: {
      on: 'helped',
      apply: (table) => {
        if (isSo(table, 'encounter.helpers >= players - 1')) doubt(table).helpedIn = table.game;
      },
    },
    counted: (ending, detected, recorded) => {
      const state = doubt(ending);
      const byCharacters = [
        ...(state.helpedIn === ending.game ? [thingsDone] : []),
        ...(isSo(ending, 'places >= 2 * players') ? [wanderlust] : []),
      ];
      const inferred = recorded ? [] : detected.filter((title) => title === thingsDone || title === wanderlust);
      state.titles = [...state.titles, ...inferred].filter((title) => !(recorded ?? byCharacters).includes(title));
      return recorded ?? detected.filter((title) => title !== wheel || !state.titles.length);
    },
  };
}
