import type { Edit } from '../document/edits';
import { quoting } from '../document/text-problems';
import { textWarningsUnder } from '../document/place-problems';
import { lineEndOf, lineStartOf } from '../document/lines';
import type { Span } from '../document/nodes';
import { renderFlow, renderItem, renderScalar } from '../document/render';
import type { PlacedProblem, SagaFile } from '../document/saga-file';
import type { Source } from '../document/source';
import { ledgerPath } from '../document/steps';
import { columnOf, lineEndingAt, styleOf } from '../document/style';
import { ledgerAt } from '../document/values-at';
import type { Move } from '../engine/kernel/fields';
import { verbOf } from '../engine/kernel/move';
import { offersOf } from '../engine/kernel/offers';
import type { Position } from '../engine/kernel/rulebook';
import { listed, quoted } from '../engine/kernel/spelling';
import { legalMove, positionAfter } from '../engine/kernel/try-move';
import { positionAt, moveRefOf, type MoveRef } from './saga-parts';
import { overlaps } from './terms';

export interface QuickFix {
  title: string;
  edits: Edit[];
  /** The problem that it fixes. Without one it is only a suggestion. */
  placed?: PlacedProblem;
}

function spellingEdit(source: Source, { start, end, problem }: PlacedProblem, meant: string): Edit {
  const found = problem && source.locate(problem.path);
  const scalar =
    problem?.inKey || /^\d{4}-\d\d-\d\d$/.test(meant)
      ? meant
      : renderScalar(meant, Boolean(found?.parent && 'flow' in found.parent && found.parent.flow));
  // One name of several on a line, as in `cast: Reed, Heron`, is changed alone.
  const at = problem?.typed && found?.rest.length ? source.slice(start, end).indexOf(problem.typed) : -1;
  if (at >= 0) return { start: start + at, end: start + at + (problem?.typed?.length ?? 0), text: meant };
  const isWrapped =
    found?.node.kind === 'scalar' && found.node.style !== 'block' && found.offset + found.node.start === start;
  return { start, end: isWrapped ? found.offset + found.node.end : end, text: scalar };
}

/** The fixes that any kind of file gets: the text's own, a likely spelling, and quotes around brackets. */
export function fixesOfText(source: Source, placedProblems: PlacedProblem[], span: Span): QuickFix[] {
  return placedProblems
    .filter((placed) => overlaps(placed, span))
    .flatMap((placed): QuickFix[] => {
      const { fix, problem, start, end } = placed;
      if (fix) return [{ title: fix.title, edits: [fix], placed }];
      const meanings = problem?.choices ?? (problem?.suggestion ? [problem.suggestion] : []);
      const same = placedProblems.filter((other) => other.problem?.message === problem?.message);
      const spellingFixes = meanings.flatMap((meant) => {
        const title = `Change to ${quoted(meant)}`;
        const distinct = [...new Map(same.map((other) => [other.start, spellingEdit(source, other, meant)])).values()];
        const everywhere =
          distinct.length > 1 ? [{ title: `${title} in all ${distinct.length} places`, edits: distinct, placed }] : [];
        return [{ title, edits: [spellingEdit(source, placed, meant)], placed }, ...everywhere];
      });
      const typed = source.slice(start, end);
      if (problem?.code !== 'expected-text' || !/^(\[.*\]|\{.*\})$/.test(typed)) return spellingFixes;
      const quotes = quoting(placed, typed);
      return [{ title: quotes.title, edits: [quotes], placed }];
    });
}

/** The moves that are easy to forget, as they carry no story: those that are a verb alone, and a scene's opening. */
function easilyForgotten(position: Position): { move: Move; after: Position }[] {
  return [...position.book.moves.values()]
    .filter(({ rule, fields, verb }) => rule.opensScene || fields[verb]?.schema.enum?.join() === '')
    .flatMap((entry) => offersOf(position, entry))
    .flatMap(({ move }) => {
      const after = positionAfter(position, move);
      return after ? { move, after } : [];
    });
}

/** The fewest such moves, one or two, after which a refused move would be legal. */
function missingBefore(position: Position, raw: unknown): Move[][] {
  const isLegal = (at: Position): boolean => legalMove(at, raw) !== undefined;
  if (isLegal(position)) return [];
  const firsts = easilyForgotten(position);
  const singles = firsts.filter(({ after }) => isLegal(after)).map(({ move }) => [move]);
  if (singles.length) return singles;
  return firsts.flatMap((first) =>
    easilyForgotten(first.after).flatMap(({ move, after }) => (isLegal(after) ? [[first.move, move]] : [])),
  );
}

function insertion(source: Source, { game, index }: MoveRef, moves: Move[], opens: boolean): Edit[] {
  const found = source.locate([...ledgerPath(game), index]);
  if (found?.parent?.kind !== 'list' || found.rest.length) return [];
  const { node, parent, offset } = found;
  const { text } = found.chunk;
  const insert = (at: number, added: string): Edit[] => [{ start: offset + at, end: offset + at, text: added }];
  if (parent.flow) return insert(node.start, moves.map((move) => `${renderFlow(move)}, `).join(''));
  // What ends a scene goes with that scene, above any blank line or comment that heads the next.
  const previous = opens ? undefined : parent.items[index - 1];
  const at = previous
    ? text.indexOf('\n', lineEndOf(text, previous.end - 1)) + 1
    : lineStartOf(text, text.lastIndexOf('-', node.start - 1));
  const margin = ' '.repeat(columnOf(text, parent.start));
  const lines = moves.flatMap((move) => renderItem(move, styleOf(source)));
  return insert(at, lines.map((line) => margin + line + lineEndingAt(text, at)).join(''));
}

function missingMoves(file: SagaFile, placed: PlacedProblem): QuickFix[] {
  const { problem } = placed;
  const ref = problem?.severity === 'error' && !problem.suggestion ? moveRefOf(problem.path) : undefined;
  if (!problem || !ref) return [];
  const { source } = file;
  const ledger = ledgerAt(file, ref.game);
  const position = positionAt(file, problem.path);
  return missingBefore(position, ledger[ref.index])
    .slice(0, 3)
    .flatMap((moves) => {
      const opens = Boolean(position.book.moves.get(verbOf(moves[0] ?? {}))?.rule.opensScene);
      const edits = insertion(source, ref, moves, opens);
      const words = moves.map((move) => quoted(renderItem(move, styleOf(source))[0]?.replace(/^- +/, '') ?? ''));
      return edits.length ? { title: `Add the missing ${listed(words)}`, edits, placed } : [];
    });
}

/** The quick fixes for the problems in a span. */
export function fixesAt(file: SagaFile, span: Span): QuickFix[] {
  const { source, placedProblems } = file;
  const missing = placedProblems
    .filter((placed) => overlaps(placed, span))
    .flatMap((placed) => missingMoves(file, placed));
  const offers = textWarningsUnder(file.position.book, source)
    .filter((warning) => warning.isDoubtful && overlaps(warning, span))
    .flatMap(({ fix }) => (fix ? { title: 'Make the comment part of the text', edits: [fix] } : []));
  return [...fixesOfText(source, placedProblems, span), ...missing, ...offers];
}
