import { InvalidArgumentError, type Command } from 'commander';
import { faultsIn, playtest, type PlaytestReport } from '../../engine/kernel/playtest';
import { counted } from '../../engine/kernel/spelling';
import { builtIn } from '../../engine/library';
import { exitCodes, Failure } from '../exit';
import { print, printJson } from '../output';
import { ruleSetId } from '../sagas';
import { playtestBundles } from './playtest-bundles';
import { keepBotSaga } from './playtest-sagas';
import { progress } from '../progress';

interface Options {
  rules?: string;
  uses?: string[];
  unlock?: string[];
  sagas: number;
  games: number;
  seed: string;
  json?: boolean;
  out?: string;
}

function count(typed: string): number {
  if (/^[1-9]\d{0,5}$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError('It takes a whole number from 1.');
}

function landmarkLines({ sagas, milestones, crises }: PlaytestReport): string[] {
  const width = Math.max(0, ...[...milestones, ...crises].map(({ title }) => title.length));
  const row = (title: string, ...cells: (string | number)[]): string =>
    title.padEnd(width) + cells.map((cell) => String(cell).padStart(13)).join('');
  const outcomes = [...new Set(crises.flatMap((crisis) => Object.keys(crisis.outcomes)))].sort();
  return [
    ...(milestones.length ? ['', row('Milestone', 'sagas', 'median game')] : []),
    ...milestones.map(({ title, reached, medianGame }) => row(title, `${reached} of ${sagas}`, medianGame ?? '-')),
    ...(crises.length ? ['', row('Crisis', 'met', ...outcomes)] : []),
    ...crises.map((crisis) =>
      row(crisis.title, crisis.met, ...outcomes.map((outcome) => crisis.outcomes[outcome] ?? 0)),
    ),
  ];
}

function linesOf(report: PlaytestReport): string[] {
  const { sagas, games, finished, moves, neverPlayed } = report;
  return [
    `Bots, not people, played ${counted(sagas, 'saga')} and finished ${finished} of ${counted(games, 'game')}.`,
    ...faultsIn(report),
    '',
    ...Object.entries(moves).map(([verb, times]) => `${String(times).padStart(9)}  ${verb}`),
    '',
    neverPlayed.length ? `Never played: ${neverPlayed.join(', ')}.` : 'Every move was played.',
    ...landmarkLines(report),
  ];
}

function run({ rules, uses, unlock, json, out, ...plan }: Options): void {
  if (uses) return playtestBundles({ ...plan, rules, uses, unlock, json, out });
  if (unlock) throw new Failure('fifth: --unlock goes with --uses. Name a bundle to test, or leave it out.');
  const test = playtest({ ...plan, sheets: rules ? { rules } : {} }, builtIn);
  let played = 0;
  const report = progress.of('Bots are playing', test, (memorySaga) => {
    played++;
    if (out) keepBotSaga(out, played, memorySaga);
    return played / plan.sagas;
  });
  if (json) printJson(report);
  else print(linesOf(report));
  if (faultsIn(report).length) process.exitCode = exitCodes.refused;
}

export function playtestCommand(program: Command): void {
  program
    .command('playtest')
    .description('let bots play whole sagas through the public moves')
    .option('--rules <rules>', 'the game to play', ruleSetId)
    .option('--uses <bundle...>', 'homebrew to play with, and to compare with the same seeds without')
    .option('--unlock <id...>', 'with --uses: bundles that are unlocked from the start, or "all"')
    .option('--sagas <n>', 'how many sagas', count, 20)
    .option('--games <n>', 'how many games in each', count, 3)
    .option('--seed <seed>', 'the same seed gives the same sagas', 'playtest')
    .option('--json', 'print the report as JSON')
    .option('--out <folder>', 'keep the sagas in this folder')
    .action(run);
}
