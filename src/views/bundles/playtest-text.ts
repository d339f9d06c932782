import type { BundleReport, Compared } from '../../engine/fifth-world/homebrew/comparison';
import { counted, listed } from '../../engine/kernel/spelling';

export const aboutBots =
  'The players are bots, not people. They pick among the legal moves by weighted chance and have no plan, so this shows what the rules allow, not how a group will play.';

export function whatWasPlayed({ sagas, games, finished, seed, bundles, unlocked }: BundleReport): string {
  const start = unlocked.length ? ` Unlocked from the start: ${unlocked.join(', ')}.` : '';
  return `Bots played ${counted(sagas, 'saga')} of ${counted(games / sagas, 'game')} with ${listed(bundles)}, and finished ${finished} of ${games}. Then they played the same seeds ("${seed}") without.${start}`;
}

export function figure(number: number | undefined): string {
  return number?.toFixed(2) ?? '-';
}

export function difference({ with: ours, without: theirs, margin }: Compared): string {
  if (ours === undefined || theirs === undefined) return 'No game was finished.';
  const gap = ours - theirs;
  const verdict =
    margin === undefined
      ? 'from one saga, which proves nothing'
      : `± ${figure(margin)}, ${Math.abs(gap) > margin ? 'beyond' : 'within'} chance`;
  return `${figure(ours)} with, ${figure(theirs)} without: ${gap < 0 ? '' : '+'}${figure(gap)} ${verdict}`;
}

export function neverLegal({ neverLegal: verbs, ownMoves }: BundleReport): string {
  const own = verbs.filter((verb) => ownMoves.includes(verb));
  const others = verbs.filter((verb) => !ownMoves.includes(verb));
  const allLegal = ownMoves.length ? 'Each of its moves was legal at some time.' : 'It has no moves.';
  const ours = own.length ? `Never legal: ${own.join(', ')}.` : allLegal;
  return others.length ? `${ours} Usual without it, and never legal with it: ${others.join(', ')}.` : ours;
}

/** For each game, the share of the sagas that had reached a milestone by its end. */
export function reachedBy({ sagas, games }: BundleReport, reachedIn: number[]): number[] {
  return Array.from(
    { length: games / sagas },
    (_, index) => reachedIn.filter((game) => game <= index + 1).length / sagas,
  );
}
