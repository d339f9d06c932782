import { isAmendable, kindNamedBy, saidIn, struckBy, wordsOf } from '../document/amend';
import type { SagaFile } from '../document/saga-file';
import { liftedBy } from '../document/take-back';
import { questionFor } from '../engine/kernel/offers';
import type { Step } from '../engine/kernel/replay';
import { sceneTitleOf } from '../engine/kernel/scene-title';
import type { Table } from '../engine/kernel/table';
import type { Question, StoryLine } from './view-models';

const unplayed = {
  refused: 'A move here breaks a rule, and is left out.',
  folded: 'A move here depends on one that was left out.',
};

function unplayedLine({ status, unknown }: Step): string {
  if (unknown) return `Unknown move: ${unknown}. It is kept in the file, and played once its bundle has it.`;
  return status === 'played' || status === 'struck' ? '' : unplayed[status];
}

function wordsFor(file: SagaFile, table: Table, { entry, move, status }: Step): Question[] {
  if (!entry || !move || status !== 'played' || entry.verb === 'veto') return [];
  return Object.entries(entry.fields)
    .filter(([key, field]) => {
      const [isGiven, isRelevant] = [move[key] !== undefined, (): boolean => field.relevant?.(table, move) !== false];
      return kindNamedBy(field) ? isGiven && isRelevant() : isAmendable(field) && (isGiven || isRelevant());
    })
    .map(([key, field]) => ({ ...questionFor(table, key, field, move), value: saidIn(file, move, key, field) }));
}

/** One game's moves, as the table tells them. A struck move leaves only the line of its veto. */
export function storyOf(file: SagaFile, table: Table, game: number, steps: Step[]): StoryLine[] {
  const struck = struckBy(steps);
  return steps
    .filter(({ status }) => status !== 'struck')
    .map((step) => {
      const { index, status, entry, move, scene, round, narration, events } = step;
      const isPlayed = status === 'played';
      const target = struck.get(index);
      const holdsWords = entry?.verb === 'veto' && liftedBy(file, game, index).length > 0;
      return {
        ref: { game, index, verb: entry?.verb ?? '', scene },
        status,
        opensScene: isPlayed && entry?.rule.opensScene === true,
        title: isPlayed ? sceneTitleOf(step) : undefined,
        round,
        narration: isPlayed ? narration : unplayedLine(step),
        quotes: isPlayed
          ? [move?.answer, move?.text].filter((quote): quote is string => typeof quote === 'string' && quote !== '')
          : [],
        outcomes: events.flatMap(({ says }) => says ?? []),
        players: step.players,
        words: wordsFor(file, table, step),
        erasable: target ? wordsOf(target).length > 0 : holdsWords,
        restorable: target ? 'that move' : holdsWords ? 'what was written' : undefined,
      };
    });
}
