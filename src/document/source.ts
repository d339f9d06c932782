import type { Path } from '../engine/kernel/problem';
import { listAt } from '../engine/kernel/saga';
import { isMapping, mappingOf, type Mapping } from '../engine/kernel/normalize';
import { Chunk, countLineBreaks, cut, cutGames, type ChunkKind } from './chunks';
import { applyEdits, inOrder, shifted, type Edit } from './edits';
import { limitProblem, moved, type TextProblem, type TextWarning } from './text-problems';
import { limits } from './limits';
import { lineStartOf } from './lines';
import { follow, pairOf, type Found, type Span } from './nodes';

/** Both count from 0. */
export interface LineAndColumn {
  line: number;
  character: number;
}

/** A node, with the chunk that its offsets count from. */
export interface Located extends Found {
  chunk: Chunk;
  /** Where that chunk starts in the file. */
  offset: number;
}

/** The text of a saga, parsed a chunk at a time. It never changes: an edit gives a new one that shares its chunks. */
export class Source {
  /** Where each chunk starts, and last the length of the text. */
  private readonly starts = [0];
  /** The line that each chunk starts on, as far as has been asked. */
  private readonly lines = [0];
  private errors?: TextProblem[];

  private constructor(readonly chunks: readonly Chunk[]) {
    let end = 0;
    for (const { text } of chunks) this.starts.push((end += text.length));
  }

  /** Chunks that an `earlier` source has already parsed are not parsed again. */
  static of(text: string, ...earlier: (Source | undefined)[]): Source {
    return new Source(
      reusing(
        cut(text),
        earlier.flatMap((source) => source?.chunks ?? []),
      ),
    );
  }

  /** Parses the text in one piece, which must always give what its chunks give. */
  static whole(text: string): Source {
    return new Source([new Chunk('whole', text)]);
  }

  get length(): number {
    return this.starts.at(-1) ?? 0;
  }

  get text(): string {
    return this.chunks.map((chunk) => chunk.text).join('');
  }

  edited(edits: readonly Edit[]): Source {
    return inOrder(edits).reduceRight<Source>(
      (source, edit) =>
        source.editedWithinGames(edit) ??
        source.editedWithinHead(edit) ??
        Source.of(applyEdits(source.text, [edit]), source),
      this,
    );
  }

  /** Cuts again only the games that an edit touches, and the one before, which it may have joined. */
  private editedWithinGames(edit: Edit): Source | undefined {
    const touched = this.chunkIndexAt(edit.start);
    const first = this.chunks[touched - 1]?.kind === 'game' ? touched - 1 : touched;
    const old = this.chunks.slice(first, this.chunkIndexAt(edit.end) + 1);
    if (old.some((chunk) => chunk.kind !== 'game')) return undefined;

    const before = old.map((chunk) => chunk.text).join('');
    const after = cutGames(applyEdits(before, [shifted(edit, -(this.starts[first] ?? 0))]));
    if (!after || after.tail || after.indent !== before.indexOf('-')) return undefined;
    const fresh = reusing(
      after.games.map((text) => ['game', text]),
      old,
    );
    return new Source(this.chunks.toSpliced(first, old.length, ...fresh));
  }

  /** Cuts the sheets again with just the first game, which shows whether they still end where they did. */
  private editedWithinHead(edit: Edit): Source | undefined {
    const [head, game] = this.chunks;
    if (head?.kind !== 'head' || !game || edit.end >= head.text.length) return undefined;
    const text = applyEdits(head.text, [edit]);
    const cuts = cut(text + game.text);
    if (cuts.length !== 2 || cuts[0]?.[1] !== text) return undefined;
    return new Source(this.chunks.with(0, new Chunk('head', text)));
  }

