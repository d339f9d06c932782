import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { defaultLogFolder } from '../../src/cli/logs';
import { applyEdits } from '../../src/document/edits';
import { eachOf, sideNames, type Versions } from '../../src/document/merge/pieces';
import { SagaFile } from '../../src/document/saga-file';
import { Source } from '../../src/document/source';
import { playStep } from '../../src/document/steps';
import { writeAnnotation } from '../../src/logs/annotations';
import { closingComment } from '../../src/logs/log-format';
import { timeOfFifth } from './cold';
import { figureOf, sideBySide, type Comparison } from './figures';
import type { BenchSaga } from './sagas';

const move = { say: 'Zoë banks the fire, and nobody goes to sleep.' };

/** A paragraph under every third part of a log. It names two of the game's cast, and a place that was in the row. */
function withProse(log: string): string {
  const annotations = (pattern: RegExp): string[] =>
    [...log.matchAll(pattern)].map(([, name = '']) => writeAnnotation(name));
  const [one = '', other = one] = annotations(/^- \*\*(.+?)\*\*/gm);
  const [place = 'home'] = annotations(/^- `\d+.` ([^:]+):/gm);
  const paragraph = `${one} told it _differently_ at ${place} afterwards: “It wasn’t the água that frightened me.” ${other} let that stand, and we stopped for tea.`;
  let count = 0;
  return log.replaceAll(closingComment, (comment) => (count++ % 3 ? comment : `${comment}\n\n${paragraph}`));
}

/** A copy of a saga in a folder of its own, with a log for each game, in which the group has written. */
async function withLogs(saga: BenchSaga, name: string): Promise<BenchSaga> {
  const path = join(dirname(saga.path), name, 'saga.fifth.yaml');
  mkdirSync(dirname(path));
  writeFileSync(path, saga.text);
  await timeOfFifth('log', path);
  const folder = defaultLogFolder(path);
  for (const log of readdirSync(folder).map((each) => join(folder, each)))
    writeFileSync(log, withProse(readFileSync(log, 'utf8')));
  return { ...saga, path };
}

/** Each branch adds one of the last two games. */
function branchesOf(text: string): Versions<string> {
  const chunks = Source.of(text).chunks.map((chunk) => chunk.text);
  const base = chunks.slice(0, -2).join('');
  return { base, ours: base + chunks.at(-2), theirs: base + chunks.at(-1) };
}

const withEarlyEdit = (text: string): string => text.replace(/(?<=\ngames:[^]*?)mending/, 'knotting');

export async function measureCommands(saga: BenchSaga): Promise<Comparison[]> {
  const { games, text } = saga;
  const step = playStep(SagaFile.read(text), move);
  if ('refused' in step) throw new Error(step.refused);
  const { path } = await withLogs(saga, 'commands');
  const lastLog = join(
    defaultLogFolder(path),
    readdirSync(defaultLogFolder(path)).find((name) => name.startsWith(`${games}-`)) ?? '',
  );
  const logBefore = readFileSync(lastLog);

  /** Puts the files as they were, runs a command, and makes sure that it did its work. */
  const run =
    (files: Record<string, string | Buffer>, words: string[], isDone = (): boolean => true) =>
    async (): Promise<number> => {
      for (const [file, content] of Object.entries(files)) writeFileSync(file, content);
      const time = await timeOfFifth(...words);
      if (!isDone()) throw new Error(`"fifth ${words[0]}" did not write what it should.`);
      return time;
    };
  const hasMove = (file: string) => (): boolean => readFileSync(file, 'utf8').includes(move.say);
  const sides = eachOf(sideNames, (side) => `${saga.path}.${side}`);
  const merge = ({ base, ours, theirs }: Versions<string>, merged: string): (() => Promise<number>) =>
    run(
      { [sides.base]: base, [sides.ours]: ours, [sides.theirs]: theirs },
      ['merge', sides.base, sides.ours, sides.theirs, saga.path],
      () => readFileSync(sides.ours, 'utf8') === merged,
    );
  const branches = branchesOf(text);

  const rows: [work: string, atMost: number, side: () => Promise<number>][] = [
    [
      '`fifth log` with one new move',
      2,
      run({ [path]: applyEdits(text, step.edits), [lastLog]: logBefore }, ['log', path], hasMove(lastLog)),
    ],
    ['`fifth check` with logs', 2.5, run({ [path]: text, [lastLog]: logBefore }, ['check', dirname(path)])],
    ['`fifth play`', 1.1, run({ [path]: text }, ['play', path, JSON.stringify(move)], hasMove(path))],
    ['`fifth merge` of two new games', 1.5, merge(branches, text)],
    [
      'The same with a word of game 1 changed',
      1.5,
      merge({ ...branches, theirs: withEarlyEdit(branches.theirs) }, withEarlyEdit(text)),
    ],
  ];
  const [checks = [], ...times] = await sideBySide(5, [
    run({}, ['check', saga.path]),
    ...rows.map(([, , side]) => side),
  ]);
  return rows.map(([work, atMost], at) => ({
    work: `${work}, ${games} games`,
    ours: figureOf(times[at] ?? []),
    beside: 'Cold `fifth check`',
    theirs: figureOf(checks),
    target: { atMost },
  }));
}
