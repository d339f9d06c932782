import { timeOfFifth } from './cold';
import { figureOf, sideBySide, type Comparison } from './figures';
import type { BenchSaga } from './sagas';

const books = [
  ['full', 'html'],
  ['story', 'html'],
  ['story', 'epub'],
] as const;

export async function measureBook({ path, games }: BenchSaga): Promise<Comparison[]> {
  const fifth =
    (...words: string[]) =>
    (): Promise<number> =>
      timeOfFifth(...words);
  const [checks = [], ...times] = await sideBySide(3, [
    fifth('check', path),
    ...books.map(([edition, format]) =>
      fifth('chronicle', path, '--edition', edition, '--out', `${path}.${edition}.${format}`),
    ),
  ]);
  return books.map(([edition, format], at) => ({
    work: `The book of ${games} games, ${edition} edition, as ${format.toUpperCase()}`,
    ours: figureOf(times[at] ?? []),
    beside: 'Cold `fifth check`',
    theirs: figureOf(checks),
    target: { atMost: 3 },
  }));
}
