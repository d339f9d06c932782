import { partCalled } from '../homebrew/context';
import { carryOver, detect, milestoneStateOf, type Milestone } from '../homebrew/milestones';
import { line, many, optional, recorded } from '../../kernel/fields';
import type { Amendment } from '../../kernel/move';
import type { Bundle } from '../../kernel/rule-set';
import { listed, nearest, quoted } from '../../kernel/spelling';
import { warn } from '../../kernel/table';
import { emit } from '../core/events';
import { amend, type FifthTable } from '../core/table';
import type { Recount } from './recounted';

function titlesOf(milestones: readonly Milestone[]): string[] {
  return milestones.map(({ part }) => part.title);
}

function disagreements(table: FifthTable, all: readonly Milestone[], detected: string[], written: string[]): string[] {
  const unearned = written.filter((title) => !detected.includes(title) && !table.milestones.includes(title));
  const unrecorded = detected.filter((title) => !written.includes(title));
  const advice = 'The record stands; add it under "reached" to count it.';
  return [
    ...unearned.map((title) => {
      if (partCalled(all, title))
        return `"${title}" is recorded here, but the moves do not reach it. The record stands.`;
      const meant = nearest(title, titlesOf(all));
      return `No bundle in use has a milestone called ${quoted(title)}. The record stands.${meant ? ` Did you mean "${meant}"?` : ''}`;
    }),
    ...unrecorded.map((title) => `The moves reach "${title}", but it is not recorded here. ${advice}`),
  ];
}

/** `end` writes down the milestones that are reached, and from then on that record is what counts. */
export function reaching(all: readonly Milestone[], bundles: readonly Bundle[], { counted }: Recount): Amendment {
  return amend({
    to: 'end',
    fields: {
      reached: optional(recorded(many(line('The milestones reached in this game', { 'x-refers': 'milestone' })))),
    },
    draw: (table) => {
      const reached = titlesOf(detect(table, all));
      return reached.length ? { reached } : {};
    },
    apply: (table, { reached }) => {
      // The conditions are read as the game stood just before its end.
      const ending: FifthTable = { ...table, phase: 'endgame' };
      const detected = titlesOf(detect(ending, all));
      const titles = reached?.map((typed) => partCalled(all, typed)?.part.title ?? typed);
      const written = counted(ending, detected, titles);
      for (const message of disagreements(table, all, detected, written)) warn(table, message);
      carryOver(ending, all);
      milestoneStateOf(table).justReached = [...new Set(written)].filter((title) => !table.milestones.includes(title));
      for (const title of milestoneStateOf(table).justReached) {
        table.milestones.push(title);
        const unlocks = (partCalled(all, title)?.part.unlocks ?? []).filter((id) => !table.unlocked.includes(id));
        const names = unlocks.map((id) => bundles.find((bundle) => bundle.id === id)?.title ?? id);
        const opens = names.length ? ` From the next game, ${listed(names)} can be played.` : '';
        emit(table, 'milestone-reached', { title, unlocks }, `The family reaches a milestone: ${title}.${opens}`);
      }
    },
  });
}

/** Unlocks whatever the milestones reached so far unlock. */
export function unlock(table: FifthTable, all: readonly Milestone[]): void {
  const ids = table.milestones.flatMap((title) => partCalled(all, title)?.part.unlocks ?? []);
  table.unlocked = [...new Set([...table.unlocked, ...ids])];
}
