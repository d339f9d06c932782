import { pathBetween } from '../../document/bundles/paths';
import { compare, homebrewRules, lockableIds, type BundleReport, type ComparisonPlan } from '../../engine/homebrew';
import { faultsIn } from '../../engine/kernel/playtest';
import { unknownName } from '../../engine/kernel/problem';
import type { Library } from '../../engine/kernel/replay';
import { quoted } from '../../engine/kernel/spelling';
import { aboutBots, difference, neverLegal, reachedBy, whatWasPlayed } from '../../views/bundles/playtest-text';
import { loadBundle } from '../bundles';
import { exitCodes, Failure } from '../exit';
import { print, printJson, problemLines } from '../output';
import { spelledPath, wholePath } from '../paths';
import { libraryFor } from '../sagas';
import { botSagaPath, keepBotSaga } from './playtest-sagas';
import { progress } from '../progress';

export interface BundleOptions extends ComparisonPlan {
  rules?: string;
  json?: boolean;
  out?: string;
}

function linesOf(report: BundleReport): string[] {
  const { sagas, milestones, crises, comparison, ownMoves, moves } = report;
  const width = Math.max(9, ...milestones.map(({ title }) => title.length));
  const row = (title: string, reached: string, median: string | number, chart: string): string =>
    `${title.padEnd(width)}  ${reached.padStart(12)}  ${String(median).padStart(11)}  ${chart}`;
  const bar = (share: number): string => '·▁▂▃▄▅▆▇█'.charAt(Math.ceil(share * 8));
  const outcomesOf = (outcomes: object): string =>
    Object.entries(outcomes)
      .map(([outcome, times]) => `${times} ${outcome}`)
      .join(', ');
  return [
    aboutBots,
    whatWasPlayed(report),
    ...faultsIn(report),
    '',
    row('Milestone', 'sagas', 'median game', 'share reached, game by game'),
    ...milestones.map(({ title, reached, medianGame, games }) =>
      row(title, `${reached} of ${sagas}`, medianGame ?? '-', reachedBy(report, games).map(bar).join('')),
    ),
    ...crises
      .filter(({ met }) => met)
      .map(
        ({ title, met, outcomes }, index) => `${index ? '' : '\n'}${title} came in ${met}: ${outcomesOf(outcomes)}.`,
      ),
    '',
    'For each character of the cast, as a game ends:',
    `  awareness  ${difference(comparison.awareness)}`,
    `  scars      ${difference(comparison.scars)}`,
    '',
    ...ownMoves.map((verb) => `${String(moves[verb]).padStart(9)}  ${verb}`),
    neverLegal(report),
  ];
}

/** Stops with the errors of a bundle, at their lines, before any bot plays. */
function libraryWith(paths: string[], uses: string[], sagaPath: string): Library {
  const errors = paths.flatMap((path) => {
    const { firstError, placedProblems } = loadBundle(path);
    return firstError ? problemLines(path, placedProblems) : [];
  });
  const library = libraryFor(sagaPath);
  if (!errors.length)
    errors.push(...library.shelf(uses, homebrewRules).problems.map(({ message }) => `fifth: ${message}`));
  if (errors.length) throw new Failure(errors.join('\n'), exitCodes.refused);
  return library;
}

function idsToUnlock(typed: string[], library: Library, uses: string[]): string[] {
  const ids = lockableIds(library.shelf(uses, homebrewRules).bundles);
  const stray = typed.find((id) => id !== 'all' && !ids.includes(id));
  if (!stray) return typed.includes('all') ? ids : typed;
  throw new Failure(unknownName(`fifth: no locked bundle is called ${quoted(stray)}.`, stray, ['all', ...ids]).refused);
}

/** `fifth playtest --uses`. The sagas that it keeps name the bundles by paths from their own folder. */
export function playtestBundles({ rules, json, out, uses: paths, unlock = [], ...plan }: BundleOptions): void {
  if (rules !== undefined && rules !== homebrewRules.id)
    throw new Failure(`fifth: bundles are for ${homebrewRules.title}. Leave out --rules or --uses.`);
  const sagaPath = botSagaPath(out ?? '.', 1);
  const uses = paths.map((path) => pathBetween(wholePath(sagaPath), spelledPath(path)));
  const library = libraryWith(paths, uses, sagaPath);
  const test = compare({ ...plan, uses, unlock: idsToUnlock(unlock, library, uses) }, library);
  let kept = 0;
  const report = progress.of('Bots are playing', test, ({ memorySaga, fraction }) => {
    if (out && memorySaga) keepBotSaga(out, ++kept, memorySaga);
    return fraction;
  });
  if (json) printJson(report);
  else print(linesOf(report));
  if (faultsIn(report).length) process.exitCode = exitCodes.refused;
}
