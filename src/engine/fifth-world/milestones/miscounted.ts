import type { Bundle } from '../../kernel/rule-set';
import { slot } from '../../kernel/table';
import { on } from '../core/events';
import type { FifthTable } from '../core/table';
import type { BundleContext } from '../homebrew/context';
import { holds } from '../homebrew/evaluate';

/*
 * A file may count two separate deeds toward The Hunt Begins, leave "reached" out of that game's "end", and go on to
 * hunt. It must still play.
 */

const title = 'The Hunt Begins';
const twoDeeds = '(encounter.form is animal or with-animal) and encounter.very-difficult and encounter.very-dangerous';

/** The first game whose "end" may have meant it. */
const doubt = slot('two-deeds', (): { game?: number } => ({}));

export function miscountedHunt(context: BundleContext): Required<Pick<Bundle<FifthTable>, 'reactions' | 'excuseLock'>> {
  return {
    reactions: [
      on('encounter-ended', (table: FifthTable) => {
        if (!table.milestones.includes(title) && holds({ context, table, facts: {} }, twoDeeds))
          doubt(table).game ??= table.game;
      }),
      {
        on: 'end',
        apply: (table, { reached }) => {
          if (reached && doubt(table).game === table.game) delete doubt(table).game;
        },
      },
    ],
    excuseLock: (table, id) => {
      const { game = Infinity } = doubt(table);
      if (id !== 'hunt' || game >= table.game) return undefined;
      table.milestones.push(title);
      table.unlocked.push(id);
      return `"${title}" takes one action that is both very difficult and very dangerous, and game ${game} had two separate ones. To count them, add it under "reached" at the end of that game.`;
    },
  };
}
