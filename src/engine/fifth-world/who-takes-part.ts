import type { Amendment } from '../kernel/move';
import { needsMainAlive } from './core/challenges';
import { forbidBringing } from './core/moving';
import { nameOfOther } from './core/other';
import { needsAble, needsAt, needsLiving } from './core/presence';
import { whoActs } from './core/pursuits';
import { amend } from './core/table';
import { huntOf } from './hunt/sheet';

/* Holds the moves of the core and of the bundles to one answer about who is alive, present and able. */

/** What a character does to the world. Their `by`, or else whoever has the turn, must be able (p. 39). */
const ofAnyone = ['ask', 'offer', 'learn', 'listen', 'aid', 'invite', 'verify', 'solve'];
const ofMain = ['appeal', 'teach', 'clue', 'work', 'seek', 'resolve-hunt'];

const able = [...ofAnyone, ...ofMain].map((to) =>
  amend({
    to,
    forbids: (table, { by }) => {
      const who = whoActs(table, ofMain.includes(to) ? undefined : by);
      return who && needsAble(table, who, 'Leave that to someone else.');
    },
  }),
);

/** These verbs name someone who joins in. */
const living = ['invite', 'aid', 'pay', 'gather', 'heal'].map((to) =>
  amend({ to, forbids: (table, move) => needsLiving(table, String(move[to])) }),
);

const met = amend({
  to: 'other',
  forbids: (table, chosen) => {
    const name = nameOfOther(table, chosen);
    // Prey is met through her tracks, wherever she is and whatever became of her (pp. 50, 61).
    if (huntOf(table, name)) return undefined;
    // A card says which person is meant, and "a thrush" may be any thrush.
    return chosen.card || /^an? /i.test(name) ? needsLiving(table, name) : needsAt(table, name);
  },
});

/** The encounter of someone who has died in it can only be closed. */
const settingTheScene = ['describe', 'other'].map((to) =>
  amend({ to, forbids: (table) => needsMainAlive(table) && `${needsMainAlive(table)} Close the encounter.` }),
);

export const whoTakesPart: Amendment[] = [...able, ...settingTheScene, ...living, ...forbidBringing(needsLiving), met];
