import { explainSyntax, strayCharacter } from './explain-syntax';
import { compose } from './compose';
import { limitProblem, type TextProblem, type TextWarning } from './text-problems';
import { limits } from './limits';
import { withPlainSpaces } from './lines';
import type { Node } from './nodes';
import { quickRead } from './quick-read';
import { Reader } from './reader';

export interface Parsed {
  /** Undefined if the text is empty or has a syntax error. */
  root?: Node;
  syntaxErrors: TextProblem[];
  textWarnings?: TextWarning[];
}

function hasTooManySigns(text: string): boolean {
  const sign = /[\n,[\]{}!&*"']/g;
  let count = 0;
  if (text.length > limits.pieceSigns) while (count <= limits.pieceSigns && sign.test(text)) count++;
  return count > limits.pieceSigns;
}

function tooLong(text: string): TextProblem | undefined {
  if (text.length > limits.pieceLength) return limitProblem(text.length > limits.bytes ? 'bytes' : 'pieceLength');
  return hasTooManySigns(text) ? limitProblem('pieceSigns') : undefined;
}

/** The value of a text that is laid out as usual and has nothing wrong with it. Otherwise, it takes `parseYaml`. */
export function usualValueOf(saved: string): unknown {
  return tooLong(saved) ? undefined : quickRead(withPlainSpaces(saved));
}

/** Parses YAML into our own nodes, which are far smaller than the library's and hold every scalar as text. */
export function parseYaml(saved: string): Parsed {
  const unreadable = tooLong(saved) ?? strayCharacter(saved);
  if (unreadable) return { syntaxErrors: [unreadable] };

  const text = withPlainSpaces(saved);
  const { contents, problem } = compose(text);
  if (problem) return { syntaxErrors: ['code' in problem ? explainSyntax(text, problem) : problem] };
  if (!contents) return { syntaxErrors: [] };
  const reader = new Reader(text);
  const root = reader.read(contents, 0);
  return reader.syntaxErrors.length
    ? { syntaxErrors: reader.syntaxErrors }
    : { root, syntaxErrors: [], textWarnings: reader.textWarnings };
}
