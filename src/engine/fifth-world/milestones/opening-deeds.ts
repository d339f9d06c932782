import type { Static } from '@sinclair/typebox';
import { asWarning, unknownName, type Path, type Problem } from '../../kernel/problem';
import type { Sheets } from '../../kernel/rule-set';
import { byNameShape, listShape, nameShape, sheetShape } from '../../kernel/shapes';
import { quoted } from '../../kernel/spelling';
import type { FifthTable } from '../core/table';
import { isSamePhrase } from '../homebrew/deeds';
import { lastingConditions, milestoneStateOf, type Milestone } from '../homebrew/milestones';
import { begunShape, progressFrom, type Begun } from '../homebrew/opening-progress';

const deed = nameShape('A condition of a milestone, such as "Solve a mystery"');

export const deedsSheet = sheetShape('', {
  deeds: listShape('Deeds already done toward a milestone that takes several games, as Turning the Wheel does', deed),
  'deeds-begun': byNameShape('Deeds that must be done several times, and have been begun', deed, begunShape),
});

export function openDeeds(table: FifthTable, { family = {} }: Sheets, all: readonly Milestone[]): Problem[] {
  const { deeds = [], 'deeds-begun': begun = {} } = family as Static<typeof deedsSheet>;
  const lasting = lastingConditions(all);
  const count = (typed: string, soFar: Begun, ...path: Path): Problem[] => {
    const meant = lasting.filter(({ part }) => isSamePhrase(typed, part.text));
    for (const { key, part } of meant) milestoneStateOf(table).progress.set(key, progressFrom(part, soFar));
    if (meant.length) return [];
    const texts = lasting.map(({ part }) => part.text);
    const why = unknownName(`No milestone counts the deed ${quoted(typed)} from game to game.`, typed, texts);
    return [asWarning(why, ['family', ...path])];
  };
  return [
    ...Object.entries(begun).flatMap(([typed, soFar]) => count(typed, soFar, 'deeds-begun', typed)),
    ...deeds.flatMap((typed, index) => count(typed, { times: Infinity }, 'deeds', index)),
  ];
}
