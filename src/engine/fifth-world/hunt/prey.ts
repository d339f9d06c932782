import { capitalised } from '../../kernel/spelling';
import { forbidBringing } from '../core/moving';
import { actorOf } from '../core/speakers';
import { amend, type FifthTable } from '../core/table';
import { huntOf } from './sheet';

/* What being hunted means for the moves of other bundles. */

/** Prey whose card is set aside is at no place, so she can neither help nor come along. */
function needsNotAtLarge(table: FifthTable, name: unknown): string | undefined {
  const hunt = huntOf(table, String(name));
  if (hunt?.stage !== 'sought' && hunt?.stage !== 'tracked') return undefined;
  return `${capitalised(hunt.prey)} is hunted, and must be found by her trail. Choose someone else.`;
}

/** A hunt ends only once the prey is known (p. 50), which free items would cut short. */
const knowingThePrey = amend({
  to: 'recall',
  forbids: (table, { about, by }) => {
    const hunt = huntOf(table, String(about));
    const isNewcomer = !table.setup.reprised.includes(actorOf(table, by));
    if (!hunt || (table.phase === 'setup' && (!hunt.trail.length || isNewcomer))) return undefined;
    return `The hunt for ${hunt.prey} is under way, so it is too late to have known that all along. Learn it from her tracks, or from her.`;
  },
});

export const preyAmendments = [
  knowingThePrey,
  amend({ to: 'aid', forbids: (table, { aid }) => needsNotAtLarge(table, aid) }),
  ...forbidBringing(needsNotAtLarge),
  amend({
    to: 'journey',
    forbids: (table, going) => {
      const hunt = [going.party ?? [], going.bring ?? []]
        .flat()
        .map((name) => huntOf(table, String(name)))
        .find((one) => one && !table.cast.includes(one.prey));
      return hunt && `${capitalised(hunt.prey)} is hunted. Resolve that hunt or call it off before she comes along.`;
    },
  }),
  amend({
    to: 'arrive',
    forbids: (table, { arrive }) =>
      (huntOf(table, String(arrive))?.stage ?? 'resting') === 'resting'
        ? undefined
        : `${String(arrive)} is hunted in this game. Call off the hunt, and then she can arrive.`,
  }),
];
