import { setTimeout as delay } from 'node:timers/promises';
import { parseDocument } from 'yaml';
import { SagaFile } from '../../src/document/saga-file';
import { textAt } from '../../src/document/values-at';
import { change, ledgerPath, playStep } from '../../src/document/steps';
import { isMapping } from '../../src/engine/kernel/normalize';
import type { Path } from '../../src/engine/kernel/problem';
import { listAt } from '../../src/engine/kernel/saga';
import { chance } from '../../src/engine/kernel/chance';
import { botProse } from '../../src/engine/kernel/bot-words';
import { botPlay, botSaga } from '../../src/engine/kernel/bot';
import { builtIn } from '../../src/engine/library';
import { renderSaga } from '../../src/document/render';
import { tableView } from '../../src/views/table-view';
import { figureOf, sideBySide, timed, type Comparison } from './figures';
import type { BenchSaga } from './sagas';
import { loreOf } from '../../src/lore/lore';
import { loreObserver } from '../../src/lore/passages';

export function message(file: SagaFile): string {
  return JSON.stringify(tableView(file, { focus: { page: 'table' }, physicalDeck: false, lore: loreOf(file) }));
}

export function step(file: SagaFile, move: unknown): SagaFile {
  const outcome = playStep(file, move);
  if ('refused' in outcome) throw new Error(outcome.refused);
  message(outcome.file);
  return outcome.file;
}

/** One move for each verb on offer. */
export function movesToStep(file: SagaFile): unknown[] {
  return (tableView(file, { focus: { page: 'table' }, physicalDeck: false }).play?.offers ?? [])
    .filter(({ verb }) => !file.position.book.moves.get(verb)?.rule.offLedger)
    .filter(({ verb }, index, all) => all.findIndex((other) => other.verb === verb) === index)
    .map(({ move }) => move);
}

export function opened({ text }: BenchSaga): SagaFile {
  const file = SagaFile.read(text).observedBy(loreObserver);
  message(file);
  return file;
}

/** Plays each of the moves on offer in turn, always from the same open saga. */
function stepper(file: SagaFile): () => Promise<number> {
  const moves = movesToStep(file);
  let turn = 0;
  return () => timed(() => step(file, moves[turn++ % moves.length]));
}

function changed(file: SagaFile, path: Path, set: unknown): SagaFile {
  const outcome = change(file, [{ path, set }]);
  if ('refused' in outcome) throw new Error(outcome.refused);
  message(outcome.file);
  return outcome.file;
}

/** Where the first game has a paragraph, under whatever key. */
export function paragraphsIn(file: SagaFile): Path[] {
  return listAt(file.games[0]?.raw, 'play').flatMap((move, index) =>
    Object.entries(isMapping(move) ? move : {})
      .filter(([, value]) => typeof value === 'string' && value.length > 100)
      .map(([key]) => [...ledgerPath(0), index, key]),
  );
}

/** Makes each change in turn, to the saga as the last one left it. */
function changer(
  start: SagaFile,
  paths: Path[],
  valueAt: (path: Path, turn: number) => unknown,
): () => Promise<number> {
  let [file, turn] = [start, 0];
  return () => {
    const path = paths[turn++ % paths.length] ?? [];
    const value = valueAt(path, turn);
    return timed(() => (file = changed(file, path, value)));
  };
}

/** Each kind of change has its own open saga, and takes turns with a step in another. */
export async function measureEarlyEdits(long: BenchSaga): Promise<Comparison[]> {
  const [stepped, reworded, noted, pinned] = [opened(long), opened(long), opened(long), opened(long)];
  const changes = {
    'Changing a word in game 1': changer(reworded, paragraphsIn(reworded), (path, turn) =>
      textAt(reworded, path).replace(/\w+/, `Word${turn}`),
    ),
    'Changing a lore note': changer(
      noted,
      noted.position.table.cast.map((name) => ['lore', name, 'notes']),
      (_, turn) => botProse(chance('note', turn), 8),
    ),
    'Moving a pin on the map': changer(pinned, [['map', 'pins', 'home']], (_, turn) => ({ across: turn, down: turn })),
  };
  const [steps = [], ...samples] = await sideBySide(100, [stepper(stepped), ...Object.values(changes)], 10);
  return Object.keys(changes).map((work, index) => ({
    work: `${work}, 500 games`,
    ours: figureOf(samples[index] ?? []),
    beside: 'A step',
    theirs: figureOf(steps),
    target: { atMost: 5 },
  }));
}

