import { SagaFile } from '../../src/document/saga-file';
import { playStep } from '../../src/document/steps';
import { loreOf } from '../../src/lore/lore';
import { loreObserver } from '../../src/lore/passages';
import { search } from '../../src/lore/search';
import { lorePieceOf } from '../../src/views/lore/pages';
import { tableView } from '../../src/views/table-view';
import { figureOf, sideBySide, timed, type Comparison } from './figures';
import type { BenchSaga } from './sagas';
import { movesToStep } from './steps';

export async function measureLore({ text }: BenchSaga): Promise<Comparison[]> {
  const opened = (): SagaFile => SagaFile.read(text).observedBy(loreObserver);
  const [checks = [], indexed = []] = await sideBySide(5, [
    () => timed(() => SagaFile.read(text).placedProblems),
    () => timed(() => [opened()].map((file) => [file.placedProblems, loreOf(file).entities, loreOf(file).names])),
  ]);

  const stepper = (file: SagaFile, hasLore: boolean): (() => Promise<number>) => {
    const moves = movesToStep(file);
    let turn = 0;
    return () =>
      timed(() => {
        const outcome = playStep(file, moves[turn++ % moves.length]);
        if ('refused' in outcome) throw new Error(outcome.refused);
        JSON.stringify(
          tableView(outcome.file, {
            focus: { page: 'table' },
            physicalDeck: false,
            lore: hasLore ? loreOf(outcome.file) : undefined,
          }),
        );
      });
  };
  const file = opened();
  const lore = loreOf(file);
  // Two words from every hundredth paragraph, the second with its last letter mistyped.
  const queries = lore.past.passages
    .filter(({ text }) => text.length > 80)
    .filter((_, index) => index % 100 === 0)
    .map(
      ({ text }) =>
        `${text
          .match(/\p{L}{5,}/gu)
          ?.slice(0, 2)
          .join(' ')
          .slice(0, -1)}x`,
    );
  const first = await timed(() => search(lore, 'first'));
  let asked = 0;
  const searcher = (): Promise<number> =>
    timed(() => JSON.stringify(lorePieceOf(lore, { search: queries[asked++ % queries.length] })));
  const [bare = [], kept = [], searches = []] = await sideBySide(
    100,
    [stepper(SagaFile.read(text), false), stepper(file, true), searcher],
    30,
  );
  return [
    {
      work: 'Checking and building the lore, 500 games',
      ours: figureOf(indexed),
      beside: 'Checking alone',
      theirs: figureOf(checks),
      target: { atMost: 1.5 },
    },
    {
      work: 'One step with the lore kept current',
      ours: figureOf(kept),
      beside: 'Without',
      theirs: figureOf(bare),
      target: { atMost: 1.2 },
    },
    {
      work: `A search, after a first of ${Math.round(first)} ms`,
      ours: figureOf(searches),
      beside: 'One step',
      theirs: figureOf(kept),
      target: { atMost: 3 },
    },
  ];
}
