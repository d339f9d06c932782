import { Type, type TSchema } from '@sinclair/typebox';
import { pairOf, type Node, type Span } from '../document/nodes';
import type { SagaFile } from '../document/saga-file';
import type { Path } from '../engine/kernel/problem';
import { findVerb } from '../engine/kernel/read-move';
import type { Replay, ReplayOptions } from '../engine/kernel/replay';
import type { Entry, Position, Rulebook } from '../engine/kernel/rulebook';
import { openSaga, replayGame, valueAt } from '../engine/kernel/saga';
import { mappingOf } from '../engine/kernel/normalize';
import { overlaps, pairsIn, type Part } from './terms';

/** The sheets, as game -1, or one game. */
export interface SagaPart extends Part {
  game: number;
  book: Rulebook;
}

/** Stands for a move whose verb is not known yet. */
const anyMove = Type.Object({}, { description: 'A move: one verb, and its fields' });
const ledger = (description: string): TSchema => Type.Array(anyMove, { description });

export function entryAt(book: Rulebook, node: Node): Entry | undefined {
  const found = findVerb(book, mappingOf(pairsIn(node).map(({ key }) => [key.text, ''])), []);
  return 'verb' in found ? found : undefined;
}

function partOf(book: Rulebook, game: number, node: Node, text: string, offset: number): SagaPart {
  const { sheets, header } = book;
  const creation = ledger('The moves made before the first game');
  // Each game is a part of its own, so the sheets' part does not look inside them.
  const games = Type.Unsafe({ type: 'array', description: 'The games, in order' });
  const shape =
    game < 0
      ? { ...sheets, properties: { ...sheets.properties, creation, games } }
      : { ...header, properties: { ...header.properties, play: ledger('The moves, in order') } };
  const narrow: Part['narrow'] = (loose, item) => (loose === anyMove && entryAt(book, item)?.schema) || loose;
  return { game, book, node, text, offset, shape, path: game < 0 ? [] : ['games', game], narrow };
}

/** The parts of a saga that can be read and that touch a span, in order. Nothing after the last is replayed. */
export function* partsOf(file: SagaFile, span: Span = { start: 0, end: Infinity }): Generator<SagaPart> {
  const { source } = file;
  const first = source.chunkAt(span.start);
  let offset = first.offset;
  let book: Rulebook | undefined;
  let raws: unknown[] | undefined;
  const bookOf = (game: number): Rulebook => {
    const usesOwn = game >= 0 && valueAt((raws ??= source.games)[game], 'uses') !== undefined;
    return (book = usesOwn || !book ? replayOf(file, game, { until: 0 }).position.book : book);
  };

  for (let index = first.index; index < source.chunks.length && offset <= span.end; index++) {
    const { kind, text, parsed } = source.chunks[index] ?? first.chunk;
    const { root } = parsed;
    if (kind === 'tail') book = undefined;
    if (root && kind !== 'game') yield partOf(bookOf(-1), -1, root, text, offset);
    const list = kind === 'game' ? root : pairOf(root, 'games')?.value;
    for (const [at, node] of list?.kind === 'list' ? list.items.entries() : []) {
      const game = kind === 'game' ? index - 1 : at;
      if (kind === 'game' || overlaps(node, span)) yield partOf(bookOf(game), game, node, text, offset);
      else book = undefined;
    }
    offset += text.length;
  }
}

export function ledgerOf({ node, game }: SagaPart): Node[] {
  const list = pairOf(node, game < 0 ? 'creation' : 'play')?.value;
  return list?.kind === 'list' ? list.items : [];
}

export function partsAt(file: SagaFile, offset: number): Generator<SagaPart> {
  return partsOf(file, { start: offset, end: offset });
}

/** Replays one game, or the creation for -1, and no later one. */
export function replayOf(file: SagaFile, game: number, options: ReplayOptions): Replay {
  const { source, library } = file;
  if (game < 0) return openSaga(source.sheets, library, options);
  return replayGame(file.startOf(game), source.games[game], library, options);
}

export interface MoveRef {
  game: number;
  /** The move's place in its ledger. */
  index: number;
  /** What is left of the path, within the move. */
  rest: Path;
}

/** Which move a path leads into, if any. */
export function moveRefOf(path: Path): MoveRef | undefined {
  const isInPlay = path[0] === 'games' && path[2] === 'play';
  const game = path[0] === 'creation' ? -1 : isInPlay ? path[1] : undefined;
  const [index, ...rest] = path.slice(isInPlay ? 3 : 1);
  return game === undefined || index === undefined ? undefined : { game: Number(game), index: Number(index), rest };
}

/** The table as it stands at a path: before a move, before a game, or with the sheets just laid out. */
export function positionAt(file: SagaFile, path: Path): Position {
  const ref = moveRefOf(path);
  if (ref) return replayOf(file, ref.game, { until: ref.index }).position;
  return file.startOf(path[0] === 'games' ? Number(path[1] ?? 0) : 0);
}
