import {
  Composer,
  CST,
  isCollection,
  isScalar,
  Lexer,
  Parser,
  visit,
  type Document,
  type ErrorCode,
  type ParsedNode,
} from 'yaml';
import { limitProblem, type TextProblem } from './text-problems';
import { limits } from './limits';

/** An error in the library's own words. */
export interface ParserProblem extends TextProblem {
  code: ErrorCode;
  /** Where the innermost quote or bracket around it opens. */
  opening?: number;
}

export interface Composed {
  contents: ParsedNode | null;
  /** The first thing wrong; later errors mostly follow from it. */
  problem?: TextProblem | ParserProblem;
}

/** The limit that a parser has just passed, and where. */
function limitPassed({ stack, offset }: Parser): TextProblem | undefined {
  // Besides the collections, the stack holds the document and may hold a scalar.
  if (stack.length > limits.levels + 2) return limitProblem('levels', offset);
  const top = stack.at(-1);
  const open = CST.isCollection(top) ? top : stack.at(-2);
  if (!CST.isCollection(open)) return undefined;
  const isMapping = open.type === 'block-map' || (open.type === 'flow-collection' && open.start.source === '{');
  const limit = isMapping ? 'keys' : 'items';
  // The last entry may be no more than a line break, so the exact count is the reader's to make.
  return open.items.length > limits[limit] + 1 ? limitProblem(limit, open.offset) : undefined;
}

function openingAround(document: Document, offset: number): number | undefined {
  let opening: number | undefined;
  visit(document, {
    Node(_, node) {
      const [start = 0, end = 0] = node.range ?? [];
      const isEnclosed = isCollection(node) ? node.flow : isScalar(node) && node.type?.startsWith('QUOTE');
      if (isEnclosed && start < offset && offset <= end) opening = start;
    },
  });
  return opening;
}

/** The library's own parse, fed a token at a time so that it stops at a limit before it has spent time or memory. */
export function compose(text: string): Composed {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) tokens.push(token);
    const problem = limitPassed(parser);
    if (problem) return { contents: null, problem };
    if (tokens.at(-1)?.type === 'error') break;
  }
  tokens.push(...parser.end());

  // The library's own check for duplicate keys is quadratic.
  const composer = new Composer({ schema: 'failsafe', resolveKnownTags: false, uniqueKeys: false });
  let contents: ParsedNode | null = null;
  for (const document of composer.compose(tokens, true, text.length)) {
    const [error] = document.errors.toSorted((one, other) => one.pos[0] - other.pos[0]);
    if (error) {
      const [start, end] = error.pos.map((offset) => Math.min(offset, text.length)) as [number, number];
      const { message, code } = error;
      return { contents, problem: { message, code, start, end, opening: openingAround(document, start) } };
    }
    const [start = 0, end = 0] = document.contents?.range ?? [];
    if (start === end) continue;
    if (contents) {
      const message = 'A second document starts here, and a file holds only one. Remove the "---" or "..." line.';
      return { contents, problem: { message, start: document.range[0], end: start } };
    }
    contents = document.contents;
  }
  return { contents };
}
