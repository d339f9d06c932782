import { duringGame, type FifthTable } from '../core/table';
import { line, plainOptions, type Move } from '../../kernel/fields';
import type { MoveRule } from '../../kernel/move';
import { unknownName } from '../../kernel/problem';
import { quoted } from '../../kernel/spelling';
import { holds } from './evaluate';
import { advance, markOf, wouldCount } from './goals';
import { partCalled, type BundleContext } from './context';
import { conditionsOf, milestonesIn, milestoneStateOf, type Condition } from './milestones';

/** The mark that the table's yes would make, or undefined while the question does not arise. */
function markFor(table: FifthTable, { milestone, key, part, on }: Condition): string | undefined {
  const { progress, asked } = milestoneStateOf(table);
  const scope = { context: milestone.context, table, facts: {} };
  const mark = on !== undefined ? asked.get(key) : holds(scope, part.if) ? markOf(scope, part) : undefined;
  const isOpen = mark !== undefined && !table.milestones.includes(milestone.part.title);
  return isOpen && wouldCount(part, progress.get(key), mark) ? mark : undefined;
}

/** The move with which the table says yes to a condition that only the story can judge. */
export function declarationsOf(context: BundleContext): MoveRule[] {
  const all = milestonesIn([context]);
  const questions = all.flatMap(conditionsOf).filter(({ part }) => part.ask !== undefined);
  if (!questions.length) return [];
  const verb = `${context.file.id}/declare`;
  const titles = (among: Condition[]): string[] => [...new Set(among.map(({ milestone }) => milestone.part.title))];
  const open = (table: FifthTable): Condition[] =>
    questions.filter((condition) => markFor(table, condition) !== undefined);
  const answered = (table: FifthTable, move: Move): Condition | undefined =>
    open(table).find(({ milestone }) => milestone.part.title === move[verb]);

  const rule: MoveRule<FifthTable> = {
    fields: {
      [verb]: {
        ...line('The milestone', { 'x-refers': 'milestone' }),
        control: 'one',
        options: (table: FifthTable) => plainOptions(titles(open(table))),
        resolve: (_, typed: string) =>
          partCalled(all, typed)?.part.title ??
          unknownName(`${context.file.name} has no milestone called ${quoted(typed)}.`, typed, titles(questions)),
      },
    },
    formerly: context.file.formerly?.map((id) => `${id}/declare`),
    title: `Answer for a milestone of ${context.file.name}`,
    rule: 'Some conditions only the story can judge. This move answers the next such question of a milestone with yes. The milestone itself is reached when the game ends.',
    group: 'Milestones',
    eagerness: (table) => (table.phase === 'endgame' ? 0.5 : 0.02),
    when: duringGame,
    label: (move, table) => `${answered(table, move)?.part.ask} Yes`,
    refusal: (table, move) =>
      answered(table, move)
        ? undefined
        : `${String(move[verb])} has no question for the table now. See what it still takes, under the milestones.`,
    apply: (table, move) => {
      const condition = answered(table, move);
      if (!condition) return;
      advance(milestoneStateOf(table).progress, condition.key, condition.part, markFor(table, condition) ?? '');
      milestoneStateOf(table).asked.delete(condition.key);
    },
    narrate: (move, table) => `${answered(table, move)?.part.ask} The table says yes.`,
  };
  return [rule as MoveRule];
}
