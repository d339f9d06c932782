import { afflictions } from '../homebrew/afflictions';
import { bundleFrom, extended } from '../homebrew/bundle';
import { callsAsDebts, callsOf } from '../homebrew/calls';
import { declarationsOf } from '../homebrew/declarations';
import { conditionReactions, forgetGame, milestonesIn } from '../homebrew/milestones';
import { on } from '../core/events';
import { amend, type FifthTable } from '../core/table';
import { bookMilestones } from './book';
import { botAmendments } from './bots';
import { miscountedHunt } from './miscounted';
import { openMilestones } from './opening';
import { deedsSheet, openDeeds } from './opening-deeds';
import { characterTracksSheet, familyTracksSheet, openTracks, welcomeTracks } from './opening-tracks';
import { reaching, unlock } from './reaching';
import { recount } from './recounted';

/** Where replay resumes after an error, nothing that was called for is awaited any more. */
const droppingCalls = amend({ to: '*', recover: (table) => void callsOf(table).splice(0) });

/** The book's milestones, and the keeping of everybody's. It is never locked, so a locked bundle's count too. */
export const milestones = extended(bundleFrom(bookMilestones, ''), (context, bundles) => {
  const contexts = [...new Set(context.others.values())];
  const all = milestonesIn(contexts);
  const { reactions, excuseLock } = miscountedHunt(context);
  const recounted = recount(context);
  return {
    excuseLock,
    moves: contexts.flatMap(declarationsOf),
    amendments: [droppingCalls, afflictions, reaching(all, bundles, recounted), ...botAmendments],
    // Unlocking waits for this event, so that no new bundle reacts to the end of the game that unlocked it.
    reactions: [
      ...conditionReactions(all),
      ...reactions,
      recounted.reaction,
      on('milestone-reached', (table: FifthTable) => unlock(table, all)),
    ],
    debts: callsAsDebts,
    sheets: {
      family: { ...deedsSheet.properties, ...familyTracksSheet.properties },
      character: characterTracksSheet.properties,
    },
    open: (table, sheets) => [
      ...openMilestones(table, sheets, all, bundles),
      ...openDeeds(table, sheets, all),
      ...openTracks(table, sheets, contexts),
    ],
    welcome: (table, who, sheet) => welcomeTracks(table, who, sheet, contexts),
    startGame: (table) => {
      forgetGame(table, all);
      unlock(table, all);
      const dropped = callsOf(table).splice(0);
      return [...new Set(dropped.map(({ verb }) => verb))].map((verb) => ({
        severity: 'warning',
        message: `The last game still waited for "${verb}". This one starts without it.`,
        path: [],
      }));
    },
  };
});