function rewriteWhole({ text, games }: BenchSaga): string {
  const document = parseDocument(text);
  document.addIn(['games', games - 1, 'play'], document.createNode({ say: botProse(chance('bench'), 8) }));
  return document.toString();
}

export async function measureSteps(short: BenchSaga, long: BenchSaga): Promise<Comparison[]> {
  const [one = [], many = []] = await sideBySide(200, [stepper(opened(short)), stepper(opened(long))], 50);
  const [whole = []] = await sideBySide(3, [() => timed(() => rewriteWhole(long))]);
  const [work, ours] = ['One step, 500 games', figureOf(many)];
  return [
    { work, ours, beside: '1 game', theirs: figureOf(one), target: { atMost: 1.5 } },
    { work, ours, beside: '`yaml`: parse, add a node, write', theirs: figureOf(whole), target: { faster: 50 } },
  ];
}

/** By 50 games every bundle's panel is on the table, so from there the message has no reason to grow. */
export function measureMessage(middle: BenchSaga, long: BenchSaga): Comparison {
  const size = ({ text }: BenchSaga): Comparison['ours'] =>
    figureOf([message(SagaFile.read(text)).length / 1000], 'kB');
  return {
    work: 'The message to the table, 500 games',
    ours: size(long),
    beside: '50 games',
    theirs: size(middle),
    target: { atMost: 1.5 },
  };
}

/** The longest stretch that opening a saga cannot be paused in: cutting the text, one game, or the first view. */
export async function measureOpening({ text }: BenchSaga): Promise<Comparison> {
  const longest = async (): Promise<number> => {
    let file = SagaFile.read('');
    const stretches = [await timed(() => (file = SagaFile.read(text).observedBy(loreObserver)))];
    const work = file.work();
    for (let done = false; !done;) stretches.push(await timed(() => (done = work.next().done === true)));
    return Math.max(...stretches, await timed(() => message(file)));
  };
  const [samples = []] = await sideBySide(5, [longest]);
  return {
    work: 'Longest unbroken work in opening, 500 games',
    ours: figureOf(samples),
    beside: 'The allowance',
    theirs: figureOf([100]),
    target: { atMost: 1 },
  };
}

/** What `make` holds on to, in megabytes. */
async function retained(make: () => unknown): Promise<number> {
  // One collection is not enough: the compiler's pending jobs, and what weak maps held, go only at a later one.
  const used = async (): Promise<number> => {
    if (!globalThis.gc) throw new Error('Run the benchmark with --expose-gc.');
    for (let pass = 0; pass < 4; pass++) {
      await delay(100);
      globalThis.gc();
    }
    return process.memoryUsage().heapUsed;
  };
  const held: unknown[] = [];
  await Promise.resolve().then(() => void held.push(make()));
  const before = await used();
  held.pop();
  return (before - (await used())) / 2 ** 20;
}

/** A saga itself grows as it is played, so flat means that 5,000 steps leave no more behind than its text needs. */
export async function measureMemory(): Promise<Comparison> {
  const plan = { seed: 'memory', games: Infinity, players: 3 };
  const memorySaga = botSaga(plan, builtIn);
  const empty = renderSaga(memorySaga.saga);
  const bots = botPlay(memorySaga, plan.games, plan.seed);
  const moves = Array.from({ length: 5000 }, () => (bots.next().value as { asked: unknown }).asked);
  let text = '';
  const played = await retained(() => {
    const file = moves.reduce<SagaFile>(step, SagaFile.read(empty));
    text = file.source.text;
    return file;
  });
  const fresh = await retained(() => step(SagaFile.read(Buffer.from(text).toString()), 'veto'));
  return {
    work: 'Heap held after 5,000 steps',
    ours: figureOf([played], 'MB'),
    beside: 'The same saga, freshly opened',
    theirs: figureOf([fresh], 'MB'),
    target: { atMost: 1.5 },
  };
}
