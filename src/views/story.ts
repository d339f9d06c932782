import { isAmendable, wordsOf } from '../document/amend';
import { questionFor } from '../engine/kernel/offers';
import type { Step } from '../engine/kernel/replay';
import type { Table } from '../engine/kernel/table';
import type { Question, StoryLine } from './view-models';

const unplayed = {
  struck: 'A move was struck.',
  refused: 'A move here breaks a rule, and is left out.',
  folded: 'A move here depends on one that was left out.',
};

function unplayedLine({ status, unknown }: Step): string {
  if (unknown) return `Unknown move: ${unknown}. It is kept in the file, and played once its bundle has it.`;
  return status === 'played' ? '' : unplayed[status];
}

function wordsFor(table: Table, { entry, move, status }: Step): Question[] {
  if (!entry || !move || status !== 'played' || entry.verb === 'veto') return [];
  return Object.entries(entry.fields)
    .filter(
      ([key, field]) => isAmendable(field) && (move[key] !== undefined || field.relevant?.(table, move) !== false),
    )
    .map(([key, field]) => ({ ...questionFor(table, key, field, move), value: move[key] ?? '' }));
}

/** One game's moves, as the table tells them. */
export function storyOf(table: Table, game: number, steps: Step[]): StoryLine[] {
  return steps.map((step) => {
    const { index, status, entry, move, scene, round, narration, events } = step;
    const isPlayed = status === 'played';
    return {
      ref: { game, index, verb: entry?.verb ?? '', scene },
      status,
      opensScene: isPlayed && entry?.rule.opensScene === true,
      round,
      narration: isPlayed ? narration : unplayedLine(step),
      quotes: isPlayed
        ? [move?.answer, move?.text].filter((quote): quote is string => typeof quote === 'string' && quote !== '')
        : [],
      outcomes: events.flatMap(({ says }) => says ?? []),
      words: wordsFor(table, step),
      erasable: status === 'struck' && wordsOf(step).length > 0,
    };
  });
}
