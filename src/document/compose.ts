import { Composer, CST, Lexer, Parser, type ErrorCode, type ParsedNode } from 'yaml';
import type { TextProblem } from './text-problems';
import { limits, pastLimit } from './limits';

export interface Composed {
  contents: ParsedNode | null;
  /** The first thing wrong; what follows it is mostly its echo. It has a `code` if it is the library's complaint. */
  fault?: TextProblem & { code?: ErrorCode };
}

/** The limit that a parser has just passed, and where. */
function limitPassed({ stack, offset }: Parser): TextProblem | undefined {
  const at = (limit: keyof typeof limits, start = offset): TextProblem => ({
    message: pastLimit[limit],
    start,
    end: start,
  });
  // Besides the collections, the stack holds the document and may hold a scalar.
  if (stack.length > limits.levels + 2) return at('levels');
  const open = CST.isCollection(stack.at(-1)) ? stack.at(-1) : stack.at(-2);
  if (!CST.isCollection(open)) return undefined;
  const isMapping = open.type === 'block-map' || (open.type === 'flow-collection' && open.start.source === '{');
  const limit = isMapping ? 'keys' : 'items';
  // The last entry may be no more than a line break, so the exact count is the reader's to make.
  return open.items.length > limits[limit] + 1 ? at(limit, open.offset) : undefined;
}

/** The library's own parse, fed a token at a time so that it stops at a limit before it has spent time or memory. */
export function compose(text: string): Composed {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) tokens.push(token);
    const fault = limitPassed(parser);
    if (fault) return { contents: null, fault };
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
      return { contents, fault: { message: error.message, code: error.code, start, end } };
    }
    const [start = 0, end = 0] = document.contents?.range ?? [];
    if (start === end) continue;
    if (contents) {
      const message = 'A second document starts here, and a file holds only one. Remove the "---" or "..." line.';
      return { contents, fault: { message, start: document.range[0], end: start } };
    }
    contents = document.contents;
  }
  return { contents };
}