  private chunkIndexAt(offset: number): number {
    let [low, high] = [-1, this.chunks.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** Parses a chunk at a time, yielding the fraction done, so that a caller can pause. */
  *parsing(): Generator<number, void> {
    const fresh = this.chunks.filter((chunk) => !chunk.isParsed);
    for (const [index, chunk] of fresh.entries()) if (chunk.parsed) yield index / fresh.length;
  }

  /** The chunks that hold the sheets. While they are the same objects, so are the sheets. */
  get sheetChunks(): Chunk[] {
    return this.chunks.filter((chunk) => chunk.kind !== 'game');
  }

  get sheets(): Mapping {
    const parts = this.sheetChunks.map((chunk) => chunk.parsed.value).filter(isMapping);
    return mappingOf(parts.flatMap((part) => Object.entries(part)));
  }

  /** Each is the same object for as long as its text is the same. */
  get games(): unknown[] {
    if (this.chunks[0]?.kind === 'whole') return listAt(this.sheets, 'games');
    return this.chunks
      .filter((chunk) => chunk.kind === 'game')
      .map(({ parsed }) => (parsed.value as unknown[] | undefined)?.[0]);
  }

  /** The whole saga as plain values, every scalar as text. */
  get value(): Mapping {
    return this.chunks[0]?.kind === 'whole' ? this.sheets : Object.assign(this.sheets, { games: this.games });
  }

  /** It holds nothing, or only comments. */
  get isEmpty(): boolean {
    const [only] = this.chunks;
    return only?.kind === 'whole' && !only.parsed.root && !only.parsed.syntaxErrors.length;
  }

  get hasConflict(): boolean {
    return this.chunks.some((chunk) => chunk.hasConflict);
  }

  /** Why it cannot be read as a saga at all. */
  get syntaxErrors(): TextProblem[] {
    return (this.errors ??= this.findSyntaxErrors());
  }

  private findSyntaxErrors(): TextProblem[] {
    if (this.length > limits.bytes) return [limitProblem('bytes')];
    const head = this.chunks[0]?.parsed;
    return this.chunks.flatMap(({ kind, parsed }, index) => {
      if (!parsed.syntaxErrors.length && (kind === 'game' || (kind === 'head' && isMapping(parsed.value)))) return [];
      const found = [...parsed.syntaxErrors];
      const root = kind === 'game' ? undefined : parsed.root;
      if (root && root.kind !== 'mapping') {
        found.push({
          message: 'A saga is a set of "key: value" lines, starting with "fifth: 1".',
          start: root.start,
          end: root.start + 1,
        });
      }
      for (const { key } of kind === 'tail' && root?.kind === 'mapping' ? root.pairs : []) {
        if (pairOf(head?.root, key.text)?.key.text === key.text)
          found.push({ ...key, message: `"${key.text}" stands twice in this file. Join the two.` });
      }
      return found.map((problem) => moved(problem, this.starts[index] ?? 0));
    });
  }

  get textWarnings(): TextWarning[] {
    const all: TextWarning[] = [];
    this.chunks.forEach(({ parsed }, index) => {
      for (const warning of parsed.textWarnings ?? []) all.push(moved(warning, this.starts[index] ?? 0));
    });
    return all;
  }

  /** The chunk that holds an offset, where it starts, and its index. A game's chunk has the game's index plus one. */
  chunkAt(offset: number): { chunk: Chunk; offset: number; index: number } {
    const index = Math.max(0, this.chunkIndexAt(offset));
    return { chunk: this.chunks[index] ?? new Chunk('whole', ''), offset: this.starts[index] ?? 0, index };
  }

  /** Part of the text, without joining all of it. */
  slice(start: number, end: number): string {
    const { index, offset } = this.chunkAt(start);
    const texts = this.chunks.slice(index, this.chunkIndexAt(end) + 1).map(({ text }) => text);
    return texts.join('').slice(start - offset, end - offset);
  }

  /** Follows a path from the top of the file, as far as the file has it. */
  locate(path: Path): Located | undefined {
    const [top, game, ...rest] = path;
    const tail = this.chunks.at(-1);
    let [index, inner] = [0, path];
    if (top === 'games' && this.chunks[Number(game) + 1]?.kind === 'game')
      [index, inner] = [Number(game) + 1, [0, ...rest]];
    else if (tail?.kind === 'tail' && pairOf(tail.parsed.root, top ?? '')) index = this.chunks.length - 1;
    const chunk = this.chunks[index];
    const root = chunk?.parsed.root;
    return root && { ...follow(root, inner), chunk, offset: this.starts[index] ?? 0 };
  }

  /** What to underline for a path: a scalar, a key, or the first line of anything larger. */
  spanOf(path: Path, inKey = false): Span {
    const found = this.locate(path);
    if (!found) return { start: 0, end: 0 };
    const { node, key, chunk, offset } = found;
    const isEmpty = node.start === node.end;
    const isBlock = (node.kind === 'list' || node.kind === 'mapping') && !node.flow;
    const { start, end } = key && ((inKey && !found.rest.length) || isEmpty || isBlock) ? key : node;
    const firstPairEnd = node.kind === 'mapping' && !key && isBlock ? node.pairs[0]?.value.end : undefined;
    const line = chunk.text.slice(start, Math.min(firstPairEnd ?? end, start + 2000)).split('\n', 1)[0] ?? '';
    return { start: offset + start, end: offset + start + line.trimEnd().length };
  }

  positionAt(offset: number): LineAndColumn {
    const index = this.chunkIndexAt(offset);
    const text = this.chunks[index]?.text ?? '';
    const local = offset - (this.starts[index] ?? 0);
    for (let at = this.lines.length - 1; at < index; at++)
      this.lines.push((this.lines[at] ?? 0) + (this.chunks[at]?.lineBreaks ?? 0));
    const linesBefore = this.lines[index] ?? 0;
    return { line: linesBefore + countLineBreaks(text, local), character: local - lineStartOf(text, local) };
  }
}

function reusing(cuts: [ChunkKind, string][], earlier: readonly Chunk[]): Chunk[] {
  const known = new Map(earlier.map((chunk) => [chunk.text, chunk]));
  return cuts.map(([kind, text]) => {
    const chunk = known.get(text);
    return chunk?.kind === kind ? chunk : new Chunk(kind, text);
  });
}
